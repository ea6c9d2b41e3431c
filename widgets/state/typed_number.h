#pragma once

#include "scene/unit.h"

namespace partscope {

struct TypedNumber {
    double value = 0;
    /// Empty if it was understood.
    QString problem;
};

/// Reads `1.5`, `1,5`, `10/3` or `1 1/2`. In a field for lengths in `unit`, another unit may follow: `0.25 in`.
TypedNumber numberFrom(const QString& typed, std::optional<Unit> unit);

} // namespace partscope
