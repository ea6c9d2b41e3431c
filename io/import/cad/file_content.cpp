#include "io/import/cad/file_content.h"

#include "io/file_error.h"
#include "io/import/import_text.h"

#include <QFile>
#include <QFileInfo>

#include <zip.h>
#include <zlib.h>

#include <memory>
#include <vector>

namespace partscope::cad {
namespace {

/// Calls `read(buffer, size)` until it gives no more bytes.
template <typename Read>
std::string unpack(const QString& path, const Read& read) {
    // Real STEP text packs about 5 to 1.
    const auto most = static_cast<std::size_t>((64 << 20) + 50 * QFileInfo(path).size());
    std::string text;
    std::vector<char> block(1 << 18);
    for (std::int64_t count = 0; (count = read(block.data(), static_cast<unsigned>(block.size()))) > 0;) {
        text.append(block.data(), count);
        if (text.size() > most) {
            throw FileError(ImportText::tr("The archive expands to far more than a model of its size does."));
        }
    }
    return text;
}

std::string fromGzip(const QString& path) {
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(QFile::encodeName(path).constData(), "rb"), gzclose);
    if (!file) {
        throw FileError(ImportText::notReadable());
    }
    std::string text = unpack(path, [&](char* buffer, unsigned size) { return gzread(file.get(), buffer, size); });
    int status = Z_OK;
    gzerror(file.get(), &status);
    if (status != Z_OK) {
        throw FileError(status == Z_BUF_ERROR ? ImportText::cutShort() : ImportText::damaged(zError(status)));
    }
    return text;
}

QStringList stepEntries(zip_t* archive) {
    QStringList names;
    const zip_int64_t count = zip_get_num_entries(archive, 0);
    for (zip_int64_t index = 0; index < count; ++index) {
        const QString name = QString::fromUtf8(zip_get_name(archive, index, 0));
        const bool isStep = QStringList{"stp", "step", "p21"}.contains(QFileInfo(name).suffix().toLower());
        if (count == 1 || (isStep && !name.startsWith("__MACOSX/"))) {
            // ISO 10303-21 gives the root of an archive this name.
            names.insert(name == "ISO-10303.p21" ? 0 : names.size(), name);
        }
    }
    return names;
}

std::string fromZip(const QString& path, QStringList& warnings) {
    const std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
        zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, nullptr), zip_discard);
    if (!archive) {
        throw FileError(ImportText::tr("The archive is damaged or cut short."));
    }
    QStringList names = stepEntries(archive.get());
    if (names.isEmpty()) {
        throw FileError(ImportText::tr("The archive holds no STEP file."));
    }
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> entry(
        zip_fopen(archive.get(), names.takeFirst().toUtf8().constData(), 0), zip_fclose);
    if (!entry) {
        throw FileError(ImportText::damaged(zip_strerror(archive.get())));
    }
    if (!names.isEmpty()) {
        warnings << ImportText::partlyRead(ImportText::firstFew(names));
    }
    return unpack(path, [&](char* buffer, unsigned size) {
        const zip_int64_t count = zip_fread(entry.get(), buffer, size);
        if (count < 0) {
            throw FileError(ImportText::damaged(zip_file_strerror(entry.get())));
        }
        return count;
    });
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
