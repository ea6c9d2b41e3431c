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

void reportWarnings(Messages& messages, const QString& path, const LoadedModel& model) {
    if (model.file.warnings.isEmpty()) {
        Q_EMIT messages.withdrawn(path);
    } else {
        Q_EMIT messages.notice({path, QFileInfo(path).fileName() + ": " + model.file.warnings.join('\n')});
    }
}

ModelWatcher::ModelWatcher(Session& session, ModelLoader& loader) : session_(session), loader_(loader) {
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
    connect(&session.workspace, &Workspace::sceneChanged, this, &ModelWatcher::followDocument);
    connect(&session.workspace, &Workspace::aboutToReset, this, [this] { watchedModels_.clear(); });
}

QStringList ModelWatcher::paths() const {
    QStringList paths;
    for (const ModelEntry& entry : session_.workspace.document().models) {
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
            Q_EMIT session_.messages.withdrawn(path);
        }
    }
    for (const QString& path : current) {
        if (!session_.workspace.library().contains(path) && !loader_.isLoading(path)) {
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
                Q_EMIT session_.messages.notice(
                    {path, tr("%1 is no longer on disk. The version last read is still shown.").arg(path),
                     tr("Locate…"), [this, path] { Q_EMIT relocationWanted(path); }});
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
        const bool isNew = !session_.workspace.library().contains(path);
        session_.workspace.setLoaded(path, model);
        reportWarnings(session_.messages, path, *model);
        if (isNew) {
            Q_EMIT arrived();
        }
    };
    loader_.load({path, show, show, [this, path](const QString& message) {
                      QString problem = message;
                      if (message.isEmpty()) {
                          problem = tr("%1 was not loaded. It stays in the project.").arg(path);
                      } else if (!QFileInfo::exists(path)) {
                          problem = tr("%1 is missing. It stays in the project.").arg(path);
                      }
                      session_.workspace.setProblem(path, problem);
                      Q_EMIT session_.messages.notice(
                          {path, problem, tr("Locate…"), [this, path] { Q_EMIT relocationWanted(path); }});
                  }});
}

void ModelWatcher::reportKept(const QString& path, const QString& reason) {
    Q_EMIT session_.messages.notice(
        {path,
         tr("%1 has changed on disk, but the earlier version is still shown.").arg(QFileInfo(path).fileName()) + '\n' +
             reason,
         tr("Reload"), [this, path] { reload(path, Trust::Blind); }});
}

void ModelWatcher::reload(const QString& path, Trust trust) {
    if (!session_.workspace.library().contains(path)) {
        loadFirstTime(path);
        return;
    }
    const auto loaded = [this, path, trust](const std::shared_ptr<const LoadedModel>& model) {
        if (stampOf(path) != loader_.stampsOf(path)[path]) {
            return;
        }
        const auto before = session_.workspace.library().value(path);
        if (trust == Trust::Wary && before && looksUnfinished(*model, *before)) {
            reportKept(path, (QStringList{tr("It may be only partly written.")} + model->file.warnings).join('\n'));
            return;
        }
        session_.workspace.setLoaded(path, model);
        reportWarnings(session_.messages, path, *model);
        Q_EMIT session_.messages.done(tr("Reloaded %1").arg(QFileInfo(path).fileName()));
    };
    loader_.load({path, {}, loaded, [this, path](const QString& message) { reportKept(path, message); }});
}

void ModelWatcher::reloadAll() {
    for (const QString& path : paths()) {
        if (!loader_.isLoading(path)) {
            reload(path, Trust::Blind);
        }
    }
}

} // namespace partscope
