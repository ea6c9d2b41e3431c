#include "io/common/gzip.h"

#include "io/common/messages.h"
#include "io/common/zip_archive.h"

#include <QFile>
#include <QFileInfo>
#include <zlib.h>

#include <memory>
#include <vector>

namespace partscope {

std::string gunzipped(const QString& path) {
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(QFile::encodeName(path).constData(), "rb"), gzclose);
    if (!file) {
        throw problems::notReadable();
    }
    const qint64 packed = QFileInfo(path).size();
    std::string text;
    std::vector<char> block(1 << 18);
    for (int count = 0; (count = gzread(file.get(), block.data(), static_cast<unsigned>(block.size()))) > 0;) {
        text.append(block.data(), count);
        checkExpansion(packed, text.size());
    }
    int status = Z_OK;
    gzerror(file.get(), &status);
    if (status != Z_OK) {
        throw status == Z_BUF_ERROR ? problems::cutShort() : problems::importerRefused(zError(status));
    }
    return text;
}

} // namespace partscope
