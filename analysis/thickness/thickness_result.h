#pragma once

#include "analysis/surfaces.h"
#include "analysis/thickness/thickness.h"
#include "analysis/verdict.h"

namespace partscope {

struct ThicknessResult {
    Thickness walls;
    std::optional<double> least;
    /// Which of the parts that were given has the thinnest wall.
    std::size_t thinnestPart = 0;
    /// `None` without a least thickness, or without a wall.
    Verdict verdict = Verdict::None;
    Diagnostics warnings;
};

/// Throws `Refusal` if a part is not closed: a verdict on the others would pass for one on all.
ThicknessResult analyseThickness(const Surfaces& surfaces, std::optional<double> least, const Progress& progress = {});

} // namespace partscope
