#pragma once

#include "geometry/progress.h"
#include "io/read/input_file.h"
#include "scene/model.h"

/// Our own readers. Each throws a `FileError` with the cause alone, or `Cancelled`, and leaves `Model::format` and the
/// checks of `validated` to its caller.
namespace partscope {

Model readBinaryStl(const InputFile& file, const Progress& progress);
Model readTextStl(const InputFile& file, const Progress& progress);
Model readPly(const InputFile& file, const Progress& progress);
Model readObj(const InputFile& file, const Progress& progress);
Model readOff(const InputFile& file, const Progress& progress);
/// XYZ, PTS, ASC, CSV and TXT.
Model readTextCloud(const InputFile& file, const Progress& progress);
Model readPcd(const InputFile& file, const Progress& progress);
Model readLas(const InputFile& file, const Progress& progress);
Model readE57(const InputFile& file, const Progress& progress);
/// Plain or in gzip.
Model readVrml(const InputFile& file, const Progress& progress);
Model read3mf(const InputFile& file, const Progress& progress);
Model readAmf(const InputFile& file, const Progress& progress);

} // namespace partscope
