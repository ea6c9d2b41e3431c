#include "report/rows/summary.h"

#include "translations/diagnostic_text.h"

namespace partscope {

Value countValue(std::size_t count) {
    return {static_cast<qint64>(count), countText(count)};
}

Value fractionValue(const std::optional<double>& fraction, QString (*text)(double)) {
    return {jsonOf(fraction), fraction ? text(*fraction) : QString(), "%", 0.01};
}

Value figureValue(Quantity quantity, const std::optional<double>& figure, const NumberFormat& format,
                  bool approximate) {
    return {jsonOf(figure), figure ? format.figure({quantity, *figure, approximate}) : QString(),
            format.symbol(quantity), format.scale(quantity)};
}

Value volumeValue(const std::optional<double>& volume, const NumberFormat& format, bool approximate) {
    const double scale = std::pow(format.scale(), 3);
    const QString unit = format.symbol() + "³";
    return {jsonOf(volume), volume ? roughly(approximate, sixDigitText(*volume / scale) + ' ' + unit) : QString(), unit,
            scale};
}

Value pointValue(const std::optional<glm::dvec3>& point, const NumberFormat& format) {
    return {jsonOf(point), point ? format.point(*point) : QString()};
}

Value directionValue(const std::optional<glm::dvec3>& direction) {
    return {jsonOf(direction), direction ? directionText(*direction) : QString()};
}

QJsonValue jsonOf(const std::optional<double>& number) {
    return number ? *number : QJsonValue();
}

QJsonValue jsonOf(const std::optional<glm::dvec3>& vector) {
    return vector ? QJsonArray{vector->x, vector->y, vector->z} : QJsonValue();
}

QJsonValue jsonOf(Verdict verdict) {
    return std::array<QJsonValue, 4>{QJsonValue(), "pass", "fail", "not_measured"}[static_cast<int>(verdict)];
}

QJsonObject jsonOf(const std::vector<Row>& rows) {
    QJsonObject json;
    for (const Row& row : rows) {
        if (!row.key.isEmpty()) {
            json[row.key] = row.value.json;
        }
    }
    return json;
}

QJsonArray jsonOf(const Diagnostics& diagnostics) {
    QJsonArray all;
    for (const Diagnostic& diagnostic : diagnostics) {
        QJsonArray arguments;
        for (const Diagnostic::Argument& argument : diagnostic.arguments) {
            const auto* text = std::get_if<std::string>(&argument);
            arguments.append(text ? QJsonValue(QString::fromStdString(*text)) : std::get<double>(argument));
        }
        all.append(
            QJsonObject{{"code", QString::fromStdString(diagnostic.code)},
                        {"arguments", arguments},
                        {"causes", jsonOf(diagnostic.causes)},
                        {"file", diagnostic.file.empty() ? QJsonValue() : QString::fromStdString(diagnostic.file)},
                        {"text", textOf(diagnostic)}});
    }
    return all;
}

QJsonObject jsonOf(const Summary& summary) {
    QJsonObject json = jsonOf(summary.rows);
    if (summary.verdict != Verdict::None && !json.contains("verdict")) {
        json["verdict"] = jsonOf(summary.verdict);
    }
    json["warnings"] = QJsonArray::fromStringList(textsOf(summary.warnings));
    json["diagnostics"] = jsonOf(summary.warnings);
    return json;
}

} // namespace partscope
