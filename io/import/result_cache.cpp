#include "io/import/result_cache.h"

#include "io/import/file_digest.h"
#include "io/import/stream/result_codec.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

#include <algorithm>

namespace partscope {
namespace {

constexpr auto cacheHash = QCryptographicHash::Blake2b_256;
constexpr qsizetype checksumSize = 32;
constexpr auto ownerOnly = QFileDevice::ReadOwner | QFileDevice::WriteOwner;

/// The pattern also finds what an interrupted write left behind.
void trim(const Cache& cache) {
    qint64 total = 0;
    for (const QFileInfo& entry : QDir(cache.folder).entryInfoList({"*.import*"}, QDir::Files, QDir::Time)) {
        total += entry.size();
        if (total > cache.capacity) {
            QFile::remove(entry.filePath());
        }
    }
}

} // namespace

Cache userCache() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/partscope"};
}

CacheEntry::CacheEntry(Cache cache, QString path, const QString& format, const QString& worker, Progress progress)
    : cache_(std::move(cache)), path_(std::move(path)), worker_(worker), progress_(std::move(progress)),
      changedAt_(QFileInfo(path_).metadataChangeTime()), digest_(fileDigest(path_, progress_)),
      workerDigest_(fileDigest(worker, progress_)) {
    // The worker holds the encoder, so what another version wrote is never looked at.
    const QByteArray key = digest_ + workerDigest_ + format.toUtf8();
    file_ = cache_.folder + '/' + QCryptographicHash::hash(key, cacheHash).toHex() + ".import";
}

std::optional<ImportResult> CacheEntry::load() const {
    QFile file(file_);
    if (!QFileInfo(file_).isFile() || file.size() > cache_.capacity || !file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    const QByteArray checksum = file.read(checksumSize);
    const QByteArray encoded = file.readAll();
    if (checksum != QCryptographicHash::hash(encoded, cacheHash)) {
        return std::nullopt;
    }
    std::optional<ImportResult> result = decodeResult(encoded);
    if (!result || !areCurrent(result->dependencies)) {
        return std::nullopt;
    }
    file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
    return result;
}

void CacheEntry::store(const QByteArray& encodedResult, const std::vector<Dependency>& dependencies) const {
    if (checksumSize + encodedResult.size() > cache_.capacity) {
        return;
    }
    // The time also catches a file that was changed and changed back.
    const bool unchanged = !digest_.isEmpty() && fileDigest(path_, progress_) == digest_ &&
                           QFileInfo(path_).metadataChangeTime() == changedAt_ &&
                           fileDigest(worker_, progress_) == workerDigest_ && areCurrent(dependencies);
    if (!unchanged || !QDir().mkpath(cache_.folder) ||
        !QFile::setPermissions(cache_.folder, ownerOnly | QFileDevice::ExeOwner)) {
        return;
    }
    QSaveFile file(file_);
    if (file.open(QIODevice::WriteOnly) && file.setPermissions(ownerOnly)) {
        file.write(QCryptographicHash::hash(encodedResult, cacheHash));
        file.write(encodedResult);
        file.commit();
        trim(cache_);
    }
}

bool CacheEntry::areCurrent(const std::vector<Dependency>& dependencies) const {
    const QDir folder = QFileInfo(path_).absoluteDir();
    return std::ranges::all_of(dependencies, [&](const Dependency& dependency) {
        return fileDigest(folder.absoluteFilePath(dependency.path), progress_) == dependency.digest;
    });
}

} // namespace partscope
