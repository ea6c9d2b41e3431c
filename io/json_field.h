#pragma once

#include <QJsonArray>
#include <QSet>

#include <glm/glm.hpp>

#include <optional>
#include <vector>

namespace partscope {

QJsonArray vectorToJson(const glm::dvec3& vector);

/// A project's JSON value that knows where it is, so that a wrong one can be named in a `FileError`. A missing list or
/// object is an empty one.
class JsonField {
public:
    JsonField(QJsonValue value, QString place) : value_(std::move(value)), place_(std::move(place)) {}

    void require(bool condition) const;

    [[nodiscard]] bool exists() const { return !value_.isUndefined() && !value_.isNull(); }
    JsonField operator[](const QString& key) const;
    [[nodiscard]] QStringList keys() const;
    [[nodiscard]] std::vector<JsonField> items() const;

    [[nodiscard]] double number() const;
    [[nodiscard]] std::optional<double> optionalNumber() const;
    /// A whole number from `least` up.
    [[nodiscard]] int id(int least = 1) const;
    [[nodiscard]] QString text() const;
    [[nodiscard]] QSet<QString> textSet() const;

    template <typename Enum>
    [[nodiscard]] Enum oneOf(const QStringList& names) const {
        require(names.contains(text()));
        return static_cast<Enum>(names.indexOf(text()));
    }

    template <int count>
    [[nodiscard]] glm::vec<count, double> numbers() const {
        const std::vector<JsonField> fields = items();
        require(fields.size() == count);
        glm::vec<count, double> vector(0);
        for (int i = 0; i < count; ++i) {
            vector[i] = fields[i].number();
        }
        return vector;
    }

private:
    QJsonValue value_;
    QString place_;
};

} // namespace partscope
