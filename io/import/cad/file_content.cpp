#include "io/import/cad/file_content.h"

#include "io/common/messages.h"
#include "io/common/zip_archive.h"
#include "io/file_error.h"
#include "io/import/import_text.h"

#include <QFile>
#include <QFileInfo>

#include <zlib.h>

#include <memory>
#include <vector>

namespace partscope::cad {
namespace {

std::string fromGzip(const QString& path) {
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(QFile::encodeName(path).constData(), "rb"), gzclose);
    if (!file) {
        throw FileError(ImportText::notReadable());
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
        throw FileError(status == Z_BUF_ERROR ? ImportText::cutShort() : ImportText::damaged(zError(status)));
    }
    return text;
}

QStringList stepEntries(const QStringList& all) {
    QStringList names;
    for (const QString& name : all) {
        if (all.size() == 1 || QStringList{"stp", "step", "p21"}.contains(QFileInfo(name).suffix().toLower())) {
            // ISO 10303-21 gives the root of an archive this name.
            names.insert(name == "ISO-10303.p21" ? 0 : names.size(), name);
        }
    }
    return names;
}

std::string fromZip(const QString& path, QStringList& warnings) {
    ZipArchive archive(path);
    const QStringList names = stepEntries(archive.names());
    if (names.isEmpty()) {
        throw FileError(ImportText::tr("The archive holds no STEP file."));
    }
    if (names.size() > 1) {
        warnings << ImportText::partlyRead(shortList(names.mid(1)));
    }
    return archive.read(names.front(), {});
}

} // namespace

std::string fileContent(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError(ImportText::notReadable());
    }
    return file.readAll().toStdString();
}

std::string unpackedStep(const QString& path, QStringList& warnings) {
    QFile file(path);
    const bool isZip = file.open(QIODevice::ReadOnly) && file.read(2) == "PK";
    return isZip ? fromZip(path, warnings) : fromGzip(path);
}

} // namespace partscope::cad
