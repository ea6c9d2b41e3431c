// The Point Cloud Library's format, version 0.7.
#include "io/common/messages.h"
#include "io/read/flat_model.h"
#include "io/read/parse/text_blocks.h"
#include "io/read/point_records.h"
#include "io/read/readers.h"

#include <lzf.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <map>

namespace partscope {
namespace {

struct PcdColumn {
    QString name;
    Field field;
    std::size_t bytes = 0;
};

struct PcdHeader {
    std::vector<PcdColumn> columns;
    std::size_t recordSize = 0;
    std::uint64_t points = 0;
    QString encoding;
    TextStart data;
};

using PcdEntries = std::map<QString, QStringList>;

std::uint64_t countIn(const QString& word, std::uint64_t largest) {
    bool valid = false;
    const std::uint64_t count = word.toULongLong(&valid);
    if (!valid || count > largest) {
        throw problems::invalid(word.left(40));
    }
    return count;
}

Scalar pcdTypeNamed(const QString& name) {
    const QStringList names{"i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", "f4", "f8"};
    if (!names.contains(name)) {
        throw problems::unsupported("TYPE " + name.left(40).toUpper());
    }
    return static_cast<Scalar>(names.indexOf(name));
}

PcdEntries readEntries(const InputFile& file, TextStart& data) {
    const std::string head = textHead(file, 1 << 16);
    PcdEntries entries;
    Lines lines(head);
    while (!entries.contains("data")) {
        if (lines.atEnd()) {
            throw problems::missing("DATA");
        }
        QStringList words = cleanText(lines.next()).toLower().split(' ', Qt::SkipEmptyParts);
        if (words.size() > 1) {
            entries[words[0]] = words.mid(1);
        }
    }
    data = {.offset = head.size() - lines.rest().size(), .linesBefore = lines.count()};
    return entries;
}

/// A text record is laid out as a row of doubles.
PcdHeader readPcdHeader(const InputFile& file) {
    PcdHeader header;
    PcdEntries entries = readEntries(file, header.data);
    header.encoding = entries["data"][0];
    header.points = entries.contains("points") ? countIn(entries["points"][0], UINT64_MAX)
                                               : countIn(entries["width"].value(0, "WIDTH"), UINT32_MAX) *
                                                     countIn(entries["height"].value(0, "1"), UINT32_MAX);
    const QStringList names = entries["fields"];
    for (qsizetype i = 0; i < names.size(); ++i) {
        const Scalar type = header.encoding == "ascii"
                                ? Scalar::Float64
                                : pcdTypeNamed(entries["type"].value(i, "f") + entries["size"].value(i, "4"));
        const std::size_t bytes = sizeOf(type) * countIn(entries["count"].value(i, "1"), 1 << 16);
        if (bytes > 0) {
            header.columns.push_back({names[i], {type, header.recordSize}, bytes});
        }
        header.recordSize += bytes;
    }
    return header;
}

PointLayout pcdLayoutOf(const PcdHeader& header) {
    const auto named = [&](const char* name) {
        const auto column = std::ranges::find(header.columns, QString(name), &PcdColumn::name);
        return column == header.columns.end() ? std::nullopt : std::optional(column->field);
    };
    PointLayout layout{.recordSize = header.recordSize,
                       .order = header.encoding == "ascii" ? std::endian::native : std::endian::little,
                       .position = {named("x"), named("y"), named("z")},
                       .normal = {named("normal_x"), named("normal_y"), named("normal_z")}};
    if (!layout.position[0] || !layout.position[1] || !layout.position[2]) {
        throw problems::missing("FIELDS x y z");
    }
    if (const auto packed = named("rgb") ? named("rgb") : named("rgba"); packed && sizeOf(packed->type) >= 4) {
        for (std::size_t channel = 0; channel < 3; ++channel) {
            layout.colour[channel] = Field{Scalar::UInt8, packed->offset + 2 - channel};
        }
    }
    return layout;
}

/// Text gives a packed colour as a whole number, or as the float that has its bits.
double withColourBytes(double value) {
    const std::uint32_t bits = value >= 1 && value <= UINT32_MAX
                                   ? static_cast<std::uint32_t>(value)
                                   : std::bit_cast<std::uint32_t>(static_cast<float>(value));
    const auto byte = [&](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return std::bit_cast<double>(std::array<std::uint8_t, sizeof(double)>{byte(0), byte(8), byte(16)});
}

/// Returns how many rows there were.
std::uint64_t readText(const InputFile& file, const PcdHeader& header, const PointLayout& layout, PointList& points,
                       const Progress& progress) {
    std::uint64_t rows = 0;
    std::vector<double> record;
    parseNumberRows(file, header.data, progress, [&](std::span<const double> row) {
        if (row.size_bytes() != layout.recordSize) {
            throw row.size_bytes() < layout.recordSize ? problems::notANumber({}) : problems::damaged();
        }
        if (++rows <= header.points) {
            record.assign(row.begin(), row.end());
            if (layout.colour[2]) {
                double& packed = record[layout.colour[2]->offset / sizeof(double)];
                packed = withColourBytes(packed);
            }
            points.addRow(record);
        }
    });
    return rows;
}

std::string decompress(const InputFile& file, const PcdHeader& header) {
    // At best, three bytes of LZF stand for 264.
    constexpr std::uint64_t largestLzfExpansion = 88;
    std::array<char, 8> sizes{};
    file.read(header.data.offset, sizes);
    const auto packedSize = load<std::uint32_t>(sizes.data());
    const auto size = load<std::uint32_t>(&sizes[4]);
    file.requireRecords(header.data.offset + sizes.size(), packedSize, 1);
    if (size % header.recordSize != 0 || size / header.recordSize != header.points ||
        size > largestLzfExpansion * packedSize) {
        throw problems::damaged();
    }
    const std::string packed = file.readUpTo(header.data.offset + sizes.size(), packedSize);
    std::string bytes(size, '\0');
    if (size > 0 && lzf_decompress(packed.data(), packedSize, bytes.data(), size) != size) {
        throw problems::damaged();
    }
    return bytes;
}

/// The compressed form holds one whole column after another.
void readCompressed(const InputFile& file, const PcdHeader& header, const PointLayout& layout, PointList& points,
                    const Progress& progress) {
    constexpr std::size_t batch = 8192;
    const std::string bytes = decompress(file, header);
    std::vector<std::byte> records;
    for (std::size_t first = 0; first < header.points; first += batch) {
        progress.report(static_cast<double>(first) / static_cast<double>(header.points));
        const std::size_t count = std::min<std::size_t>(batch, header.points - first);
        records.resize(count * header.recordSize);
        for (const PcdColumn& column : header.columns) {
            for (std::size_t point = 0; point < count; ++point) {
                std::memcpy(&records[point * header.recordSize + column.field.offset],
                            &bytes[column.field.offset * header.points + (first + point) * column.bytes], column.bytes);
            }
        }
        points.add(decodePoints(records, layout));
    }
}

} // namespace

Model readPcd(const InputFile& file, const Progress& progress) {
    const PcdHeader header = readPcdHeader(file);
    const PointLayout layout = pcdLayoutOf(header);
    PointList points(layout, 255);
    bool extraData = false;
    if (header.encoding == "ascii") {
        const std::uint64_t rows = readText(file, header, layout, points, progress);
        if (rows < header.points) {
            throw problems::cutShort();
        }
        extraData = rows > header.points;
    } else if (header.encoding == "binary") {
        points.addFrom(file, header.data.offset, header.points, progress);
        extraData = file.hasDataAfter(header.data.offset + header.points * header.recordSize);
    } else if (header.encoding == "binary_compressed") {
        readCompressed(file, header, layout, points, progress);
    } else {
        throw problems::unsupported("DATA " + header.encoding.left(40));
    }
    Model model = flatModel(points.take());
    if (extraData) {
        model.warnings.push_back(problems::extraData());
    }
    return model;
}

} // namespace partscope
