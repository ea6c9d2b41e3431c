#pragma once

#include "engine/review.h"
#include "metrology/check_result.h"
#include "render/render_image.h"
#include "report/sheet/sheet.h"

namespace partscope {

/// From each of the document's viewpoints, or else from two opposite corners, with the notes and dimensions that can be
/// seen. `answers` are those of the document's dimensions. Throws `GpuError`.
std::vector<Sheet::Picture> viewpointPicturesOf(Studio& studio, const Scene& scene, Axis up,
                                                std::span<const CheckResult> answers, const NumberFormat& format,
                                                const Progress& progress = {});

/// A line drawing from each of two opposite corners, with the tags of the holes that are entered from there, and some
/// along the holes that are left.
std::vector<Sheet::Picture> holePicturesOf(Studio& studio, const Scene& scene, Axis up, const HolesResult& holes,
                                           const Progress& progress = {});

} // namespace partscope
