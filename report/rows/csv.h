#pragma once

#include <QStringList>

#include <optional>

namespace partscope {

/// Builds a table as RFC 4180 describes it, cell by cell.
class Csv {
public:
    explicit Csv(QChar separator = ',') : separator_(separator) {}

    /// What a spreadsheet would run as a formula gets an apostrophe in front, and so stays text.
    Csv& text(const QString& text);
    /// With a point whatever the locale, and about ten significant digits. Empty for none.
    Csv& number(const std::optional<double>& value, double divisor = 1);
    Csv& endRow();
    Csv& row(const QStringList& texts);

    [[nodiscard]] const QString& content() const { return content_; }

private:
    Csv& cell(const QString& cell);

    QChar separator_;
    QString content_;
    bool rowHasBegun_ = false;
};

/// In UTF-8, with the mark that spreadsheets need to see that. Whole or not at all; throws `FileError`.
void writeCsv(const QString& path, const QString& text);

} // namespace partscope
