#pragma once

#include "compare/clean/placed_points.h"

namespace partscope {

/// The nominal's sharp edges, each with the strip beside it in which a scan's points belong to neither face.
class SharpEdges {
public:
    struct Side {
        NominalTriangle on;
        glm::dvec3 normal{0};
        /// Along the face, away from the edge.
        glm::dvec3 inward{0};
        /// How far off the scan has the face here. Zero if it missed it.
        double offset = 0;
        /// Its strip: wider where the other face has moved in on it.
        double margin = 0;
    };
    /// A short, straight stretch of an edge.
    struct Piece {
        glm::dvec3 from{0};
        glm::dvec3 to{0};
        std::array<Side, 2> sides;
        bool convex = true;
    };

    SharpEdges() = default;
    SharpEdges(const Nominal& nominal, const PlacedPoints& points, double strip, const Progress& progress);

    [[nodiscard]] std::span<const Piece> pieces() const { return pieces_; }
    /// A piece whose strip holds this place on the nominal, or null.
    [[nodiscard]] const Piece* stripAt(const glm::dvec3& place, const glm::dvec3& normal) const;

private:
    std::vector<Piece> pieces_;
    Bvh strips_;
};

} // namespace partscope
