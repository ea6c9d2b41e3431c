#pragma once

#include <QByteArray>
#include <QSaveFile>
#include <QString>
#include <QtEndian>

#include <glm/glm.hpp>

#include <array>
#include <string>

namespace partscope {

/// A file that takes the place of the old one only on `commit`. Failures throw a `FileError` with the cause alone.
class OutputFile {
public:
    explicit OutputFile(const QString& path);

    [[nodiscard]] QString path() const { return file_.fileName(); }

    OutputFile& operator<<(std::string_view text);
    OutputFile& operator<<(std::size_t number);
    /// The fewest digits that give the same float back.
    OutputFile& operator<<(float number);
    /// Fifteen significant digits.
    OutputFile& operator<<(double number);

    /// Writes coordinates as text from here on with the digits of doubles, not of floats.
    void keepAllDigits() { allDigits_ = true; }
    OutputFile& coordinate(double value) { return allDigits_ ? *this << value : *this << static_cast<float>(value); }
    /// With a space before each coordinate.
    OutputFile& operator<<(const glm::dvec3& point);

    /// In little-endian binary.
    template <typename... Numbers>
    void put(Numbers... numbers) {
        (putOne(numbers), ...);
    }

    void commit();

private:
    template <typename Number>
    void putOne(Number number) {
        std::array<char, sizeof number> bytes{};
        qToLittleEndian(number, bytes.data());
        *this << std::string_view(bytes.data(), bytes.size());
    }

    void flush();

    QSaveFile file_;
    std::string buffer_;
    bool allDigits_ = false;
};

/// Gives the file this content whole, or leaves it as it was and throws a `FileError` that names it.
void replaceFile(const QString& path, const QByteArray& content);

/// Throws the `FileError` that `replaceFile` would on opening `path`, and leaves nothing behind.
void requireWritable(const QString& path);

} // namespace partscope
