#pragma once

#include "compare/align/alignment.h"
#include "compare/nominal.h"
#include "scene/measurer.h"

namespace partscope {

/// The move from where the actual is placed to where the comparison's method puts it. None for `AsPlaced`.
/// The scene's document must have a comparison, with both its models loaded.
std::optional<Alignment> alignmentOf(const Scene& scene, const Nominal& nominal, Measurer& measurer,
                                     const Progress& progress = {});

/// The scene after that move, which must not have failed.
std::shared_ptr<const Scene> alignedScene(const Scene& scene, const Alignment& alignment);

} // namespace partscope
