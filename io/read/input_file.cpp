#include "io/read/input_file.h"

#include "io/common/messages.h"
#include "platform/files.h"

#include <QFileInfo>

#include <algorithm>
#include <cerrno>

namespace partscope {

InputFile::InputFile(const QString& path) : file_(path) {
    const QFileInfo info(path);
    if (!info.exists()) {
        throw FileError(Diagnostic("no_such_file", "There is no such file."));
    }
    if (!info.isFile()) {
        throw info.isDir() ? FileError(Diagnostic("is_a_folder", "This is a folder, not a file."))
                           : problems::notRegular();
    }
    if (!file_.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw FileError(systemError(file_.errorString()));
    }
    size_ = file_.size();
}

void InputFile::read(std::uint64_t offset, std::span<char> bytes) const {
    requireRecords(offset, bytes.size(), 1);
    while (!bytes.empty()) {
        const std::ptrdiff_t count = platform::readAt(file_.handle(), offset, bytes);
        if (count > 0) {
            offset += count;
            bytes = bytes.subspan(count);
        } else if (count == 0) {
            throw FileError(Diagnostic("changed_while_read", "The file changed while it was being read."));
        } else {
            throw FileError(systemError(qt_error_string(errno)));
        }
    }
}

std::string InputFile::readUpTo(std::uint64_t offset, std::size_t count) const {
    offset = std::min(offset, size_);
    std::string bytes(std::min<std::uint64_t>(count, size_ - offset), '\0');
    read(offset, bytes);
    return bytes;
}

void InputFile::requireRecords(std::uint64_t offset, std::uint64_t count, std::uint64_t recordSize) const {
    if (offset > size_ || (recordSize > 0 && count > (size_ - offset) / recordSize)) {
        throw problems::cutShort();
    }
}

bool InputFile::hasDataAfter(std::uint64_t offset) const {
    return std::ranges::any_of(readUpTo(offset, 1 << 16), [](unsigned char byte) { return byte > ' '; });
}

} // namespace partscope
