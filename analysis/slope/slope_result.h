#pragma once

#include "analysis/slope/slope.h"
#include "analysis/surfaces.h"
#include "analysis/verdict.h"

namespace partscope {

// In degrees: what most printers bridge, and what most moulds need.
inline constexpr double usualOverhang = 45;
inline constexpr double usualDraft = 1;

// A colour map has no room for its bands with a limit outside these.
inline constexpr double leastSlopeLimit = 0.1;
inline constexpr double greatestSlopeLimit = 89;

// The angles at which faults begin. A face that was drawn at exactly the limit meets it, in spite of rounding.
double overhangLimitOf(double steepest);
double draftLimitOf(double least);

struct SlopeResult {
    Slope slope;

    double area = 0;
    /// For draft only: the area that other material keeps from leaving the mould.
    std::optional<double> undercutArea;
    /// `Fail` if there is any of either.
    Verdict verdict = Verdict::None;
    Diagnostics warnings;
};

/// What leans over by more than `steepest` degrees when the parts are built along the unit vector `up`.
SlopeResult analyseOverhang(const Surfaces& given, const glm::dvec3& up, double steepest,
                            const Progress& progress = {});

/// What has less than `least` degrees of draft, either way along the unit vector `pull`.
SlopeResult analyseDraft(const Surfaces& given, const glm::dvec3& pull, double least, const Progress& progress = {});

} // namespace partscope
