#pragma once

#include "app/command.h"

#include <QStringList>

namespace partscope {

struct CheckOptions {
    /// Without any, the project's own actual is checked.
    QStringList actuals;
    QString report;
    /// Whether the input's unit was asked for, and so replaces that of the project's actual.
    bool unitGiven = false;
};

/// Repeats a project's alignment and checks on each file. It is an error if one cannot be read, but only at the end.
ExitStatus runCheck(const CommandInput& input, const CheckOptions& options);

} // namespace partscope
