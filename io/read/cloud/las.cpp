// ASPRS LAS 1.0 to 1.4.
#include "io/common/messages.h"
#include "io/read/flat_model.h"
#include "io/read/point_records.h"
#include "io/read/readers.h"

#include <QRegularExpression>

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>

namespace partscope {
namespace {

/// In millimetres, by the codes of the EPSG dataset.
std::optional<double> unitWithCode(std::uint16_t code) {
    const std::map<int, double> lengths{{1025, 1}, {1033, 10}, {9001, 1000}, {9002, 304.8}, {9003, 1'200'000.0 / 3937}};
    return lengths.contains(code) ? std::optional(lengths.at(code)) : std::nullopt;
}

/// Knows the common projected systems: UTM, Gauss-Krüger, most national grids and some US state planes.
std::optional<double> unitOfProjectedSystem(std::uint16_t code) {
    const auto within = [&](std::initializer_list<std::pair<int, int>> ranges) {
        return std::ranges::any_of(ranges,
                                   [&](const auto& range) { return code >= range.first && code <= range.second; });
    };
    if (within({{2000, 2065},   {2067, 2135},   {2161, 2193},   {2315, 2866},   {2931, 2963},   {2995, 3079},
                {3103, 3138},   {3141, 3166},   {3168, 3358},   {3366, 3403},   {3701, 3727},   {3761, 3989},
                {4462, 5469},   {5479, 5583},   {5659, 6125},   {6204, 6387},   {6634, 6784},   {7374, 7586},
                {7692, 8032},   {20064, 22293}, {22307, 24048}, {24600, 26722}, {26891, 27260}, {27391, 29333},
                {30339, 32000}, {32100, 32161}, {32180, 32663}, {32700, 32766}})) {
        return unitWithCode(9001);
    }
    if (within({{2225, 2250}, {2870, 2895}, {7587, 7645}, {26729, 26813}, {32001, 32058}})) {
        return unitWithCode(9003);
    }
    return std::nullopt;
}

/// Knows the common systems of heights: those of North America, most of Europe and Australia, and the geoids.
std::optional<double> unitOfVerticalSystem(std::uint16_t code) {
    const auto among = [&](std::initializer_list<int> codes) { return std::ranges::count(codes, code) > 0; };
    if (among({5702, 6360, 8052})) {
        return unitWithCode(9003);
    }
    if (among({8050, 8228})) {
        return unitWithCode(9002);
    }
    return among({3855, 5701, 5703, 5709, 5711, 5713, 5714, 5720, 5773, 5783, 6647, 7837, 7968}) ? unitWithCode(9001)
                                                                                                 : std::nullopt;
}

constexpr std::size_t shortHeader = 227;
constexpr std::size_t longHeader = 375;

/// In millimetres.
struct LasUnits {
    std::optional<double> horizontal;
    std::optional<double> vertical;
    bool degrees = false;
    bool georeferenced = false;
};

/// GeoTIFF keys: four numbers each, of which the first is the key and the last its value.
void parseGeoKeys(std::string_view keys, LasUnits& units) {
    std::optional<std::uint16_t> system;
    std::optional<std::uint16_t> unit;
    for (std::size_t at = 8; at + 8 <= keys.size(); at += 8) {
        const auto key = load<std::uint16_t>(&keys[at]);
        const auto value = load<std::uint16_t>(&keys[at + 6]);
        units.georeferenced |= key == 1024 || key == 2048 || key == 3072 || key == 3076;
        if (key == 1024) {
            units.degrees = value == 2;
        } else if (key == 3072) {
            system = value;
        } else if (key == 3076) {
            unit = value;
        } else if (key == 4096 && !units.vertical) {
            units.vertical = unitOfVerticalSystem(value);
        } else if (key == 4099) {
            units.vertical = unitWithCode(value);
        }
    }
    if (unit) {
        units.horizontal = unitWithCode(*unit);
    } else if (system && !units.horizontal) {
        units.horizontal = unitOfProjectedSystem(*system);
    }
}

/// A system's own unit comes after those of the systems that it builds on.
std::optional<double> lastUnitIn(const QString& text) {
    std::optional<double> unit;
    for (const auto& match : QRegularExpression(R"(UNIT\s*\[\s*"[^"]*"\s*,\s*([-+.\dE]+))").globalMatch(text)) {
        const double metres = match.captured(1).toDouble();
        unit = metres > 1e-9 && metres < 1e6 ? std::optional(1000 * metres) : std::nullopt;
    }
    return unit;
}

void parseWellKnownText(const QString& text, LasUnits& units) {
    const qsizetype vertical = text.indexOf(QRegularExpression("VERT_?CR?S"));
    const QString horizontal = text.left(vertical);
    const bool lengths = horizontal.contains(QRegularExpression("PROJCR?S|LOCAL_CS|GEOCCS|ENGCRS"));
    if (const auto unit = lengths ? lastUnitIn(horizontal) : std::nullopt) {
        units.horizontal = unit;
    }
    if (const auto unit = vertical < 0 ? std::nullopt : lastUnitIn(text.mid(vertical))) {
        units.vertical = unit;
    }
    if (text.contains('[')) {
        units.degrees = !lengths && horizontal.contains("GEOGC");
        units.georeferenced = true;
    }
}

/// `Length` is the type of a record's length: the records after the points have a wider one.
template <typename Length>
void readUnits(const InputFile& file, std::uint64_t offset, std::uint32_t count, LasUnits& units) {
    constexpr std::uint32_t mostRecords = 10'000;
    std::array<char, 52 + sizeof(Length)> header{};
    for (count = std::min(count, mostRecords); count > 0; --count) {
        file.read(offset, header);
        offset += header.size();
        const auto length = load<Length>(&header[20]);
        file.requireRecords(offset, length, 1);
        if (const std::string_view owner(&header[2], 16);
            owner.starts_with("LASF_Projection") || owner.starts_with("liblas")) {
            const std::string content = file.readUpTo(offset, std::min<std::size_t>(length, UINT16_MAX));
            if (const auto kind = load<std::uint16_t>(&header[18]); kind == 34735) {
                parseGeoKeys(content, units);
            } else if (kind == 2112) {
                parseWellKnownText(cleanText(content).toUpper(), units);
            }
        }
        offset += length;
    }
}

PointLayout lasLayoutOf(const std::string& header) {
    static constexpr std::array<std::size_t, 11> recordSizes{20, 28, 26, 34, 57, 63, 30, 36, 38, 59, 67};
    static constexpr std::array<std::size_t, 11> colourOffsets{0, 0, 20, 28, 0, 28, 0, 30, 30, 0, 30};
    const auto format = load<std::uint8_t>(&header[104]);
    if ((format & 0xc0) != 0) {
        throw FileError(Diagnostic(
            "laz_unsupported", "Compressed LAS (LAZ) is not supported. Unpack it to LAS, for example with laszip."));
    }
    PointLayout layout{.recordSize = load<std::uint16_t>(&header[105]), .order = std::endian::little};
    if (format >= recordSizes.size() || layout.recordSize < recordSizes[format]) {
        throw problems::damaged();
    }
    layout.flags = 15;
    layout.withheld = format < 6 ? 0x80 : 0x04;
    for (int axis = 0; axis < 3; ++axis) {
        layout.position[axis] = Field{Scalar::Int32, std::size_t{4} * axis};
        layout.scale[axis] = load<double>(&header[131 + 8 * axis]);
        layout.shift[axis] = load<double>(&header[155 + 8 * axis]);
        if (layout.scale[axis] == 0) {
            throw problems::damaged();
        }
        if (colourOffsets[format] > 0) {
            layout.colour[axis] = Field{Scalar::UInt16, colourOffsets[format] + 2 * axis};
        }
    }
    return layout;
}

/// Where the points must end: later versions keep waveforms and other records after them.
std::uint64_t endOfPointData(const InputFile& file, const std::string& header, std::uint64_t firstPoint) {
    std::uint64_t end = file.size();
    for (const auto& [version, at] : {std::pair(3, 227U), std::pair(4, 235U)}) {
        if (header[25] >= version && header.size() >= at + 8 && load<std::uint64_t>(&header[at]) >= firstPoint) {
            end = std::min(end, load<std::uint64_t>(&header[at]));
        }
    }
    return end;
}

} // namespace

Model readLas(const InputFile& file, const Progress& progress) {
    file.requireRecords(0, shortHeader, 1);
    const std::string header = file.readUpTo(0, longHeader);
    PointLayout layout = lasLayoutOf(header);
    const auto headerSize = load<std::uint16_t>(&header[94]);
    const auto firstPoint = load<std::uint32_t>(&header[96]);
    if (headerSize < shortHeader || firstPoint < headerSize) {
        throw problems::damaged();
    }
    std::uint64_t count = load<std::uint32_t>(&header[107]);
    LasUnits units;
    readUnits<std::uint16_t>(file, headerSize, load<std::uint32_t>(&header[100]), units);
    if (header[25] >= 4 && headerSize >= longHeader && header.size() == longHeader) {
        count = std::max(count, load<std::uint64_t>(&header[247]));
        readUnits<std::uint64_t>(file, load<std::uint64_t>(&header[235]), load<std::uint32_t>(&header[243]), units);
    }
    if (units.horizontal && units.vertical) {
        layout.scale.z *= *units.vertical / *units.horizontal;
        layout.shift.z *= *units.vertical / *units.horizontal;
    }

    PointList points(layout, 255);
    points.addFrom(file, firstPoint, count, progress);
    Mesh cloud = points.take();
    // A format with colour is often used for points that have none.
    if (std::ranges::all_of(cloud.colours, [](const Colour& colour) { return colour == Colour{0, 0, 0}; })) {
        cloud.colours = std::vector<Colour>();
    }
    const std::size_t withheld = count - cloud.positions.size();
    Model model = flatModel(std::move(cloud));
    warnOf(model.warnings, Diagnostic("withheld_skipped", "Points that the file marks as withheld were skipped: %1."),
           withheld);
    if (units.degrees) {
        model.warnings.push_back(Diagnostic("geographic_coordinates",
                                            "X and Y are degrees of longitude and latitude, so lengths are not true."));
    } else if (units.horizontal) {
        declareUnit(model, *units.horizontal);
    } else if (units.georeferenced) {
        model.warnings.push_back(
            Diagnostic("unknown_crs_unit", "The file names a coordinate system whose unit is not known. It is probably "
                                           "metres or feet: set the unit before measuring."));
    }
    if (const std::uint64_t end = firstPoint + count * layout.recordSize;
        endOfPointData(file, header, firstPoint) >= end + layout.recordSize && file.hasDataAfter(end)) {
        model.warnings.push_back(problems::extraData());
    }
    return model;
}

} // namespace partscope
