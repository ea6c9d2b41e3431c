#pragma once

#include "render/annotation/control_frame.h"
#include "report/text/number_format.h"

#include <QJsonArray>
#include <QJsonObject>

namespace partscope {

/// One figure, for scripts and for people.
struct Value {
    /// In millimetres and degrees; null if there is none.
    QJsonValue json;
    /// With its unit, in the user's language; empty if it is not shown.
    QString text;
    /// For spreadsheets: the unit that is shown, and how much of `json` one of it is.
    QString unit;
    double scale = 1;
};

struct Row {
    /// Empty if it is only for people.
    QString key;
    /// Empty if it is only for scripts.
    QString label;
    Value value;

    [[nodiscard]] bool isShown() const { return !label.isEmpty() && !value.text.isEmpty(); }
};

struct Cell {
    QString text;
    /// A smaller line below.
    QString detail;
    Verdict verdict = Verdict::None;
    /// On a sheet, it is drawn instead of the text.
    std::optional<ControlFrame> frame;
};

struct Table {
    struct Column {
        QString heading;
        /// Of the table's width, on a sheet.
        int percent = 0;
        bool numbers = false;
    };

    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows;

    [[nodiscard]] bool hasHeadings() const {
        return !std::ranges::all_of(columns, &QString::isEmpty, &Column::heading);
    }
};

/// All that is said of a result. Panel, terminal, JSON, CSV and sheet only lay it out.
struct Summary {
    Verdict verdict = Verdict::None;
    QString headline;
    std::vector<Row> rows;
    /// For people; scripts have the same in one of the rows.
    Table table;
    Diagnostics warnings;
};

Value countValue(std::size_t count);
Value fractionValue(const std::optional<double>& fraction, QString (*text)(double) = percentText);
Value figureValue(Quantity quantity, const std::optional<double>& figure, const NumberFormat& format,
                  bool approximate = false);
Value volumeValue(const std::optional<double>& volume, const NumberFormat& format, bool approximate = false);
Value pointValue(const std::optional<glm::dvec3>& point, const NumberFormat& format);
Value directionValue(const std::optional<glm::dvec3>& direction);

/// A row that is only for people.
inline Row textRow(const QString& label, const QString& text) {
    return {{}, label, {.text = text}};
}

/// Each is null where there is none.
QJsonValue jsonOf(const std::optional<double>& number);
QJsonValue jsonOf(const std::optional<glm::dvec3>& vector);
QJsonValue jsonOf(Verdict verdict);

/// The rows that have a key.
QJsonObject jsonOf(const std::vector<Row>& rows);

/// The code, arguments, causes, file and text of each.
QJsonArray jsonOf(const Diagnostics& diagnostics);

/// Its rows, any `verdict`, and its warnings: as texts in `warnings`, and in full in `diagnostics`.
QJsonObject jsonOf(const Summary& summary);

} // namespace partscope
