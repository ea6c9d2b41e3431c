#pragma once

#include "io/open_scene.h"

#include <QJsonArray>
#include <QJsonObject>

namespace partscope {

/// A line on standard output.
void printResult(const QString& text);
void printResult(const QJsonObject& json);

/// A value as people read it.
QString textOf(const QJsonValue& value);

struct ResultRow {
    QString key;
    QString label;
    QJsonValue value;
    QString unit;
};

/// As one JSON object with the warnings in it, or as a table with the warnings on standard error.
void printResult(const std::vector<ResultRow>& rows, const QStringList& warnings, bool json);

/// A line on standard error.
void printMessage(const QString& text);
void printWarnings(const QStringList& warnings);

/// All that was skipped or repaired while the models were read.
QStringList warningsOf(const OpenedScene& opened);

/// Shows a percentage on standard error, if that is a terminal and the work is slow.
Progress terminalProgress();

} // namespace partscope
