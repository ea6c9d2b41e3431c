#pragma once

#include "features/holes/holes.h"
#include "scene/scene.h"

namespace partscope {

struct HoleSurvey {
    std::vector<Hole> holes;
    /// What `Hole::part` counts in.
    Selection parts;
    /// In the user's language: what was left out, and why holes may be missed.
    QStringList remarks;
};

HoleSurvey holeSurveyOf(std::vector<const Instance*> instances, const Progress& progress = {});

} // namespace partscope
