#pragma once

#include <QString>
#include <QTemporaryDir>

#include <filesystem>
#include <optional>

namespace partscope {

// Qt can name only files whose paths are UTF-8. Each other byte is written as in a URL, so that `Geh%E4use.stl` stands
// for a name in Latin-1, in a project too.

QString textOfPath(const std::filesystem::path& path);

/// The reverse, unless a file has that very name.
std::filesystem::path nativePathOf(const QString& path);

/// A path by which Qt and the importers reach a file and its neighbours while this lasts.
class ReachablePath {
public:
    explicit ReachablePath(const QString& path);

    [[nodiscard]] const QString& path() const { return reachable_; }
    /// The lasting path of a neighbour.
    [[nodiscard]] QString lasting(const QString& neighbour) const;

private:
    QString given_;
    QString reachable_;
    std::optional<QTemporaryDir> links_;
};

} // namespace partscope
