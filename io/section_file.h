#pragma once

#include "geometry/slice/section.h"

#include <QString>

namespace partscope {

/// Throws a `FileError` unless the path ends in .svg or .dxf.
void requireSectionPath(const QString& path);

/// A drawing of the outlines at true scale, in millimetres, written whole or not at all. Throws `FileError`.
void writeSection(const Section& section, const QString& path);

} // namespace partscope
