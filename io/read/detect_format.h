#pragma once

#include "geometry/progress.h"
#include "io/read/input_file.h"
#include "scene/model.h"

namespace partscope {

struct DetectedFormat {
    /// The usual extension of what the file really is.
    QString name;
    /// Null for a format that `importModel` reads.
    Model (*read)(const InputFile&, const Progress&) = nullptr;
};

/// Goes by the content, and by the extension where the content has no signature. `imported` lists the extensions that
/// `importModel` takes. Throws a `FileError` that says what the file is instead of a model.
DetectedFormat detectFormat(const InputFile& file, const QStringList& imported);

/// The extensions of our own readers' formats.
QStringList ownExtensions();

} // namespace partscope
