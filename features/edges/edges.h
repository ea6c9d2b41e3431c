#pragma once

#include "features/edges/curve_runs.h"
#include "features/part_feature.h"
#include "geometry/surface.h"

#include <unordered_map>

namespace partscope {

struct EdgeChain;

/// All corners, straight edges and arcs of a part, in its frame. On CAD their numbers are the exact ones.
class PartEdges {
public:
    /// A part without any.
    PartEdges() = default;
    explicit PartEdges(const Surface& surface, const Progress& progress = {});

    /// The corner, or else the edge, within `reach` of a point, unless it is on the far side from `facing`.
    [[nodiscard]] std::optional<PickedFeature> near(const glm::dvec3& point, const glm::dvec3& facing,
                                                    double reach) const;

    /// Those of a kind that come within `reach` of a point.
    [[nodiscard]] std::vector<PickedFeature> allNear(FeatureKind kind, const glm::dvec3& point, double reach) const;

    /// The line or arc that the side between two joints is a piece of, or null.
    [[nodiscard]] const CadEdge* curveAlong(std::uint32_t from, std::uint32_t to) const;

    /// The exact place of the corner at a joint, if there is one.
    [[nodiscard]] std::optional<glm::dvec3> cornerAt(std::uint32_t joint) const;

private:
    static constexpr std::size_t none = ~std::size_t{0};

    struct Corner {
        glm::dvec3 point;
        /// Sums over the edges that end there, and their number.
        glm::dvec3 outward{0};
        double walled = 0;
        int edges = 0;
    };

    struct Edge {
        CadEdge curve;
        /// Means over its steps, as in `PartFeature`.
        glm::dvec3 outward{0};
        double radial = 0;
        double walled = 0;
        /// The vertices of an arc that was fitted.
        std::vector<glm::dvec3> fitted;
    };

    struct Step {
        std::size_t edge;
        std::array<glm::dvec3, 2> ends;
        std::array<glm::vec3, 2> normals;
        /// At its ends, or `none`.
        std::array<std::size_t, 2> corners{none, none};
    };

    void add(const Surface& surface, const EdgeChain& chain, PointSpan points, const CurveRuns& runs);
    std::size_t addToCorner(std::uint32_t joint, const glm::dvec3& point, const glm::dvec3& outward, bool walled);
    [[nodiscard]] PickedFeature picked(const Corner& corner) const;
    [[nodiscard]] PickedFeature picked(const Edge& edge, const glm::dvec3& near) const;

    double tolerance_ = 0;
    /// Zero on CAD.
    double rounding_ = 0;
    std::vector<Corner> corners_;
    std::vector<Edge> edges_;
    std::vector<Step> steps_;
    Bvh index_;
    std::unordered_map<std::uint64_t, std::size_t> edgeOfSide_;
    std::unordered_map<std::uint32_t, std::size_t> cornerOfJoint_;
};

} // namespace partscope
