#include "io/export/placed_part.h"
#include "io/export/writers.h"

namespace partscope {
namespace {

/// Text is five times as large, so it is only chosen where floats would visibly change the shape.
constexpr double largestBinaryLoss = 1e-5;

struct StlFacet {
    std::array<glm::dvec3, 3> corners;
    glm::vec3 normal;
};

StlFacet facetOf(const PlacedPart& part, std::size_t triangle) {
    const auto [a, b, c] = part.triangle(triangle);
    const std::array corners{part.point(a), part.point(b), part.point(c)};
    const glm::dvec3 side = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    return {corners, glm::length(side) > 0 ? glm::vec3(glm::normalize(side)) : glm::vec3(0)};
}

void writeBinaryStl(std::span<const ExportedPart> parts, OutputFile& out, Pacer& pacer) {
    std::size_t count = 0;
    for (const ExportedPart& part : parts) {
        count += part.mesh->triangles.size();
    }
    if (count > UINT32_MAX) {
        throwTooLarge();
    }
    std::string header = "Partscope, millimetres";
    header.resize(80, ' ');
    out << header;
    out.put(static_cast<std::uint32_t>(count));
    for (const ExportedPart& part : parts) {
        const PlacedPart placed(part);
        for (std::size_t triangle = 0; triangle < part.mesh->triangles.size(); ++triangle, pacer.step()) {
            const StlFacet facet = facetOf(placed, triangle);
            out.put(facet.normal.x, facet.normal.y, facet.normal.z);
            for (const glm::dvec3& corner : facet.corners) {
                out.put(static_cast<float>(corner.x), static_cast<float>(corner.y), static_cast<float>(corner.z));
            }
            out.put(std::uint16_t{0});
        }
    }
}

void writeTextStl(std::span<const ExportedPart> parts, OutputFile& out, Pacer& pacer) {
    out.keepAllDigits();
    for (const ExportedPart& part : parts) {
        const PlacedPart placed(part);
        // One word, so that no reader finds keywords in it.
        const std::string name = plainName(part.name).replace(' ', '_').toStdString();
        out << "solid " << name << "\n";
        for (std::size_t triangle = 0; triangle < part.mesh->triangles.size(); ++triangle, pacer.step()) {
            const StlFacet facet = facetOf(placed, triangle);
            out << "facet normal " << facet.normal.x << " " << facet.normal.y << " " << facet.normal.z
                << "\nouter loop\n";
            for (const glm::dvec3& corner : facet.corners) {
                out << "vertex" << corner << "\n";
            }
            out << "endloop\nendfacet\n";
        }
        out << "endsolid " << name << "\n";
    }
}

} // namespace

Diagnostics writeStl(std::span<const ExportedPart> parts, OutputFile& out, const Progress& progress) {
    Pacer pacer(progress, parts);
    if (floatLoss(parts, progress) <= largestBinaryLoss) {
        writeBinaryStl(parts, out, pacer);
        return {};
    }
    writeTextStl(parts, out, pacer);
    return {Diagnostic("stl_written_as_text",
                       "The model lies far from zero, so the STL file was written as text to keep its digits.")};
}

} // namespace partscope
