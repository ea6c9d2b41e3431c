#pragma once

#include "geometry/mesh.h"
#include "io/export/export_parts.h"

#include <QByteArray>

namespace partscope {

/// A part's geometry as it lies in the scene.
class PlacedPart {
public:
    explicit PlacedPart(const ExportedPart& part);

    [[nodiscard]] bool mirrored() const { return mirrored_; }

    [[nodiscard]] glm::dvec3 point(std::size_t vertex) const {
        return origin_ + linear_ * glm::dvec3(mesh_.positions[vertex]);
    }

    /// Anticlockwise from outside, also when mirrored.
    [[nodiscard]] Triangle triangle(std::size_t number) const {
        const Triangle& corners = mesh_.triangles[number];
        return mirrored_ ? Triangle{corners[0], corners[2], corners[1]} : corners;
    }

    /// Zero where the mesh has none.
    [[nodiscard]] glm::vec3 normal(std::size_t vertex) const;

private:
    const Mesh& mesh_;
    glm::dmat3 linear_;
    glm::dmat3 forNormals_;
    glm::dvec3 origin_;
    bool mirrored_;
};

/// The farthest that rounding to floats would move a coordinate, as a fraction of its part's size.
double floatLoss(std::span<const ExportedPart> parts, const Progress& progress);

/// Above this loss, a format with a choice gets the digits of doubles. A few roundings of a part near zero stay below.
inline constexpr double tolerableFloatLoss = 3e-7;

/// A mesh's vertices with those at one position made one, so that other programs find a solid closed.
struct SharedVertices {
    /// With `keepApart`, every vertex stays its own.
    SharedVertices(const Mesh& mesh, bool keepApart);

    /// The vertices to write.
    std::vector<std::uint32_t> kept;
    /// For each of the mesh's vertices, its place in `kept`.
    std::vector<std::uint32_t> numbers;
};

/// Reports every so many steps of a long loop.
class Pacer {
public:
    Pacer(Progress progress, std::span<const ExportedPart> parts);

    /// Counts one vertex or triangle as written.
    void step() {
        if (++done_ % (1 << 16) == 0) {
            progress_.report(std::min(1.0, static_cast<double>(done_) / static_cast<double>(total_)));
        }
    }

private:
    Progress progress_;
    std::size_t total_ = 0;
    std::size_t done_ = 0;
};

/// For a surface with no colour, in a file where every surface needs one.
inline constexpr Colour neutralColour{200, 200, 200};

/// Null if the triangle has none.
const Material* materialOf(const Mesh& mesh, std::size_t triangle);

bool hasMaterialColours(const Mesh& mesh);
bool hasColours(const Mesh& mesh);
bool hasTextures(const Mesh& mesh);

Colour product(const Colour& one, const Colour& other);

QByteArray pngOf(const Texture& texture);

} // namespace partscope
