#pragma once

#include "geometry/progress.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <vector>

namespace partscope {

/// A line on standard output.
void printResult(const QString& text);
void printResult(const QJsonObject& json);

/// A value as people read it.
QString textOf(const QJsonValue& value);

/// With spaces after it, to fill at least this many places in a terminal.
QString padded(const QString& text, qsizetype places);

/// Where the values of result rows begin.
inline constexpr int labelPlaces = 22;

struct ResultRow {
    QString key;
    QString label;
    QJsonValue value;
    QString unit;
};

/// As one JSON object with the warnings in it, or as a table with the warnings on standard error.
void printResult(const std::vector<ResultRow>& rows, const QStringList& warnings, bool json);

/// In columns as wide as their widest cells. All rows have as many cells as the first.
void printTable(const std::vector<QStringList>& rows);

/// A line on standard error.
void printMessage(const QString& text);
void printWarnings(const QStringList& warnings);

/// Shows a percentage on standard error, if that is a terminal and the work is slow.
Progress terminalProgress();

} // namespace partscope
