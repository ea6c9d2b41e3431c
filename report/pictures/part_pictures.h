#pragma once

#include "engine/batch.h"
#include "render/render_image.h"
#include "report/sheet/sheet.h"
#include "report/text/number_format.h"

namespace partscope {

// Pictures of a plan's nominal. Each throws `GpuError`.

/// As few as show where all the checks are, with a balloon for each that has its number and its verdict's colour.
std::vector<Sheet::Picture> balloonPicturesOf(Studio& studio, const Batch& batch, std::span<const CheckResult> checks,
                                              const Progress& progress = {});

/// The same with the datums' flags and outlines. None if there are no datums.
std::vector<Sheet::Picture> datumPicturesOf(Studio& studio, const Batch& batch, const Progress& progress = {});

/// Looking at the part's `worstPlace`, which it must have.
Sheet::Picture worstPlacePictureOf(Studio& studio, const Batch& batch, const PartResult& part,
                                   const NumberFormat& format, const Progress& progress = {});

} // namespace partscope
