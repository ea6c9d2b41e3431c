#pragma once

#include "render/colour_map.h"
#include "scene/scene.h"

namespace partscope {

struct ThicknessFields {
    std::shared_ptr<const DrawnFields> fields;
    /// Nineteen in twenty values are below this.
    double usualMost = 0;
};

/// Clouds are passed over; the other instances must be closed.
ThicknessFields thicknessFieldsOf(std::span<const Instance* const> instances, const Progress& progress);

} // namespace partscope
