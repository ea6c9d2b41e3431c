#include "report/rows/csv.h"

#include "io/output_file.h"
#include "report/text/number_text.h"

#include <cmath>

namespace partscope {

Csv& Csv::cell(const QString& cell) {
    if (std::exchange(rowHasBegun_, true)) {
        content_ += separator_;
    }
    // A spreadsheet may split at the separator of its own locale too.
    const bool quoted = std::ranges::any_of(
        cell, [&](QChar each) { return each == separator_ || QStringView(u"\",;\t\r\n").contains(each); });
    content_ += quoted ? '"' + QString(cell).replace('"', "\"\"") + '"' : cell;
    return *this;
}

Csv& Csv::text(const QString& text) {
    const QString trimmed = text.trimmed();
    const bool formula = !trimmed.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(trimmed.front());
    return cell(formula ? '\'' + text : text);
}

Csv& Csv::number(const std::optional<double>& value, double divisor) {
    if (!value || !std::isfinite(*value)) {
        return cell({});
    }
    const double shown = *value / divisor;
    const int whole = shown == 0 ? 1 : static_cast<int>(std::floor(std::log10(std::abs(shown)))) + 1;
    return cell(whole > 15 ? QString::number(shown, 'g', 10) : shortText(shown, std::clamp(10 - whole, 4, 12)));
}

Csv& Csv::endRow() {
    content_ += "\r\n";
    rowHasBegun_ = false;
    return *this;
}

Csv& Csv::row(const QStringList& texts) {
    for (const QString& each : texts) {
        text(each);
    }
    return endRow();
}

void writeCsv(const QString& path, const QString& text) {
    replaceFile(path, "\xef\xbb\xbf" + text.toUtf8());
}

} // namespace partscope
