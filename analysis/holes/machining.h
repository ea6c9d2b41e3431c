#pragma once

#include "features/holes/holes.h"

namespace partscope {

/// What makes a part slow to mill, apart from its holes. In the world.
struct Machining {
    struct Spot {
        double size = 0;
        glm::dvec3 at{0};
        bool isApproximate = false;
    };

    std::optional<Spot> smallestRadius;
    /// From its floor up to where its walls end on more than an eighth of the way round.
    std::optional<Spot> deepestPocket;
    std::size_t sharpEdges = 0;
    /// Where three sharp inside edges meet, which no round tool reaches.
    std::vector<glm::dvec3> sharpCorners;
};

/// `holes` are those of the parts. Scans, and parts that are stretched unevenly, are passed over.
Machining machiningOf(std::span<const PlacedBody> parts, std::span<const Hole> holes, const Progress& progress = {});

} // namespace partscope
