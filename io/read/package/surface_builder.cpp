#include "io/read/package/surface_builder.h"

#include "geometry/local_numbering.h"
#include "io/common/messages.h"
#include "io/limits.h"
#include "io/read/origin.h"

#include <algorithm>

namespace partscope {
namespace {

std::vector<glm::dvec3> separateCorners(std::vector<Triangle>& triangles, std::span<const glm::dvec3> vertices) {
    std::vector<glm::dvec3> corners;
    corners.reserve(3 * triangles.size());
    for (Triangle& triangle : triangles) {
        for (std::uint32_t& vertex : triangle) {
            corners.push_back(vertices[vertex]);
            vertex = static_cast<std::uint32_t>(corners.size() - 1);
        }
    }
    return corners;
}

/// Takes time by the triangles alone, since thousands of volumes may share one list of vertices.
std::vector<glm::dvec3> keepUsed(std::vector<Triangle>& triangles, std::span<const glm::dvec3> vertices) {
    LocalNumbering<std::uint32_t, std::hash<std::uint32_t>> numbering(3 * triangles.size());
    for (Triangle& triangle : triangles) {
        for (std::uint32_t& vertex : triangle) {
            vertex = numbering.numberOf(vertex);
        }
    }
    const std::vector<std::uint32_t>& used = numbering.keys();
    std::vector<glm::dvec3> kept(used.size());
    std::ranges::transform(used, kept.begin(), [&](std::uint32_t vertex) { return vertices[vertex]; });
    return kept;
}

} // namespace

void SurfaceBuilder::add(const Triangle& triangle, const std::array<Look, 3>& looks) {
    limits::checkTriangles(mesh_.triangles.size() + 1);
    const std::size_t cornersBefore = 3 * mesh_.triangles.size();
    std::optional<Colour> colour = looks[0].colour;
    if (looks[1].colour != colour || looks[2].colour != colour) {
        colour = Colour();
        mesh_.colours.resize(cornersBefore);
        for (const Look& look : looks) {
            mesh_.colours.push_back(look.colour.value_or(Colour()));
        }
    }
    const Material* textured = looks[0].textured;
    if (textured) {
        mesh_.uvs.resize(cornersBefore);
        mesh_.uvs.insert(mesh_.uvs.end(), {looks[0].uv, looks[1].uv, looks[2].uv});
    }
    const std::uint32_t material = materials_.numberOf(textured, colour);
    if (materials_.materials().size() > 1) {
        mesh_.materialOfTriangle.resize(mesh_.triangles.size());
        mesh_.materialOfTriangle.push_back(material);
    }
    mesh_.triangles.push_back(triangle);
}

Mesh SurfaceBuilder::take(std::span<const glm::dvec3> vertices) {
    for (const Triangle& triangle : mesh_.triangles) {
        if (std::ranges::max(triangle) >= vertices.size()) {
            throw problems::noSuchVertex();
        }
    }
    if (!mesh_.colours.empty() || !mesh_.uvs.empty()) {
        appendPrecisePositions(mesh_, separateCorners(mesh_.triangles, vertices));
        mesh_.colours.resize(mesh_.colours.empty() ? 0 : mesh_.positions.size());
        mesh_.uvs.resize(mesh_.uvs.empty() ? 0 : mesh_.positions.size());
    } else if (vertices.size() > mesh_.triangles.size()) {
        appendPrecisePositions(mesh_, keepUsed(mesh_.triangles, vertices));
    } else {
        appendPrecisePositions(mesh_, vertices);
    }
    mesh_.materials = materials_.materials();
    if (mesh_.materials.size() == 1 && !mesh_.materials[0].colour && !mesh_.materials[0].texture) {
        mesh_.materials.clear();
    }
    return std::move(mesh_);
}

} // namespace partscope
