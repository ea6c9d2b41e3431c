#include "widgets/state/typed_number.h"

#include "widgets/state/messages.h"

#include <muParser.h>

#include <QLocale>
#include <QRegularExpression>

namespace partscope {
namespace {

std::optional<double> evaluated(const QString& expression) {
    try {
        mu::Parser parser;
        parser.SetExpr(expression.toStdString());
        const double value = parser.Eval();
        return std::isfinite(value) ? std::optional(value) : std::nullopt;
    } catch (const mu::ParserError&) {
        return std::nullopt;
    }
}

} // namespace

TypedNumber numberFrom(const QString& typed, std::optional<Unit> unit) {
    static const QRegularExpression ending(R"re(\s*(um|mm|cm|m|inch(?:es)?|in|"|ft|'|°|deg)$)re");
    static const QRegularExpression thousands(R"((?<![\d.,])[1-9]\d{0,2},\d{3}(?!\d))");
    static const QRegularExpression mixedFraction(R"((?<![\d./])(\d+) +(\d+/\d+))");
    // As on an inch drawing, where it is no subtraction.
    static const QRegularExpression hyphenatedFraction(R"(^(\d+)-(\d+/\d+)$)");
    static const QRegularExpression arithmetic(R"(^[-+*/(). \de]+$)");

    QString text = typed.normalized(QString::NormalizationForm_KC).toLower().trimmed();
    text.replace(u'−', '-')
        .replace(u'×', '*')
        .replace(u'\u2044', '/')
        .replace(u'μ', 'u')
        .replace(u'。', '.')
        .remove(u'±');
    if (QLocale::system().decimalPoint() != "," && text.contains(thousands)) {
        return {0, Ui::tr("“%1” could mean two numbers. Type it with a point, or without the comma.").arg(typed)};
    }
    const QString suffix = ending.match(text).captured(1);
    const auto typedUnit = unitWithSymbol(QString(suffix).replace('"', "in").replace('\'', "ft").left(2));
    if (!suffix.isEmpty() && typedUnit.has_value() != unit.has_value()) {
        return {0, Ui::tr("The unit of “%1” does not fit this field.").arg(typed)};
    }
    text.remove(ending).replace(',', '.');
    if (typedUnit.value_or(unit.value_or(Unit::Millimetre)) == Unit::Inch) {
        text.replace(hyphenatedFraction, R"(\1 \2)");
    }
    // "1½" has become "11/2".
    const bool garbled = typed.contains(QRegularExpression("\\d[¼-¾⅐-⅞]"));
    const auto value =
        text.contains(arithmetic) && !garbled ? evaluated(text.replace(mixedFraction, R"((\1+\2))")) : std::nullopt;
    if (!value) {
        return {0, Ui::tr("“%1” is not a number.").arg(typed)};
    }
    return {typedUnit && typedUnit != unit ? *value * millimetresPer(*typedUnit) / millimetresPer(*unit) : *value};
}

} // namespace partscope
