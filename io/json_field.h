#pragma once

#include "geometry/diagnostic.h"

#include <QJsonArray>
#include <QSet>
#include <glm/glm.hpp>

#include <optional>
#include <vector>

namespace partscope {

QJsonArray vectorToJson(const glm::dvec3& vector);

template <typename List, typename Convert>
QJsonArray listToJson(const List& list, const Convert& convert) {
    QJsonArray json;
    for (const auto& item : list) {
        json.append(convert(item));
    }
    return json;
}

/// A project's JSON value that knows where it is, so that a wrong one can be named in a `FileError`. A missing list or
/// object is an empty one, and null is the same as missing.
class JsonField {
public:
    JsonField(QJsonValue value, QString place) : value_(std::move(value)), place_(std::move(place)) {}

    /// The rule's %1 is this field's place, and its own arguments follow.
    void require(bool condition, Diagnostic rule) const;
    /// Refuses a key that this object has not been asked for: a misspelt one must not pass for one that was left out.
    void requireNoOtherKeys() const;
    [[nodiscard]] bool exists() const { return !value_.isUndefined() && !value_.isNull(); }

    [[nodiscard]] bool isObject() const { return value_.isObject(); }
    [[nodiscard]] bool isText() const { return value_.isString(); }
    [[nodiscard]] bool isList() const { return value_.isArray(); }
    JsonField operator[](const QString& key) const;
    /// Of an object whose keys are data.
    [[nodiscard]] QStringList keys() const;
    [[nodiscard]] std::vector<JsonField> items() const;
    [[nodiscard]] std::vector<JsonField> items(std::size_t least, std::size_t most) const;

    [[nodiscard]] double number() const;
    [[nodiscard]] std::optional<double> optionalNumber() const;
    [[nodiscard]] bool flagOr(bool otherwise) const;
    /// A whole number from `least` up.
    [[nodiscard]] int id(int least = 1) const;
    /// The same, if it is not among the `taken` ones, which it joins.
    [[nodiscard]] int newId(QSet<int>& taken, int least) const;
    [[nodiscard]] QString text() const;
    [[nodiscard]] QString textOrEmpty() const { return exists() ? text() : QString(); }
    [[nodiscard]] QSet<QString> textSet() const;

    template <typename Enum>
    [[nodiscard]] Enum oneOf(const QStringList& names, Qt::CaseSensitivity sensitivity = Qt::CaseSensitive) const {
        return static_cast<Enum>(indexIn(names, sensitivity));
    }

    template <int count>
    [[nodiscard]] glm::vec<count, double> numbers() const {
        const std::vector<JsonField> fields = items(count, count);
        glm::vec<count, double> vector(0);
        for (int i = 0; i < count; ++i) {
            vector[i] = fields[i].number();
        }
        return vector;
    }

private:
    [[nodiscard]] QString placeOf(const QString& key) const {
        return (place_.isEmpty() ? place_ : place_ + '.') + (key.isEmpty() ? "\"\"" : key);
    }
    [[nodiscard]] qsizetype indexIn(const QStringList& names, Qt::CaseSensitivity sensitivity) const;

    QJsonValue value_;
    QString place_;
    mutable QSet<QString> askedFor_;
};

} // namespace partscope
