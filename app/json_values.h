#pragma once

#include <QJsonArray>
#include <QJsonValue>

#include <glm/glm.hpp>

#include <optional>

namespace partscope {

inline QJsonValue toJson(double number) {
    return number;
}

inline QJsonValue toJson(std::size_t count) {
    return static_cast<qint64>(count);
}

/// Null if it is empty.
inline QJsonValue toJson(const QString& text) {
    return text.isEmpty() ? QJsonValue() : text;
}

inline QJsonValue toJson(const glm::dvec3& vector) {
    return QJsonArray{vector.x, vector.y, vector.z};
}

/// Null if there is none.
template <typename Value>
QJsonValue toJson(const std::optional<Value>& value) {
    return value ? toJson(*value) : QJsonValue();
}

} // namespace partscope
