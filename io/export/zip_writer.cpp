#include "io/export/zip_writer.h"

#include "io/file_error.h"

#include <QFile>

#include <zip.h>

#include <memory>

namespace partscope {
namespace {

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

void writeZip(const QString& path, const QString& folder, const QStringList& names, const Progress& progress) {
    Watcher watcher{progress};
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(
        zip_open(QFile::encodeName(path).constData(), ZIP_CREATE | ZIP_EXCL, nullptr), zip_discard);
    if (!archive) {
        throw FileError(qt_error_string());
    }
    for (const QString& name : names) {
        zip_source_t* source = zip_source_file(archive.get(), QFile::encodeName(folder + '/' + name).constData(), 0, 0);
        const zip_int64_t entry = source ? zip_file_add(archive.get(), name.toUtf8().constData(), source, 0) : -1;
        if (entry < 0) {
            zip_source_free(source);
            throw FileError(zip_strerror(archive.get()));
        }
        zip_set_file_compression(archive.get(), entry, ZIP_CM_DEFLATE, compressionLevel);
    }
    zip_register_progress_callback_with_state(archive.get(), 0.002, Watcher::report, nullptr, &watcher);
    zip_register_cancel_callback_with_state(archive.get(), Watcher::shouldStop, nullptr, &watcher);
    // Closing frees the archive, but only if it succeeds.
    if (zip_t* const closing = archive.release(); zip_close(closing) != 0) {
        archive.reset(closing);
        progress.throwIfCancelled();
        throw FileError(zip_strerror(closing));
    }
}

} // namespace partscope
