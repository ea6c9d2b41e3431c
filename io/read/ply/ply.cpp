#include "io/common/messages.h"
#include "io/read/parse/text_blocks.h"
#include "io/read/ply/ply_content.h"
#include "io/read/readers.h"

#include <algorithm>

namespace partscope {
namespace {

/// Reads a binary file's numbers one after another.
class NumberStream {
public:
    NumberStream(const InputFile& file, std::uint64_t offset, std::endian order, const Progress& progress)
        : file_(file), start_(offset), order_(order), progress_(progress) {}

    [[nodiscard]] std::uint64_t offset() const { return start_ + used_; }

    double next(Scalar type) {
        const std::size_t size = sizeOf(type);
        if (buffer_.size() - used_ < size) {
            start_ += std::exchange(used_, 0);
            file_.requireRecords(start_, 1, size);
            buffer_ = file_.readUpTo(start_, 1 << 16);
            progress_.report(static_cast<double>(start_) / static_cast<double>(file_.size()));
        }
        return load(type, buffer_.data() + std::exchange(used_, used_ + size), order_);
    }

    void readRecord(const PlyElement& element, std::vector<double>& numbers) {
        numbers.clear();
        for (const PlyProperty& property : element.properties) {
            double length = 1;
            if (property.lengthType) {
                length = numbers.emplace_back(next(*property.lengthType));
                if (!(length >= 0 && length <= static_cast<double>(file_.size() - offset()))) {
                    throw problems::cutShort();
                }
            }
            for (auto left = static_cast<std::uint64_t>(length); left > 0; --left) {
                numbers.push_back(next(property.type));
            }
        }
    }

private:
    const InputFile& file_;
    std::uint64_t start_;
    std::endian order_;
    const Progress& progress_;
    std::string buffer_;
    std::size_t used_ = 0;
};

/// Each of these returns whether the file holds no more than its header declares.
bool readBinaryData(const InputFile& file, const PlyHeader& header, PlyContent& content, const Progress& progress) {
    std::uint64_t offset = header.data.offset;
    for (const PlyElement& element : header.elements) {
        const double from = static_cast<double>(offset) / static_cast<double>(file.size());
        const bool last = &element == &header.elements.back();
        if (const auto size =
                content.addPlainElement(element, file, offset, last ? progress.step(from, 1) : progress.silent())) {
            offset += *size;
            continue;
        }
        file.requireRecords(offset, element.count, element.properties.size());
        NumberStream stream(file, offset, *header.order, progress);
        std::vector<double> numbers;
        for (std::uint64_t record = 0; record < element.count; ++record) {
            stream.readRecord(element, numbers);
            content.addRecord(element, numbers);
        }
        offset = stream.offset();
    }
    return !file.hasDataAfter(offset);
}

bool readTextData(const InputFile& file, const PlyHeader& header, PlyContent& content, const Progress& progress) {
    const auto firstWithData = [&](auto from) {
        return std::find_if(from, header.elements.end(), [](const PlyElement& each) { return each.count > 0; });
    };
    auto element = firstWithData(header.elements.begin());
    std::uint64_t records = 0;
    bool exact = true;
    parseNumberRows(file, header.data, progress, [&](std::span<const double> row) {
        if (element == header.elements.end()) {
            exact = false;
            return;
        }
        exact &= content.addRecord(*element, row);
        if (++records == element->count) {
            element = firstWithData(element + 1);
            records = 0;
        }
    });
    if (element != header.elements.end()) {
        throw problems::cutShort();
    }
    return exact;
}

} // namespace

Model readPly(const InputFile& file, const Progress& progress) {
    const PlyHeader header = readPlyHeader(file);
    PlyContent content(header);
    const bool exact = (header.order ? readBinaryData : readTextData)(file, header, content, progress.step(0, 0.9));
    Model model = content.take(file.path(), progress.step(0.9, 1));
    if (!exact) {
        model.warnings.push_back(problems::extraData());
    }
    return model;
}

} // namespace partscope
