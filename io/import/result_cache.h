#pragma once

#include "geometry/progress.h"
#include "io/import/import_result.h"

#include <QDateTime>

namespace partscope {

struct Cache {
    QString folder;
    /// Past this many bytes, the entries that were used longest ago are removed.
    qint64 capacity = qint64{1} << 30;
};

Cache userCache();

/// The place in a cache for what `worker` makes of a file's present content.
/// Make it before the import. A cache that cannot be read or written is simply empty.
class CacheEntry {
public:
    CacheEntry(Cache cache, QString path, const QString& format, const QString& worker, Progress progress = {});

    /// Nothing if the entry is missing or damaged, or a file that it depends on has changed.
    [[nodiscard]] std::optional<ImportResult> load() const;

    /// Does nothing if any of the files changed during the import.
    void store(const QByteArray& encodedResult, const std::vector<Dependency>& dependencies) const;

private:
    [[nodiscard]] bool areCurrent(const std::vector<Dependency>& dependencies) const;

    Cache cache_;
    QString path_;
    QString worker_;
    Progress progress_;
    QDateTime changedAt_;
    QByteArray digest_;
    QByteArray workerDigest_;
    QString file_;
};

} // namespace partscope
