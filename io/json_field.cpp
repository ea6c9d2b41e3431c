#include "io/json_field.h"

#include "io/file_error.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace partscope {

QJsonArray vectorToJson(const glm::dvec3& vector) {
    return {vector.x, vector.y, vector.z};
}

void JsonField::require(bool condition) const {
    if (!condition) {
        throw FileError(
            QCoreApplication::translate("Project", "the project's field “%1” is missing or not valid").arg(place_));
    }
}

JsonField JsonField::operator[](const QString& key) const {
    return {value_[key], place_.isEmpty() ? key : place_ + '.' + key};
}

QStringList JsonField::keys() const {
    require(!exists() || value_.isObject());
    return value_.toObject().keys();
}

std::vector<JsonField> JsonField::items() const {
    require(!exists() || value_.isArray());
    std::vector<JsonField> fields;
    for (const auto& item : value_.toArray()) {
        fields.emplace_back(item, place_ + '[' + QString::number(fields.size()) + ']');
    }
    return fields;
}

double JsonField::number() const {
    require(value_.isDouble());
    return value_.toDouble();
}

std::optional<double> JsonField::optionalNumber() const {
    return exists() ? std::optional(number()) : std::nullopt;
}

int JsonField::id(int least) const {
    require(value_.toInt(-1) >= least && value_.toInt() < 1'000'000'000);
    return value_.toInt();
}

QString JsonField::text() const {
    require(value_.isString());
    return value_.toString();
}

QSet<QString> JsonField::textSet() const {
    QSet<QString> texts;
    for (const JsonField& item : items()) {
        texts.insert(item.text());
    }
    return texts;
}

} // namespace partscope
