#include "io/replace_file.h"

#include "io/export/output_file.h"
#include "io/file_error.h"

namespace partscope {

void replaceFile(const QString& path, const QByteArray& content) {
    try {
        OutputFile file(path);
        file << std::string_view(content.constData(), content.size());
        file.commit();
    } catch (const FileError& error) {
        throw FileError(path, error.message());
    }
}

} // namespace partscope
