#pragma once

#include "analysis/thickness/gauged_body.h"
#include "analysis/thickness/wall_gauge.h"
#include "geometry/placed_body.h"
#include "geometry/scalar_field.h"

#include <memory>

namespace partscope {

/// A stretch of surface that is thinner than a limit, with the sides that face it.
struct ThinRegion {
    double thickness = 0;
    /// Where it is thinnest.
    glm::dvec3 at{0};
    double area = 0;
    /// Whether it has no wall, but only runs out to nothing.
    bool isFeatherEdge = false;
    /// Whether it is a wall, or a feather edge so slim that it is one in effect.
    bool fails = false;
};

/// The thickness all over one part, whatever the limit. Lengths and areas are the world's, and points in the part's
/// frame, so placements that differ by a rigid motion can share it. The part's body must outlive this.
class WallSurvey {
public:
    /// The part must be closed. It is measured at about `fineness` places, and at each of its vertices.
    WallSurvey(const PlacedBody& part, std::size_t fineness, const Progress& progress);

    /// None if no two sides lie opposite each other, as on a tetrahedron. It has no area.
    [[nodiscard]] std::optional<ThinRegion> thinnestWall() const;
    [[nodiscard]] std::vector<ThinRegion> regionsUnder(double limit) const;
    /// Every vertex has a value.
    [[nodiscard]] ScalarField map() const;
    /// At the place on the surface that is nearest to `point`.
    [[nodiscard]] double thicknessAt(const glm::dvec3& point) const;

private:
    struct Sample {
        /// See `Gauging`.
        float thickness;
        float ball;
        glm::vec3 far;
        bool isNearEdge;
        bool isWall;
        bool isBesideWall;
        bool isSlim;
    };

    void chooseTriangles();
    void shareSamples(const Progress& progress);
    void measure(const Progress& progress);
    void findWalls(const Progress& progress);
    /// `joints` has, for each vertex, the first one at its position.
    void fillEdges(std::span<const std::uint32_t> joints);
    void blendEdges(std::span<const std::uint32_t> joints);
    [[nodiscard]] bool isBluntTip(const Gauging& thinnest) const;
    [[nodiscard]] double spacingAt(double thickness) const;
    [[nodiscard]] double shownAt(std::uint32_t vertex) const;
    [[nodiscard]] glm::dvec3 placeOf(std::uint32_t vertex) const;
    [[nodiscard]] std::uint32_t vertexNear(const glm::dvec3& position) const;
    [[nodiscard]] glm::dvec3 inPart(const glm::dvec3& position) const;
    template <typename Visit>
    void forEachLink(const Visit& visit) const;

    GaugedBody gauged_;
    WallGauge gauge_;
    FineMesh fine_;
    double spacing_;

    /// These three are for each vertex of `fine_`: the vertex whose sample it has, as a dense mesh has more than are
    /// needed.
    std::vector<std::uint32_t> sampled_;
    std::vector<Sample> samples_;
    std::vector<float> shown_;
    /// The places that are thinner than all around them, and have not run out to nothing. The thinnest is first.
    std::vector<Gauging> walls_;
    Bvh vertices_;
};

} // namespace partscope
