#pragma once

#include "render/painting.h"
#include "scene/scene.h"

namespace partscope {

struct ThicknessCoats {
    std::shared_ptr<const Coats> coats;
    /// Nineteen in twenty values are below this.
    double usualMost = 0;
};

/// The instances must be closed.
ThicknessCoats thicknessCoatsOf(std::span<const Instance* const> instances, const Progress& progress);

} // namespace partscope
