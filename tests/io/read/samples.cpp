#include "tests/io/read/samples.h"

#include "io/common/zip_archive.h"
#include "io/export/placed_part.h"
#include "tests/io/read/scratch_folder.h"

#include <lzf.h>

namespace partscope::samples {
namespace {

std::string digits(double number) {
    return QByteArray::number(number, 'g', 15).toStdString();
}

template <typename Number>
std::string pointBytes(const glm::dvec3& point, std::endian order = std::endian::little) {
    return bytesOf(static_cast<Number>(point.x), order) + bytesOf(static_cast<Number>(point.y), order) +
           bytesOf(static_cast<Number>(point.z), order);
}

std::string plyHeader(const std::string& format, const std::string& type, int faces) {
    return "ply\nformat " + format + " 1.0\nelement vertex 8\n" +
           replaced("property T x\nproperty T y\nproperty T z\n", "T", type) + "element face " + std::to_string(faces) +
           "\nproperty list uchar int vertex_indices\nend_header\n";
}

} // namespace

std::vector<glm::dvec3> boxCorners(const glm::dvec3& shift) {
    std::vector<glm::dvec3> corners(8);
    for (int corner = 0; corner < 8; ++corner) {
        corners[corner] = Box{boxMin, boxMin + boxSize}.corner(corner) + shift;
    }
    return corners;
}

std::vector<Triangle> boxTriangles() {
    std::vector<Triangle> triangles;
    for (const auto& [a, b, c, d] : boxQuads) {
        triangles.insert(triangles.end(), {{a, b, c}, {a, c, d}});
    }
    return triangles;
}

std::string replaced(const std::string& text, const std::string& from, const std::string& to) {
    return QByteArray::fromStdString(text).replace(QByteArrayView(from), QByteArrayView(to)).toStdString();
}

std::string repeated(const std::string& text, std::size_t times) {
    return QByteArray::fromStdString(text).repeated(static_cast<qsizetype>(times)).toStdString();
}

std::string utf16(const std::string& text) {
    std::string bytes = "\xff\xfe";
    for (const QChar character : QString::fromStdString(text)) {
        bytes += bytesOf(character.unicode());
    }
    return bytes;
}

std::string cornerLines(const std::string& pattern, const glm::dvec3& shift) {
    std::string text;
    int number = 0;
    for (const glm::dvec3& corner : boxCorners(shift)) {
        const std::string line = replaced(replaced(pattern, "@n", digits(++number)), "@x", digits(corner.x));
        text += replaced(replaced(line, "@y", digits(corner.y)), "@z", digits(corner.z)) + "\n";
    }
    return text;
}

std::string triangleLines(const std::string& pattern, int first) {
    std::string text;
    const auto number = [&](std::uint32_t vertex) { return std::to_string(first + static_cast<int>(vertex)); };
    for (const auto& [a, b, c] : boxTriangles()) {
        text += replaced(replaced(replaced(pattern, "@a", number(a)), "@b", number(b)), "@c", number(c)) + "\n";
    }
    return text;
}

std::string binaryStl(const std::string& header) {
    std::string bytes = header + std::string(80 - header.size(), ' ') + bytesOf(12U);
    for (const Triangle& triangle : boxTriangles()) {
        bytes += std::string(12, '\0');
        for (const std::uint32_t vertex : triangle) {
            bytes += pointBytes<float>(boxCorners()[vertex]);
        }
        bytes += std::string(2, '\0');
    }
    return bytes;
}

std::string textStl(const std::string& name, const glm::dvec3& shift) {
    std::string text = "solid " + name + "\n";
    for (const Triangle& triangle : boxTriangles()) {
        text += "facet normal 0 0 0\n outer loop\n";
        for (const std::uint32_t vertex : triangle) {
            const glm::dvec3 corner = boxCorners(shift)[vertex];
            text += "  vertex " + digits(corner.x) + " " + digits(corner.y) + " " + digits(corner.z) + "\n";
        }
        text += " endloop\nendfacet\n";
    }
    return text + "endsolid " + name + "\n";
}

std::string obj(const glm::dvec3& shift) {
    return cornerLines("v @x @y @z", shift) + triangleLines("f @a @b @c", -8);
}

std::string textPly() {
    return plyHeader("ascii", "float", 12) + cornerLines("@x @y @z") + triangleLines("3 @a @b @c");
}

std::string binaryPly(std::endian order, bool doublesAndQuads, const glm::dvec3& shift) {
    std::string bytes = plyHeader(order == std::endian::big ? "binary_big_endian" : "binary_little_endian",
                                  doublesAndQuads ? "double" : "float", doublesAndQuads ? 6 : 12);
    for (const glm::dvec3& corner : boxCorners(shift)) {
        bytes += doublesAndQuads ? pointBytes<double>(corner, order) : pointBytes<float>(corner, order);
    }
    const auto addFaces = [&](const auto& faces) {
        for (const auto& face : faces) {
            bytes += static_cast<char>(face.size());
            for (const std::uint32_t vertex : face) {
                bytes += bytesOf(vertex, order);
            }
        }
    };
    doublesAndQuads ? addFaces(boxQuads) : addFaces(boxTriangles());
    return bytes;
}

std::string pcd(const std::string& encoding) {
    const std::string header = "VERSION 0.7\nFIELDS x y z rgb\nSIZE 4 4 4 4\nTYPE F F F U\nCOUNT 1 1 1 1\nWIDTH 8\n"
                               "HEIGHT 1\nPOINTS 8\nDATA " +
                               encoding + "\n";
    if (encoding == "ascii") {
        return header + cornerLines("@x @y @z 16744448");
    }
    std::string records;
    std::array<std::string, 4> columns;
    for (const glm::dvec3& corner : boxCorners()) {
        const std::string record = pointBytes<float>(corner) + bytesOf(0xff8000U);
        records += record;
        for (std::size_t column = 0; column < 4; ++column) {
            columns[column] += record.substr(4 * column, 4);
        }
    }
    if (encoding == "binary") {
        return header + records;
    }
    const std::string byColumn = columns[0] + columns[1] + columns[2] + columns[3];
    std::string packed(256, '\0');
    const std::uint32_t size = lzf_compress(byColumn.data(), 128, packed.data(), 256);
    return header + bytesOf(size) + bytesOf(128U) + packed.substr(0, size);
}

std::string las(int minorVersion, std::uint16_t projectionId, const std::string& projection) {
    const bool modern = minorVersion >= 4;
    const std::uint16_t headerSize = modern ? 375 : 227;
    const std::uint16_t recordSize = modern ? 36 : 26;
    std::string bytes(headerSize, '\0');
    const auto put = [&](std::size_t at, const std::string& value) { bytes.replace(at, value.size(), value); };
    if (projectionId != 0) {
        bytes += std::string(54, '\0') + projection;
        put(100, bytesOf(1U));
        put(headerSize + 2, "LASF_Projection");
        put(headerSize + 18, bytesOf(projectionId) + bytesOf(static_cast<std::uint16_t>(projection.size())));
    }
    put(0, "LASF");
    put(24, {1, static_cast<char>(minorVersion)});
    put(94, bytesOf(headerSize) + bytesOf(static_cast<std::uint32_t>(bytes.size())));
    put(104, (modern ? "\7" : "\2") + bytesOf(recordSize));
    put(modern ? 247 : 107, bytesOf(8U));
    put(131, pointBytes<double>(glm::dvec3(0.001)) + pointBytes<double>(survey));
    for (const glm::dvec3& corner : boxCorners()) {
        bytes += pointBytes<std::int32_t>(1000.0 * corner) + std::string(recordSize - 18, '\0') +
                 pointBytes<std::uint16_t>({65535, 128 * 257, 0});
    }
    return bytes;
}

namespace {

std::string withChecksums(std::string content) {
    content.resize((content.size() + 1019) / 1020 * 1020);
    std::string pages;
    for (std::size_t at = 0; at < content.size(); at += 1020) {
        std::uint32_t crc = ~0U;
        for (std::size_t bit = 8 * at; bit < 8 * (at + 1020); ++bit) {
            crc = crc >> 1 ^ ((crc ^ static_cast<std::uint8_t>(content[bit / 8]) >> bit % 8) & 1) * 0x82f63b78;
        }
        pages += content.substr(at, 1020) + bytesOf(~crc, std::endian::big);
    }
    return pages;
}

} // namespace

std::string e57(const std::vector<std::string>& scans) {
    std::vector<glm::dvec3> points = boxCorners();
    points.emplace_back(60);
    std::array<std::string, 4> streams{std::string(20, 0), std::string(20, 0), std::string(20, 0),
                                       std::string("\0\1", 2)};
    for (int axis = 0; axis < 3; ++axis) {
        for (std::size_t bit = 0; bit < 17 * points.size(); ++bit) {
            const auto steps = static_cast<unsigned>(1000 * points[bit / 17][axis]) + 1000;
            streams[axis][bit / 8] = static_cast<char>(streams[axis][bit / 8] | (steps >> bit % 17 & 1) << bit % 8);
        }
    }
    // Two packets, the first of which ends within a number.
    std::string packets;
    for (const auto& [from, count] : {std::pair(0U, 1U), std::pair(1U, 99U)}) {
        std::string lengths = bytesOf(std::uint16_t{4});
        std::string data;
        for (const std::string& stream : streams) {
            lengths += bytesOf(static_cast<std::uint16_t>(stream.substr(from, count).size()));
            data += stream.substr(from, count);
        }
        packets += bytesOf(std::uint16_t{1}) + bytesOf(static_cast<std::uint16_t>(3 + lengths.size() + data.size()));
        packets += lengths + data;
    }
    std::string xml = "<e57Root><data3D>";
    for (const std::string& more : scans) {
        xml += "<vectorChild>" + more + "<points fileOffset='48' recordCount='9'><prototype>";
        for (const std::string axis : {"X", "Y", "Z"}) {
            xml += "<cartesian" + axis + " type='ScaledInteger' minimum='-1000' maximum='99000' scale='1e-6'/>";
        }
        xml += "<cartesianInvalidState type='Integer' minimum='0' maximum='1'/></prototype></points></vectorChild>";
    }
    xml += "</data3D></e57Root>";
    const auto wide = bytesOf<std::uint64_t>;
    const auto numbers = [&](std::initializer_list<std::uint64_t> all) {
        std::string bytes;
        std::ranges::for_each(all, [&](std::uint64_t each) { bytes += wide(each, std::endian::little); });
        return bytes;
    };
    const std::size_t xmlAt = 80 + packets.size();
    return withChecksums("ASTM-E57" + numbers({1, (xmlAt + xml.size() + 1019) / 1020 * 1024, xmlAt, xml.size(), 1024}) +
                         numbers({1, 32 + packets.size(), 80, 0}) + packets + xml);
}

std::string vrmlShape(const std::string& moreFields) {
    return "Shape { geometry IndexedFaceSet { " + moreFields + " coord Coordinate { point [" +
           cornerLines("@xe-3 @ye-3 @ze-3,") + "] } coordIndex [" + triangleLines("@a, @b, @c, -1,") + "] } }\n";
}

std::string mesh3mf(const std::string& triangleAttributes) {
    return "<mesh><vertices>" + cornerLines("<vertex x='@x' y='@y' z='@z'/>") + "</vertices><triangles>" +
           triangleLines("<triangle v1='@a' v2='@b' v3='@c' " + triangleAttributes + "/>") + "</triangles></mesh>";
}

std::string model3mf(const std::string& resources, const std::string& items, const std::string& unit) {
    return "<?xml version='1.0'?><model unit='" + unit +
           "' xmlns='http://schemas.microsoft.com/3dmanufacturing/core/2015/02'><resources>" + resources +
           "</resources><build>" + items + "</build></model>";
}

std::string amf(const std::string& rootAttributes, const std::string& more) {
    return "<?xml version='1.0'?><amf " + rootAttributes +
           "><object id='1'><metadata type='name'>box</metadata><mesh><vertices>" +
           cornerLines("<vertex><coordinates><x>@x</x><y>@y</y><z>@z</z></coordinates></vertex>") +
           "</vertices><volume materialid='5'>" +
           triangleLines("<triangle><v1>@a</v1><v2>@b</v2><v3>@c</v3></triangle>") + "</volume></mesh></object>" +
           more + "</amf>";
}

std::string png(const Colour& colour) {
    return pngOf({1, 1, {colour}}).toStdString();
}

std::string zip(const Entries& entries) {
    const ScratchFolder folder;
    QStringList names;
    for (const auto& [name, content] : entries) {
        names << QString::fromStdString(name);
        folder.write(names.last(), content);
    }
    writeZip(folder.path("packed"), folder.path(), names, {});
    return folder.content("packed");
}

std::string package3mf(const std::string& model, Entries more) {
    more["_rels/.rels"] = "<Relationships><Relationship Target='/3D/main.model' "
                          "Type='http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel'/></Relationships>";
    more["3D/main.model"] = model;
    return zip(more);
}

} // namespace partscope::samples
