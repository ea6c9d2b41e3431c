#include "io/read/face_list.h"

#include "geometry/parallel.h"
#include "io/common/messages.h"
#include "io/common/polygon.h"
#include "io/limits.h"
#include "io/read/parse/large_vector.h"

namespace partscope {
namespace {

constexpr Triangle noUvs{noUv, noUv, noUv};
/// Cutting takes up to quadratic time.
constexpr std::size_t mostConcaveCorners = 50'000;

void addFan(std::vector<Triangle>& triangles, std::span<const std::uint32_t> corners) {
    for (std::size_t corner = 2; corner < corners.size(); ++corner) {
        triangles.push_back({corners[0], corners[corner - 1], corners[corner]});
    }
}

std::uint32_t cornerOfFan(std::span<const Triangle> fan, std::size_t corner) {
    return corner < 2 ? fan[0][corner] : fan[corner - 2][2];
}

void replaceFan(std::span<Triangle> fan, std::vector<Triangle> cut) {
    for (Triangle& triangle : cut) {
        for (std::uint32_t& corner : triangle) {
            corner = cornerOfFan(fan, corner);
        }
    }
    std::ranges::copy(cut, fan.begin());
}

template <typename Position>
void recut(FaceList& faces, std::span<const Position> positions, const Progress& progress) {
    forEachBlock(faces.polygons.size(), 4096, progress, [&](std::size_t begin, std::size_t end) {
        std::vector<glm::vec3> outline;
        for (const auto [first, cornerCount] : std::span(faces.polygons).subspan(begin, end - begin)) {
            const std::span fan = std::span(faces.triangles).subspan(first, cornerCount - 2);
            outline.clear();
            for (std::size_t corner = 0; corner < cornerCount; ++corner) {
                const std::uint32_t vertex = cornerOfFan(fan, corner);
                if (vertex >= positions.size()) {
                    throw problems::noSuchVertex();
                }
                outline.emplace_back(positions[vertex] - positions[fan[0][0]]);
            }
            if (fanCovers(outline)) {
                continue;
            }
            if (cornerCount > mostConcaveCorners) {
                throw FileError(
                    Diagnostic("face_too_large", "A concave face has more than %1 corners.").with(mostConcaveCorners));
            }
            progress.throwIfCancelled();
            const std::vector<Triangle> cut = triangulatePolygon(outline);
            replaceFan(fan, cut);
            if (!faces.uvTriangles.empty()) {
                replaceFan(std::span(faces.uvTriangles).subspan(first, fan.size()), cut);
            }
        }
    });
}

std::uint32_t copyVertex(Mesh& mesh, std::uint32_t vertex) {
    const auto copy = [&](auto& values) {
        if (!values.empty()) {
            values.push_back(values[vertex]);
        }
    };
    copy(mesh.positions);
    copy(mesh.normals);
    copy(mesh.colours);
    copy(mesh.uvs);
    return static_cast<std::uint32_t>(mesh.positions.size() - 1);
}

} // namespace

void FaceList::add(std::span<const std::uint32_t> corners, std::span<const std::uint32_t> uvCorners) {
    if (corners.size() < 3) {
        ++shortFaces;
        return;
    }
    limits::checkTriangles(triangles.size() + corners.size() - 2);
    if (corners.size() > 3) {
        polygons.push_back({static_cast<std::uint32_t>(triangles.size()), static_cast<std::uint32_t>(corners.size())});
    }
    if (!uvCorners.empty()) {
        uvTriangles.resize(triangles.size(), noUvs);
        addFan(uvTriangles, uvCorners);
    }
    addFan(triangles, corners);
    if (!uvTriangles.empty()) {
        uvTriangles.resize(triangles.size(), noUvs);
    }
}

void FaceList::add(const FaceList& more) {
    limits::checkTriangles(triangles.size() + more.triangles.size());
    for (const Polygon& polygon : more.polygons) {
        polygons.push_back({static_cast<std::uint32_t>(triangles.size() + polygon.firstTriangle), polygon.cornerCount});
    }
    if (!more.uvTriangles.empty()) {
        uvTriangles.resize(triangles.size(), noUvs);
        append(uvTriangles, more.uvTriangles);
    }
    append(triangles, more.triangles);
    if (!uvTriangles.empty()) {
        uvTriangles.resize(triangles.size(), noUvs);
    }
    shortFaces += more.shortFaces;
}

void recutConcaveFaces(FaceList& faces, std::span<const glm::vec3> positions, const Progress& progress) {
    recut(faces, positions, progress);
}

void recutConcaveFaces(FaceList& faces, std::span<const glm::dvec3> positions, const Progress& progress) {
    recut(faces, positions, progress);
}

void applyCornerUvs(Mesh& mesh, std::span<const Triangle> uvTriangles, std::span<const glm::vec2> uvs) {
    const std::size_t vertices = mesh.positions.size();
    mesh.uvs.assign(vertices, glm::vec2(0));
    // For each vertex of the file: the latest copy of it, or itself once it has coordinates.
    std::vector<std::uint32_t> latest(vertices, noUv);
    for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        for (int corner = 0; corner < 3; ++corner) {
            std::uint32_t& vertex = mesh.triangles[triangle][corner];
            if (vertex >= vertices) {
                throw problems::noSuchVertex();
            }
            const std::uint32_t number = uvTriangles[triangle][corner];
            const glm::vec2 uv = number < uvs.size() ? uvs[number] : glm::vec2(0);
            std::uint32_t& copy = latest[vertex];
            if (copy != noUv && mesh.uvs[vertex] == uv) {
                continue;
            }
            if (copy == noUv || mesh.uvs[copy] != uv) {
                copy = copy == noUv ? vertex : copyVertex(mesh, vertex);
                mesh.uvs[copy] = uv;
            }
            vertex = copy;
        }
    }
}

} // namespace partscope
