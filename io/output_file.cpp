#include "io/output_file.h"

#include "io/common/messages.h"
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
        throw problems::notRegular();
    }
    // Qt does not tell why writing out a buffer of its own failed.
    if (!file_.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        throw FileError(systemError(file_.errorString()));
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
    // A write that is cut short has no error: the next one gives the cause.
    for (std::string_view rest = buffer_; !rest.empty();) {
        const qint64 written = file_.write(rest.data(), std::ssize(rest));
        if (written <= 0) {
            throw FileError(systemError(file_.errorString()));
        }
        rest.remove_prefix(written);
    }
    buffer_.clear();
}

void OutputFile::commit() {
    flush();
    if (!file_.commit()) {
        throw FileError(systemError(file_.errorString()));
    }
}

void replaceFile(const QString& path, const QByteArray& content) {
    namingFile(path, [&] {
        OutputFile file(path);
        file << std::string_view(content.constData(), content.size());
        file.commit();
    });
}

void requireWritable(const QString& path) {
    namingFile(path, [&] { const OutputFile neverCommitted(path); });
}

} // namespace partscope
