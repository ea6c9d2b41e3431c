#include "io/common/zip_archive.h"

#include "io/common/messages.h"
#include "io/file_error.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QUrl>

#include <zip.h>

namespace partscope {
namespace {

FileError damagedArchive(const char* reason) {
    return FileError(Diagnostic("damaged_archive", "The ZIP archive is damaged or cut short (%1).").with(reason));
}

zip* openZip(const QString& path) {
    int code = 0;
    if (zip* archive = zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, &code)) {
        return archive;
    }
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const std::string reason = zip_error_strerror(&error);
    zip_error_fini(&error);
    throw damagedArchive(reason.c_str());
}

/// Twice as fast as the default, and hardly larger.
constexpr zip_uint32_t compressionLevel = 3;

/// No exception may pass through the C library.
struct Watcher {
    const Progress& progress;
    bool cancelled = false;

    static void report(zip_t*, double fraction, void* self) {
        try {
            static_cast<Watcher*>(self)->progress.report(fraction);
        } catch (const Cancelled&) {
            static_cast<Watcher*>(self)->cancelled = true;
        }
    }

    static int shouldStop(zip_t*, void* self) { return static_cast<Watcher*>(self)->cancelled ? 1 : 0; }
};

} // namespace

void checkExpansion(std::uint64_t packed, std::uint64_t unpacked) {
    // Real models shrink to between a third and a thirtieth.
    constexpr std::uint64_t largestExpansion = 100;
    constexpr std::uint64_t freeAllowance = 64 << 20;
    if (unpacked > freeAllowance + largestExpansion * packed) {
        throw FileError(
            Diagnostic("archive_bomb", "The archive expands to more than %1 times its size.").with(largestExpansion));
    }
}

ZipArchive::ZipArchive(const QString& path) : archive_(openZip(path), zip_discard), packed_(QFileInfo(path).size()) {
    for (zip_int64_t entry = 0; entry < zip_get_num_entries(archive_.get(), 0); ++entry) {
        const QString name = QString::fromUtf8(zip_get_name(archive_.get(), entry, 0));
        if (!name.endsWith('/') && !name.startsWith("__MACOSX/")) {
            names_ << name;
            entries_.insert(canonical(name), entry);
        }
    }
}

QString ZipArchive::canonical(const QString& name) {
    const QString path = QUrl::fromPercentEncoding(name.toUtf8()).replace('\\', '/');
    return QDir::cleanPath(path.startsWith('/') ? path : '/' + path).toLower();
}

bool ZipArchive::contains(const QString& name) const {
    return entries_.contains(canonical(name));
}

std::string ZipArchive::read(const QString& name, const Progress& progress) {
    if (!contains(name)) {
        throw problems::missing(name);
    }
    const std::uint64_t entry = entries_.value(canonical(name));
    zip_stat_t stat;
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(archive_.get(), entry, 0), zip_fclose);
    if (!file || zip_stat_index(archive_.get(), entry, 0, &stat) != 0) {
        throw damagedArchive(zip_strerror(archive_.get()));
    }
    // The entry by itself first, so that a false size cannot wrap the sum round.
    checkExpansion(packed_, stat.size);
    checkExpansion(packed_, unpacked_ + stat.size);
    unpacked_ += stat.size;
    std::string bytes;
    bytes.reserve(stat.size);
    std::string block(1 << 16, '\0');
    // Reading on to the end makes the library check the sum.
    while (const zip_int64_t count = zip_fread(file.get(), block.data(), block.size())) {
        if (count < 0) {
            throw damagedArchive(zip_file_strerror(file.get()));
        }
        if (bytes.size() + count > stat.size) {
            throw problems::damaged();
        }
        bytes.append(block, 0, count);
        progress.report(static_cast<double>(bytes.size()) / static_cast<double>(stat.size));
    }
    return bytes;
}

void writeZip(const QString& path, const QString& folder, const QStringList& names, const Progress& progress) {
    Watcher watcher{progress};
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
        zip_open(QFile::encodeName(path).constData(), ZIP_CREATE | ZIP_EXCL, nullptr), zip_discard);
    if (!archive) {
        throw FileError(systemError(qt_error_string()));
    }
    for (const QString& name : names) {
        zip_source_t* source = zip_source_file(archive.get(), QFile::encodeName(folder + '/' + name).constData(), 0, 0);
        const zip_int64_t entry = source ? zip_file_add(archive.get(), name.toUtf8().constData(), source, 0) : -1;
        if (entry < 0) {
            zip_source_free(source);
            throw FileError(systemError(zip_strerror(archive.get())));
        }
        zip_set_file_compression(archive.get(), entry, ZIP_CM_DEFLATE, compressionLevel);
    }
    zip_register_progress_callback_with_state(archive.get(), 0.002, Watcher::report, nullptr, &watcher);
    zip_register_cancel_callback_with_state(archive.get(), Watcher::shouldStop, nullptr, &watcher);
    // Closing frees the archive, but only if it succeeds.
    if (zip_t* const closing = archive.release(); zip_close(closing) != 0) {
        archive.reset(closing);
        progress.throwIfCancelled();
        throw FileError(systemError(zip_strerror(closing)));
    }
}

} // namespace partscope
