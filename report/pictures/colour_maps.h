#pragma once

#include "render/render_image.h"
#include "report/pictures/histogram.h"
#include "report/sheet/sheet.h"

namespace partscope {

/// The nominal with the deviation on it, from each of the document's viewpoints, or else from two opposite corners.
/// One of the worst place comes first if that is out of tolerance. Throws `GpuError`.
std::vector<Sheet::Picture> colourMapsOf(Studio& studio, const Inspection& inspection, const ColourScale& scale,
                                         const NumberFormat& format, const Progress& progress = {});

} // namespace partscope
