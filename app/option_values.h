#pragma once

#include <QColor>
#include <QSize>
#include <QString>

#include <glm/glm.hpp>

#include <optional>

/// Each gives nothing for a text that is not of its form. Numbers are finite, and have a point in every locale.
namespace partscope {

std::optional<QString> anyText(const QString& text);
/// "x,y,z".
std::optional<glm::dvec3> parsePoint(const QString& text);
/// The same, made one long.
std::optional<glm::dvec3> parseDirection(const QString& text);
/// Above zero.
std::optional<double> parseLength(const QString& text);
/// "WxH", in pixels.
std::optional<QSize> parseSize(const QString& text);
std::optional<QColor> parseColour(const QString& text);
/// In degrees, within what a camera allows.
std::optional<double> parseFieldOfView(const QString& text);

} // namespace partscope
