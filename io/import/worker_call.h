#pragma once

#include "geometry/progress.h"
#include "io/import/stream/protocol.h"

#include <QByteArray>
#include <QString>

namespace partscope {

/// Runs the worker `program` on a file and returns its encoded result, unchecked. Needs no event loop, and the worker
/// is gone when it returns. Its drafts go to `drafted`, in the same form. Throws a `FileError` with the cause alone, or
/// `Cancelled`.
QByteArray callWorker(const QString& program, const QString& path, const QString& format, const Progress& progress,
                      const Patience& patience = {}, const std::function<void(const QByteArray&)>& drafted = {});

} // namespace partscope
