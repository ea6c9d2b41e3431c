#pragma once

#include "scene/unit.h"

#include <QStringList>

#include <variant>

namespace partscope {

struct WindowRequest {
    QStringList files;
    Unit unit = Unit::Millimetre;
};

/// Runs a command and returns its exit status, or returns the request for a window if there is no command.
std::variant<int, WindowRequest> runCommand(int argc, char** argv);

} // namespace partscope
