#pragma once

#include "geometry/body.h"

namespace partscope {

/// A part's triangles with who is next to whom, for following a face or an edge. The body must outlive this.
/// Positions are in the part's frame.
class Surface {
public:
    static constexpr std::uint32_t none = Topology::none;

    explicit Surface(const Body& body, const Progress& progress = {});

    [[nodiscard]] const Body& body() const { return body_; }
    [[nodiscard]] const Mesh& mesh() const { return body_.mesh; }
    [[nodiscard]] const Topology& topology() const { return topology_; }
    [[nodiscard]] double extent() const { return body_.bounds.diagonal(); }
    /// How far a CAD program's exported vertices lie from their faces.
    [[nodiscard]] double tolerance() const { return tolerance_; }

    [[nodiscard]] glm::dvec3 pointOf(std::uint32_t vertex) const {
        return mesh().origin + glm::dvec3(mesh().positions[vertex]);
    }
    [[nodiscard]] Corners cornersOf(std::uint32_t triangle) const;
    /// Out of the material, even if the mesh is inside out. Zero for a triangle without area.
    [[nodiscard]] glm::dvec3 normalOf(std::uint32_t triangle) const;
    [[nodiscard]] double areaOf(std::span<const std::uint32_t> triangles) const;
    /// Across the side from corner `side` to the next; `none` at a rim or where more than two meet.
    [[nodiscard]] std::uint32_t neighbourOf(std::uint32_t triangle, int side) const {
        return neighbours_[triangle][side];
    }
    /// Whether they meet at an angle that the facets of a round face can have: that of ten to the circle, or less.
    [[nodiscard]] bool meetSmoothly(std::uint32_t a, std::uint32_t b) const;
    /// Each vertex of the triangles once.
    [[nodiscard]] std::vector<glm::dvec3> pointsOf(std::span<const std::uint32_t> triangles) const;

    /// All triangles that can be reached from `seed` across sides for which `accepts(from, to)` holds.
    [[nodiscard]] std::vector<std::uint32_t> flood(std::uint32_t seed,
                                                   const std::function<bool(std::uint32_t, std::uint32_t)>& accepts,
                                                   const Progress& progress = {}) const;

private:
    const Body& body_;
    const Topology& topology_;
    double tolerance_;
    double outward_;
    const std::vector<Triangle>& neighbours_;
};

/// Whether a mesh has hundreds of triangles and, unlike a CAD program's export, hardly any that share a plane.
bool looksScanned(const Surface& surface);

/// All triangles that can be reached from one without crossing a sharp edge.
std::vector<std::uint32_t> smoothStretchAt(const Surface& surface, std::uint32_t triangle,
                                           const Progress& progress = {});

/// A half-edge on the rim of some triangles, by its joints.
struct RimSide {
    std::uint32_t from;
    std::uint32_t to;
    std::uint32_t inside;
    /// May be `Surface::none`.
    std::uint32_t outside;
    double length;
};

/// The half-edges of the triangles whose twins are not among them.
std::vector<RimSide> rimOf(const Surface& surface, std::span<const std::uint32_t> triangles);

/// Whether `other`, across a side of `triangle`, rises in front of it.
bool risesBeside(const Surface& surface, std::uint32_t triangle, std::uint32_t other);

} // namespace partscope
