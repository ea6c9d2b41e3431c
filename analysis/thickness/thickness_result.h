#pragma once

#include "analysis/surfaces.h"
#include "analysis/thickness/wall_survey.h"
#include "analysis/verdict.h"

namespace partscope {

/// The walls of some parts, whatever the limit.
struct Walls {
    Surfaces surfaces;
    /// One for each of its parts. Placements of one size share theirs.
    std::vector<std::shared_ptr<const WallSurvey>> surveys;

    /// At a point of the world, on one of the parts that were given. None if that is a cloud or no such part.
    [[nodiscard]] std::optional<double> thicknessAt(std::size_t part, const glm::dvec3& point) const;
};

/// Throws `Refusal` if a part is not closed: a verdict on the others would pass for one on all.
Walls wallsOf(const Surfaces& surfaces, const Progress& progress = {});

/// In the world.
struct ThinPlace : ThinRegion {
    /// Among the parts that were given.
    std::size_t part = 0;
};

struct ThicknessResult {
    std::optional<double> least;
    /// None if no two sides lie opposite each other. A feather edge is no wall.
    std::optional<ThinPlace> thinnest;
    /// Those that fail come first, and then the largest.
    std::vector<ThinPlace> regions;
    double thinArea = 0;
    /// Set if a CAD part had to be measured on its triangles.
    bool approximate = false;
    /// `None` without a least thickness, or with nothing to judge.
    Verdict verdict = Verdict::None;
    Diagnostics warnings;
};

ThicknessResult analyseThickness(const Walls& walls, std::optional<double> least, const Progress& progress = {});

} // namespace partscope
