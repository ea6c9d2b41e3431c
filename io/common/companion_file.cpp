#include "io/common/companion_file.h"

#include <QDir>
#include <QFileInfo>
#include <QUrl>

#include <algorithm>

namespace partscope {
namespace {

constexpr qsizetype deepestReference = 32;

/// Follows `steps` from `folder`, ignoring letter case where the exact name is missing.
std::optional<QString> follow(QString folder, const QStringList& steps) {
    for (const QString& step : steps) {
        const QDir directory(folder);
        folder += '/' + step;
        if (QFileInfo::exists(folder)) {
            continue;
        }
        const QStringList names = directory.entryList(QDir::AllEntries | QDir::Hidden, QDir::Name);
        const auto match = std::ranges::find_if(
            names, [&](const QString& name) { return name.compare(step, Qt::CaseInsensitive) == 0; });
        if (match == names.end()) {
            return std::nullopt;
        }
        folder = directory.filePath(*match);
    }
    return QFileInfo(folder).isFile() ? std::optional(QDir::cleanPath(folder)) : std::nullopt;
}

std::optional<QString> findFrom(const QString& folder, const QString& path) {
    const QStringList steps = path.split('/', Qt::SkipEmptyParts);
    if (steps.isEmpty() || steps.size() > deepestReference) {
        return std::nullopt;
    }
    // Two slashes start the name of another computer.
    if (path.startsWith('/') && !path.startsWith("//") && QFileInfo(path).isFile()) {
        return QDir::cleanPath(path);
    }
    // A model that was moved keeps the end of each path, so try ever shorter ends beside it.
    for (qsizetype first = 0; first < steps.size(); ++first) {
        if (auto found = follow(folder, steps.mid(first))) {
            return found;
        }
    }
    return follow(folder, {"textures", steps.last()});
}

} // namespace

std::optional<QString> findCompanion(const QString& modelPath, const QString& reference) {
    const QString folder = QFileInfo(modelPath).absolutePath();
    QString path = reference.trimmed().remove('"').replace('\\', '/');
    if (path.startsWith("file://", Qt::CaseInsensitive)) {
        path.remove(0, 7);
    }
    if (auto found = findFrom(folder, path)) {
        return found;
    }
    return path.contains('%') ? findFrom(folder, QUrl::fromPercentEncoding(path.toUtf8())) : std::nullopt;
}

} // namespace partscope
