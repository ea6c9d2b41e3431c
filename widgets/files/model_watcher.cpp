#include "widgets/files/model_watcher.h"

#include <QFileInfo>

namespace partscope {
namespace {

QHash<QString, FileStamp> restamped(QHash<QString, FileStamp> stamps) {
    for (auto each = stamps.begin(); each != stamps.end(); ++each) {
        each.value() = stampOf(each.key());
    }
    return stamps;
}

bool hasSurface(const LoadedModel& model) {
    return std::ranges::any_of(model.bodies, [](const auto& body) { return !body->mesh.isCloud(); });
}

/// A text file that is cut short may still be readable: with repairs, or as the vertices that come before its faces.
bool looksUnfinished(const LoadedModel& now, const LoadedModel& before) {
    return now.file.warnings.size() > before.file.warnings.size() || (hasSurface(before) && !hasSurface(now));
}

} // namespace

ModelWatcher::ModelWatcher(const Needs& uses, ModelLoader& loader) : uses_(uses), loader_(loader) {
    quiet_.setSingleShot(true);
    quiet_.setInterval(300);
    connect(&quiet_, &QTimer::timeout, this, &ModelWatcher::checkFiles);
    // Not restarted: a busy folder must not put the check off for ever.
    const auto checkSoon = [this] {
        if (!quiet_.isActive()) {
            quiet_.start();
        }
    };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, checkSoon);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, checkSoon);
    connect(&loader, &ModelLoader::busyChanged, this, checkSoon);
    connect(&uses.workspace, &Workspace::sceneChanged, this, &ModelWatcher::followDocument);
    connect(&uses.workspace, &Workspace::aboutToReset, this, [this] { watchedModels_.clear(); });
}

QStringList ModelWatcher::paths() const {
    QStringList paths;
    for (const ModelEntry& entry : uses_.workspace.document().models) {
        paths.append(entry.path);
    }
    paths.removeDuplicates();
    return paths;
}

void ModelWatcher::followDocument() {
    const QStringList current = paths();
    if (current == watchedModels_) {
        return;
    }
    for (const QString& path : std::exchange(watchedModels_, current)) {
        if (!current.contains(path)) {
            uses_.messages.post({path});
        }
    }
    for (const QString& path : current) {
        if (!uses_.workspace.library().contains(path) && !loader_.isLoading(path)) {
            loadFirstTime(path);
        }
    }
    quiet_.start();
}

void ModelWatcher::checkFiles() {
    QSet<QString> wanted;
    for (const QString& path : paths()) {
        const auto read = loader_.stampsOf(path);
        for (const QString& file : read.keys()) {
            // A program that saves by renaming takes the watch away with the old file; the folder's watch sees that.
            wanted << file << QFileInfo(file).path();
        }
        const auto now = restamped(read);
        if (loader_.isLoading(path) || now == read) {
            continue;
        }
        const bool changing = std::exchange(changing_[path], now) != now;
        if (now[path].size < 0) {
            if (changing) {
                offerToLocate(path,
                              Diagnostic("file_gone", "%1 is no longer on disk. The version last read is still shown.")
                                  .with(path.toStdString()));
            }
        } else if (changing || isBeingWritten(path)) {
            quiet_.start();
        } else {
            reload(path, Trust::Wary);
        }
    }
    for (const QString& watched : watcher_.files() + watcher_.directories()) {
        if (!wanted.remove(watched)) {
            watcher_.removePath(watched);
        }
    }
    for (const QString& file : std::as_const(wanted)) {
        if (QFileInfo::exists(file)) {
            watcher_.addPath(file);
        }
    }
}

void ModelWatcher::loadFirstTime(const QString& path) {
    const auto show = [this, path](const std::shared_ptr<const LoadedModel>& model) {
        const bool isNew = !uses_.workspace.library().contains(path);
        uses_.workspace.setLoaded(path, model);
        uses_.messages.postWarnings(path, model->file.warnings);
        if (isNew) {
            Q_EMIT arrived();
        }
    };
    loader_.load(
        {path, show, show, [this, path](const Failure& failure) {
             const Diagnostic skipped =
                 Diagnostic("not_loaded", "%1 was not loaded. It stays in the project.").with(path.toStdString());
             const Diagnostic missing =
                 Diagnostic("model_missing", "%1 is missing. It stays in the project.").with(path.toStdString());
             const Diagnostic problem = failure && !QFileInfo::exists(path) ? missing : failure.value_or(skipped);
             uses_.workspace.setProblem(path, problem);
             offerToLocate(path, problem);
         }});
}

void ModelWatcher::offerToLocate(const QString& path, const Diagnostic& problem) {
    uses_.messages.post(
        {path, {problem}, QT_TRANSLATE_NOOP("Notice", "Locate…"), [this, path] { Q_EMIT relocationWanted(path); }});
}

void ModelWatcher::reportKept(const QString& path, Diagnostics reasons) {
    reasons.insert(reasons.begin(), Diagnostic("earlier_version_shown",
                                               "%1 has changed on disk, but the earlier version is still shown.")
                                        .with(QFileInfo(path).fileName().toStdString()));
    uses_.messages.post(
        {path, reasons, QT_TRANSLATE_NOOP("Notice", "Reload"), [this, path] { reload(path, Trust::Blind); }});
}

void ModelWatcher::reload(const QString& path, Trust trust) {
    if (!uses_.workspace.library().contains(path)) {
        loadFirstTime(path);
        return;
    }
    const auto loaded = [this, path, trust](const std::shared_ptr<const LoadedModel>& model) {
        if (stampOf(path) != loader_.stampsOf(path)[path]) {
            return;
        }
        const auto before = uses_.workspace.library().value(path);
        if (trust == Trust::Wary && before && looksUnfinished(*model, *before)) {
            Diagnostics reasons = model->file.warnings;
            reasons.insert(reasons.begin(), Diagnostic("partly_written", "It may be only partly written."));
            reportKept(path, reasons);
            return;
        }
        uses_.workspace.setLoaded(path, model);
        uses_.messages.postWarnings(path, model->file.warnings);
        Q_EMIT uses_.messages.done(tr("Reloaded %1").arg(QFileInfo(path).fileName()));
    };
    loader_.load({path, {}, loaded, [this, path](const Failure& failure) {
                      reportKept(path, failure ? Diagnostics{*failure} : Diagnostics());
                  }});
}

void ModelWatcher::reloadAll() {
    for (const QString& path : paths()) {
        if (!loader_.isLoading(path)) {
            reload(path, Trust::Blind);
        }
    }
}

} // namespace partscope
