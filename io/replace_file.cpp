#include "io/replace_file.h"

#include "io/export/output_file.h"
#include "io/file_error.h"

namespace partscope {

void replaceFile(const QString& path, const QByteArray& content) {
    namingFile(path, [&] {
        OutputFile file(path);
        file << std::string_view(content.constData(), content.size());
        file.commit();
    });
}

} // namespace partscope
