#pragma once

#include "features/holes/holes.h"
#include "scene/reading.h"
#include "scene/unit.h"

namespace partscope {

/// A heading and a row for each dimension, with `readings[i]` that of `dimensions[i]`. Tabs suit the clipboard.
QString dimensionsAsCsv(const QList<Dimension>& dimensions, std::span<const Reading> readings, Unit unit,
                        QChar separator = ',');

QString holesAsCsv(std::span<const Hole> holes, Unit unit, QChar separator = ',');

} // namespace partscope
