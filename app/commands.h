#pragma once

#include "app/options.h"

namespace partscope {

// Each adds commands, whose arguments go to `input`, and whose verdict goes to `status`.

/// Those that describe one model or project.
void addAnalyses(CLI::App& program, CommandInput& input, ExitStatus& status);
/// `pmi` and `plan`.
void addPlanning(CLI::App& program, CommandInput& input);
/// `compare`, `check` and `report`.
void addInspections(CLI::App& program, CommandInput& input, ExitStatus& status);
/// `diff`, `repair`, `summary` and `pack`.
void addReviews(CLI::App& program, CommandInput& input, ExitStatus& status);
void addRender(CLI::App& program, CommandInput& input);
void addConvert(CLI::App& program, CommandInput& input);

/// `--describe` prints all commands and options as JSON and is not in the help. packaging/reference/ makes the man page
/// and the shells' completion from it.
void addDescribeFlag(CLI::App& program);

} // namespace partscope
