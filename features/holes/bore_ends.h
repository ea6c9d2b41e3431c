#pragma once

#include "features/holes/bores.h"

namespace partscope {

/// A cone that goes on from a bore's wall.
struct BoreCone {
    /// At its far end; zero for a point.
    double radius = 0;
    double depth = 0;
    /// Between its sides, in degrees.
    double angle = 0;
};

/// At the bore's two ends. `rim` is that of its triangles.
std::array<std::optional<BoreCone>, 2> conesAt(const Surface& surface, const Bore& bore, std::span<const RimSide> rim);

/// If the wall is a strip that winds along the axis, as the crest of a thread does.
std::optional<double> pitchOf(const Surface& surface, const Bore& bore, std::span<const RimSide> rim);

} // namespace partscope
