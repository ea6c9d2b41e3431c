#include "app/option_values.h"

#include "camera/camera.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace partscope {
namespace {

std::optional<double> parseNumber(const QString& text) {
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace

std::optional<QString> anyText(const QString& text) {
    return text;
}

std::optional<glm::dvec3> parsePoint(const QString& text) {
    const QStringList parts = text.split(',');
    if (parts.size() != 3 ||
        !std::ranges::all_of(parts, [](const QString& part) { return parseNumber(part).has_value(); })) {
        return std::nullopt;
    }
    return glm::dvec3(*parseNumber(parts[0]), *parseNumber(parts[1]), *parseNumber(parts[2]));
}

std::optional<glm::dvec3> parseDirection(const QString& text) {
    const auto vector = parsePoint(text);
    const double length = vector ? glm::length(*vector) : 0;
    return length > 0 && std::isfinite(length) ? std::optional(*vector / length) : std::nullopt;
}

std::optional<double> parseLength(const QString& text) {
    const auto length = parseNumber(text);
    return length > 0 ? length : std::nullopt;
}

std::optional<QSize> parseSize(const QString& text) {
    const auto match = QRegularExpression("^(\\d{1,9})[xX×](\\d{1,9})$").match(text);
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    return size.isEmpty() ? std::nullopt : std::optional(size);
}

std::optional<QColor> parseColour(const QString& text) {
    const QColor colour = QColor::fromString(text);
    return colour.isValid() ? std::optional(colour) : std::nullopt;
}

std::optional<double> parseFieldOfView(const QString& text) {
    const auto degrees = parseNumber(text);
    return degrees >= narrowestFieldOfView && degrees <= widestFieldOfView ? degrees : std::nullopt;
}

} // namespace partscope
