#pragma once

#include "geometry/progress.h"
#include "report/rows/summary.h"

namespace partscope {

/// A line on standard output. Throws `Refusal` if it cannot be written.
void printResult(const QString& text);
void printResult(const QJsonObject& json);

/// As one JSON object, or as lines for people with the warnings on standard error.
void printResult(const Summary& summary, bool json);

/// Throws `Refusal` unless all that was printed so far has arrived.
void requireResultsWritten();

/// A line on standard error.
void printMessage(const QString& text);

/// Shows a percentage on standard error, if that is a terminal and the work is slow.
Progress terminalProgress();

} // namespace partscope
