#pragma once

#include "geometry/progress.h"
#include "io/import/import_result.h"

namespace partscope {

/// The result's model, with its images decoded and put on their materials. One that is missing is a warning.
Model withTextures(ImportResult result, const QString& modelPath, const Progress& progress);

} // namespace partscope
