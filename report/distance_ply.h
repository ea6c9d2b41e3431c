#pragma once

#include "metrology/measurement.h"
#include "render/colour_scale.h"

#include <QString>

namespace partscope {

/// The actual as it was aligned, in millimetres, with each vertex's distance and colour. Whole or not at all; throws
/// `FileError`.
void writeDistancePly(const Measurement& measured, const ColourScale& scale, const QString& path,
                      const Progress& progress = {});

} // namespace partscope
