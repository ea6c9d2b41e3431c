#pragma once

#include "scene/inspection.h"

/// What is said about an alignment or an inspection, in the user's language.
namespace partscope {

/// Why it failed, or why it is not to be trusted. Empty if it is good.
QStringList concernsOf(const Alignment& alignment);
QString nameOf(Comparison::Method method);

/// Why no figure of it means anything: a poor fit, other units, or an actual that is not aligned. Empty if nothing
/// speaks against it. Most points may be as far off as the surface's tolerance allows.
QString objectionTo(const Inspection& inspection, double tolerance);

/// Its alignment's concerns, units that seem to differ, an actual that is not aligned, an open nominal: each once.
QStringList allWarningsOf(const Inspection& inspection);

/// One of those, for an inspection with `masked` places.
QString maskingWarning();

} // namespace partscope
