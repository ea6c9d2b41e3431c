#pragma once

#include "scene/unit.h"

#include <QStringList>

namespace partscope {

/// Opens the window on `files` and returns the exit status when it closes.
int runWindow(char* program, const QStringList& files, Unit assumedUnit);

} // namespace partscope
