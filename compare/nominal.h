#pragma once

#include "geometry/query/surface_query.h"

#include <map>

namespace partscope {

/// A triangle of one of a nominal's parts. On CAD it stands for its face: see `cadFaceOf`.
struct NominalTriangle {
    /// Its place among the parts that the nominal was made from.
    std::uint32_t part = 0;
    std::uint32_t triangle = 0;

    auto operator<=>(const NominalTriangle&) const = default;
};

/// The place on a nominal that is nearest to a point, in the world.
struct NominalPoint {
    /// Positive outside. Off an open surface, positive on the side that its triangles face.
    double distance = 0;
    glm::dvec3 point{0};
    /// Of unit length and out of the material: the point asked about is `point + distance * normal`.
    glm::dvec3 normal{0, 0, 1};
    NominalTriangle on;
};

/// For a CAD body, the same faces with finer triangles on the freeform ones.
using FinerBodies = std::map<const Body*, std::shared_ptr<const Body>>;

/// The design that scans are compared with. It never changes, so threads and scans share it freely.
class Nominal {
public:
    /// How near to the exact shape distances to CAD should be, in millimetres.
    static constexpr double wantedAccuracy = 0.001;

    /// The bodies must outlive this. Clouds are passed over. `prepareNominal` in io/ supplies `finer`.
    explicit Nominal(std::span<const PlacedBody> parts, const Progress& progress = {}, FinerBodies finer = {});

    /// Whether there is no surface. Nothing can be compared with such a nominal.
    [[nodiscard]] bool empty() const { return facets().empty(); }
    [[nodiscard]] std::span<const PlacedBody> parts() const { return parts_; }
    [[nodiscard]] const Box& bounds() const { return facets().bounds(); }
    /// Whether all parts are closed. If not, signs only follow the winding of the triangles.
    [[nodiscard]] bool hasInside() const { return facets().haveInside(); }
    /// How far distances may be from those to the exact CAD shape; zero for meshes. Users must be told if it is more
    /// than `wantedAccuracy`.
    [[nodiscard]] double surfaceError() const { return query_->error(); }
    /// No triangle is further than this from the exact CAD face that it stands for.
    [[nodiscard]] double sag() const { return query_->sag(); }

    /// On CAD, to the exact surfaces and edges. None if nothing is within `reach`.
    [[nodiscard]] std::optional<NominalPoint> closestTo(const glm::dvec3& point, double reach = INFINITY) const;

    /// The triangles alone, for quick and rough work.
    [[nodiscard]] const Facets& facets() const { return query_->facets(); }

private:
    [[nodiscard]] NominalTriangle triangleOf(std::uint32_t facet) const;

    std::vector<PlacedBody> parts_;
    FinerBodies finer_;
    /// The parts, with finer bodies where there are any.
    std::vector<PlacedBody> measured_;
    std::shared_ptr<const SurfaceQuery> query_;
};

} // namespace partscope
