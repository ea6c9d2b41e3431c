#pragma once

#include "translations/diagnostic_text.h"

#include <new>

namespace partscope {

/// Why a file cannot be read or written.
class FileError : public Refusal {
public:
    explicit FileError(Diagnostic why) : Refusal(std::move(why)) {}
    FileError(const QString& path, Diagnostic why) : Refusal(std::move(why)) { diagnostic.file = path.toStdString(); }

    [[nodiscard]] QString message() const { return textOf(diagnostic); }
};

/// A failure in the words of the operating system or a library.
inline Diagnostic systemError(const QString& reason) {
    return Diagnostic("system_error", "%1").with(reason.toStdString());
}

/// The result of `work`. A `FileError` from it, or a lack of memory, comes out as one that names `path`.
template <typename Work>
auto namingFile(const QString& path, const Work& work) {
    try {
        return work();
    } catch (const FileError& error) {
        throw FileError(path, error.diagnostic);
    } catch (const std::bad_alloc&) {
        throw FileError(path, Diagnostic("out_of_memory", "There is not enough memory for this file."));
    }
}

} // namespace partscope
