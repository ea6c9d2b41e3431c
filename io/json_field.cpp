#include "io/json_field.h"

#include "io/file_error.h"

#include <QJsonObject>

#include <algorithm>

namespace partscope {

QJsonArray vectorToJson(const glm::dvec3& vector) {
    return {vector.x, vector.y, vector.z};
}

void JsonField::require(bool condition, Diagnostic rule) const {
    if (!condition) {
        rule = exists() ? rule : Diagnostic("project_missing_key", "the project's field “%1” is missing");
        rule.arguments.emplace(rule.arguments.begin(), place_.toStdString());
        throw FileError(std::move(rule));
    }
}

void JsonField::requireNoOtherKeys() const {
    for (const QString& key : keys()) {
        if (!askedFor_.contains(key)) {
            throw FileError(Diagnostic("project_unknown_key", "the project's field “%1” is not known")
                                .with(placeOf(key).toStdString()));
        }
    }
}

JsonField JsonField::operator[](const QString& key) const {
    askedFor_.insert(key);
    // Here, so that a required key in the wrong case is not just called missing.
    for (const QString& other : value_[key].isUndefined() ? keys() : QStringList()) {
        if (other.compare(key, Qt::CaseInsensitive) == 0) {
            throw FileError(Diagnostic("project_key_case", "the project's field “%1” is not known; write “%2”")
                                .with(placeOf(other).toStdString())
                                .with(key.toStdString()));
        }
    }
    return {value_[key], placeOf(key)};
}

QStringList JsonField::keys() const {
    require(!exists() || value_.isObject(),
            Diagnostic("project_not_an_object", "the project's field “%1” must be an object"));
    return value_.toObject().keys();
}

std::vector<JsonField> JsonField::items() const {
    require(!exists() || value_.isArray(), Diagnostic("project_not_a_list", "the project's field “%1” must be a list"));
    std::vector<JsonField> fields;
    for (const auto& item : value_.toArray()) {
        fields.emplace_back(item, place_ + '[' + QString::number(fields.size()) + ']');
    }
    return fields;
}

std::vector<JsonField> JsonField::items(std::size_t least, std::size_t most) const {
    std::vector<JsonField> fields = items();
    require(fields.size() >= least && fields.size() <= most,
            least == most ? Diagnostic("project_list_length", "the project's field “%1” must have %2 items").with(most)
                          : Diagnostic("project_list_length", "the project's field “%1” must have %2 to %3 items")
                                .with(least)
                                .with(most));
    return fields;
}

double JsonField::number() const {
    require(value_.isDouble(),
            Diagnostic("project_not_a_number", "the project's field “%1” must be a number, without quotes"));
    return value_.toDouble();
}

std::optional<double> JsonField::optionalNumber() const {
    return exists() ? std::optional(number()) : std::nullopt;
}

bool JsonField::flagOr(bool otherwise) const {
    require(!exists() || value_.isBool(),
            Diagnostic("project_not_a_flag", "the project's field “%1” must be true or false"));
    return value_.toBool(otherwise);
}

int JsonField::id(int least) const {
    constexpr int most = 999'999'999;
    require(value_.toInt(-1) >= least && value_.toInt() <= most,
            Diagnostic("project_not_an_id", "the project's field “%1” must be a whole number from %2 to %3")
                .with(least)
                .with(most));
    return value_.toInt();
}

int JsonField::newId(QSet<int>& taken, int least) const {
    require(!taken.contains(id(least)),
            Diagnostic("project_repeated_id", "the project's field “%1” must differ from the ids before it"));
    return *taken.insert(id(least));
}

QString JsonField::text() const {
    require(value_.isString(), Diagnostic("project_not_text", "the project's field “%1” must be text"));
    return value_.toString();
}

QSet<QString> JsonField::textSet() const {
    QSet<QString> texts;
    for (const JsonField& item : items()) {
        texts.insert(item.text());
    }
    return texts;
}

qsizetype JsonField::indexIn(const QStringList& names, Qt::CaseSensitivity sensitivity) const {
    const QString name = text();
    const auto found =
        std::ranges::find_if(names, [&](const QString& each) { return each.compare(name, sensitivity) == 0; });
    require(found != names.end(), Diagnostic("project_unknown_name", "the project's field “%1” must be one of: %2")
                                      .with(names.join(", ").toStdString()));
    return found - names.begin();
}

} // namespace partscope
