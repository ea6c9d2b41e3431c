#pragma once

#include "analysis/holes/machining.h"
#include "analysis/surfaces.h"
#include "features/holes/hole_callouts.h"

namespace partscope {

struct HolesResult {
    /// `Hole::part` counts in the parts that were given.
    std::vector<Hole> holes;
    Diagnostics warnings;
    std::vector<HoleCallout> callouts;
    Machining machining;
};

/// A thread that an annotation names.
struct AnnotatedThread {
    std::string name;
    /// On each of its faces, in the world.
    std::vector<glm::dvec3> places;
};

HolesResult analyseHoles(const Surfaces& surfaces, std::span<const AnnotatedThread> threads = {},
                         const Progress& progress = {});

} // namespace partscope
