#pragma once

#include "geometry/progress.h"

#include <QHash>
#include <QStringList>

#include <cstdint>
#include <memory>
#include <string>

struct zip;

namespace partscope {

/// Throws a `FileError` if `unpacked` bytes are far more than a model gives that packs into `packed`.
void checkExpansion(std::uint64_t packed, std::uint64_t unpacked);

/// A ZIP file being read. Every failure throws a `FileError` with the cause alone.
class ZipArchive {
public:
    explicit ZipArchive(const QString& path);

    /// Of the files in it, without folders.
    [[nodiscard]] const QStringList& names() const { return names_; }

    /// Names match in any letter case, with either slash, with or without percent escapes and a leading slash.
    [[nodiscard]] bool contains(const QString& name) const;
    static QString canonical(const QString& name);

    /// Refuses once all that was read comes to far more than the archive's own size.
    std::string read(const QString& name, const Progress& progress);

private:
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    QStringList names_;
    QHash<QString, std::uint64_t> entries_;
    std::uint64_t packed_;
    std::uint64_t unpacked_ = 0;
};

/// Packs the files `names` of `folder` into a new archive at `path`. Throws a `FileError` with the cause, or
/// `Cancelled`.
void writeZip(const QString& path, const QString& folder, const QStringList& names, const Progress& progress);

} // namespace partscope
