#pragma once

#include "scene/unit.h"

#include <QString>

namespace partscope {

enum ExitStatus { Done = 0, CheckFailed = 1, Failed = 2 };

/// What every command is given.
struct CommandInput {
    QString file;
    /// Of a file that declares none.
    Unit unit = Unit::Millimetre;
    bool json = false;
};

} // namespace partscope
