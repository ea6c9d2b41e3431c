#pragma once

#include "app/command.h"

namespace partscope {

struct CompareOptions {
    enum class Align { None, Best };

    QString nominal;
    Align align = Align::None;
    std::optional<double> tolerance;
    /// Points further off than this are left out.
    std::optional<double> limit;
    QString report;
};

/// Measures how far the points of `input` lie from the nominal; the check fails if one is outside the tolerance.
ExitStatus runCompare(const CommandInput& input, const CompareOptions& options);

} // namespace partscope
