#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <glm/glm.hpp>

#include <functional>
#include <map>
#include <span>
#include <vector>

namespace partscope {

/// The content of a file that a model names. Throws a `FileError` if there is none.
using CompanionReader = std::function<QByteArray(const QString& reference)>;

/// The numbers behind a glTF file's accessors. All of it throws a `FileError` where the file contradicts itself.
class GltfData {
public:
    /// `binary` is the second chunk of a GLB file. Views that meshopt has compressed are unpacked.
    GltfData(const QJsonObject& root, QByteArray binary, CompanionReader companions);

    /// One after the other; a normalised integer is a fraction.
    [[nodiscard]] std::vector<double> numbersOf(const QJsonValue& accessor, std::size_t width);
    [[nodiscard]] bool holdsFloats(const QJsonValue& accessor) const;
    /// Returns the new accessor's number.
    int add(std::span<const double> numbers, std::size_t width);

    void writeTo(QJsonObject& root) const;

private:
    const QByteArray& buffer(int number);
    /// Makes a view of the added bytes.
    QJsonObject append(const QByteArray& bytes);
    std::vector<double> read(const QJsonValue& source, int type, bool normalised, std::size_t count, std::size_t width);

    QJsonArray accessors_;
    QJsonArray views_;
    QJsonArray buffers_;
    QByteArray binary_;
    CompanionReader companions_;
    /// By number. That after the file's own holds what is added.
    std::map<int, QByteArray> contents_;
};

} // namespace partscope
