#pragma once

#include "geometry/diagnostic.h"

#include <QStringList>

namespace partscope {

/// In the language now spoken, after the name of its file if it has one.
QString textOf(const Diagnostic& diagnostic);
QStringList textsOf(const Diagnostics& diagnostics);

} // namespace partscope
