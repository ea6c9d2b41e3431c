#include "io/read/parse/text_blocks.h"

#include "io/file_error.h"
#include "io/read/parse/in_order.h"

#include <QStringDecoder>

namespace partscope {
namespace {

constexpr std::size_t textBlockSize = 1 << 19;
constexpr std::size_t longestLine = 256 << 20;

/// Hands out a file's text in blocks of whole lines.
class BlockCutter {
public:
    BlockCutter(const InputFile& file, std::uint64_t offset) : file_(file), offset_(offset) {
        const auto encoding = QStringConverter::encodingForData(file.readUpTo(0, 4));
        if (encoding == QStringConverter::Utf8) {
            offset_ = std::max<std::uint64_t>(offset, 3);
        } else if (encoding) {
            decoder_.emplace(*encoding);
            decodedToSkip_ = std::exchange(offset_, 0);
        }
    }

    [[nodiscard]] double fractionRead() const {
        return static_cast<double>(offset_) / static_cast<double>(file_.size());
    }

    /// Empty at the end.
    std::string next() {
        std::string block = std::exchange(carried_, {});
        while (offset_ < file_.size()) {
            if (block.size() > longestLine) {
                throw FileError(Diagnostic("line_too_long", "A line is longer than %1 MB.").with(longestLine >> 20));
            }
            // Doubling keeps the search of a very long line linear.
            readInto(block, std::max(textBlockSize, block.size()));
            if (const std::size_t cut = lastCut(block); cut > 0 && offset_ < file_.size()) {
                carried_ = block.substr(cut);
                block.resize(cut);
                break;
            }
        }
        return block;
    }

private:
    void readInto(std::string& block, std::size_t count) {
        const std::size_t before = block.size();
        block.resize(before + std::min<std::uint64_t>(count, file_.size() - offset_));
        const std::span fresh = std::span(block).subspan(before);
        file_.read(offset_, fresh);
        offset_ += fresh.size();
        if (decoder_) {
            const QString text = (*decoder_)(QByteArrayView(fresh.data(), std::ssize(fresh)));
            block.replace(before, fresh.size(), text.toStdString());
            const std::size_t skipped = std::min(decodedToSkip_, block.size());
            block.erase(0, skipped);
            decodedToSkip_ -= skipped;
        }
    }

    static std::size_t lastCut(std::string_view text) {
        const char lineEnd = Lines::lineEndOf(text);
        for (std::size_t end = text.rfind(lineEnd); end != std::string_view::npos; end = text.rfind(lineEnd)) {
            text = text.substr(0, end);
            const std::size_t last = text.find_last_not_of(" \t\r");
            if (last == std::string_view::npos || text[last] != '\\') {
                return end + 1;
            }
        }
        return 0;
    }

    const InputFile& file_;
    std::uint64_t offset_;
    std::optional<QStringDecoder> decoder_;
    std::size_t decodedToSkip_ = 0;
    std::string carried_;
};

} // namespace

void parseText(const InputFile& file, TextStart start, const Progress& progress, const ParseBlock& parse) {
    BlockCutter cutter(file, start.offset);
    std::uint64_t linesBefore = start.linesBefore;
    bool atStart = true;
    runInOrder([&]() -> Job {
        std::string block = cutter.next();
        if (block.empty()) {
            return {};
        }
        progress.report(cutter.fractionRead());
        return [&, text = std::move(block), first = std::exchange(atStart, false)]() -> Merge {
            Lines lines(text);
            try {
                MergeBlock merge = parse(lines, first);
                return [&, result = std::move(merge), count = lines.count()] {
                    result(linesBefore);
                    linesBefore += count;
                };
            } catch (const FileError& error) {
                return [&, cause = error.diagnostic, line = lines.count()] {
                    throw FileError(atLine(linesBefore + line, cause));
                };
            }
        };
    });
}

std::string firstTextBlock(const InputFile& file) {
    return BlockCutter(file, 0).next();
}

std::string withoutByteOrderMark(const std::string& bytes) {
    const auto encoding = QStringConverter::encodingForData(bytes);
    return encoding ? QString(QStringDecoder(*encoding)(QByteArrayView(bytes))).toStdString() : bytes;
}

std::string textHead(const InputFile& file, std::size_t count) {
    const std::string bytes = file.readUpTo(0, count);
    return QStringConverter::encodingForData(bytes) == QStringConverter::Utf8 ? bytes : withoutByteOrderMark(bytes);
}

Diagnostic atLine(std::uint64_t line, const Diagnostic& cause) {
    return Diagnostic("at_line", "Line %1: %2").with(line).with(cause);
}

void parseNumberRows(const InputFile& file, TextStart start, const Progress& progress,
                     const std::function<void(std::span<const double>)>& take) {
    parseText(file, start, progress, [&](Lines& lines, bool) -> MergeBlock {
        std::vector<double> numbers;
        std::vector<std::size_t> lineEnds;
        while (!lines.atEnd()) {
            for (Words words(lines.next()); !words.atComment();) {
                numbers.push_back(words.number());
            }
            lineEnds.push_back(numbers.size());
        }
        return [&, values = std::move(numbers), ends = std::move(lineEnds)](std::uint64_t line) {
            std::size_t begin = 0;
            try {
                for (const std::size_t end : ends) {
                    ++line;
                    if (end > begin) {
                        take(std::span(values).subspan(begin, end - begin));
                    }
                    begin = end;
                }
            } catch (const FileError& error) {
                throw FileError(atLine(line, error.diagnostic));
            }
        };
    });
}

} // namespace partscope
