#pragma once

#include "analysis/thickness/thickness_result.h"
#include "render/colour_map.h"
#include "scene/scene.h"

namespace partscope {

struct ThicknessFields {
    std::shared_ptr<const DrawnFields> fields;
    /// Nineteen in twenty values are below this.
    double usualMost = 0;
};

/// `instances` are the parts that the walls were measured on.
ThicknessFields thicknessFieldsOf(const Walls& walls, std::span<const Instance* const> instances,
                                  const Progress& progress);

/// Quick ones, to show until then. None if a part is open, or if there are too many to be quick.
ThicknessFields roughThicknessFieldsOf(std::span<const Instance* const> instances, const Progress& progress);

} // namespace partscope
