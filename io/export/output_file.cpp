#include "io/export/output_file.h"

#include "io/file_error.h"

#include <QFileInfo>

#include <charconv>

namespace partscope {
namespace {

template <typename... Arguments>
OutputFile& print(OutputFile& out, Arguments... arguments) {
    std::array<char, 32> text{};
    return out << std::string_view(text.data(),
                                   std::to_chars(text.data(), text.data() + text.size(), arguments...).ptr);
}

} // namespace

OutputFile::OutputFile(const QString& path) : file_(path) {
    if (const QFileInfo info(path); info.exists() && !info.isFile()) {
        throw FileError(Export::tr("This is not a regular file."));
    }
    if (!file_.open(QIODevice::WriteOnly)) {
        throw FileError(file_.errorString());
    }
}

OutputFile& OutputFile::operator<<(std::string_view text) {
    buffer_ += text;
    if (buffer_.size() >= 1 << 18) {
        flush();
    }
    return *this;
}

OutputFile& OutputFile::operator<<(std::size_t number) {
    return print(*this, number);
}

OutputFile& OutputFile::operator<<(float number) {
    return print(*this, number);
}

OutputFile& OutputFile::operator<<(double number) {
    return print(*this, number, std::chars_format::general, 15);
}

OutputFile& OutputFile::operator<<(const glm::dvec3& point) {
    for (int axis = 0; axis < 3; ++axis) {
        (*this << " ").coordinate(point[axis]);
    }
    return *this;
}

void OutputFile::flush() {
    if (file_.write(buffer_.data(), std::ssize(buffer_)) != std::ssize(buffer_)) {
        throw FileError(file_.errorString());
    }
    buffer_.clear();
}

void OutputFile::commit() {
    flush();
    if (!file_.commit()) {
        throw FileError(file_.errorString());
    }
}

} // namespace partscope
