#include "widgets/files/opener.h"

#include "io/file_error.h"
#include "io/open_scene.h"
#include "scene/edits.h"
#include "scene/roles.h"

#include "io/pack.h"
#include <QDir>

namespace partscope {

Opener::Opener(const Needs& uses) : uses_(uses), loader_(uses.tasks), watcher_(uses, loader_), unpacking_(uses.tasks) {
    connect(&watcher_, &ModelWatcher::arrived, this, [this] {
        const auto models = uses_.workspace.scene()->models();
        if (!models.isEmpty() && std::exchange(needsFraming_, false)) {
            uses_.rig.frameNewScene(models.front()->file.up);
        }
    });
}

void Opener::open(const QStringList& paths, Unit assumedUnit) {
    QStringList models = paths;
    const qsizetype projects = models.removeIf(isProjectPath);
    if (projects > 1) {
        Q_EMIT uses_.messages.error(tr("Only one project can be open at a time."));
    } else if (projects == 1) {
        const QString path = documentPath(*std::ranges::find_if(paths, isProjectPath));
        const auto enterProject = [this, path, models, assumedUnit](const Project& project) {
            show(project, path);
            Preferences::addRecentFile(path);
            add(models, assumedUnit);
        };
        if (isPackPath(path)) {
            unpack(path, enterProject);
            return;
        }
        try {
            enterProject(readProject(path));
        } catch (const FileError& error) {
            Q_EMIT uses_.messages.error(error.message());
        }
    } else if (!models.isEmpty()) {
        // What is still on its way into the open scene goes on, in case none of the new files can be read.
        const QList<ModelEntry>& entries = uses_.workspace.document().models;
        loader_.dropIf(
            [&](const QString& path) { return std::ranges::find(entries, path, &ModelEntry::path) == entries.end(); });
        lastModel_ = documentPath(models.back());
        load(models, std::make_shared<Batch>(Batch{assumedUnit, uses_.workspace.document()}));
    }
}

void Opener::unpack(const QString& path, const std::function<void(const Project&)>& then) {
    const auto work = [this, path, then, before = uses_.workspace.document()](const Progress& progress) {
        return [this, then, before, project = readPack(path, progress)] {
            // Edits made meanwhile are unsaved work that nobody has been asked about.
            if (uses_.workspace.document() == before) {
                then(project);
            }
        };
    };
    unpacking_.start(work, tr("Unpacking %1").arg(QFileInfo(path).fileName()),
                     [this](const Failure& failure) { uses_.messages.reportFailure(failure); });
}

void Opener::add(const QStringList& paths, Unit assumedUnit) {
    if (uses_.workspace.document() == Document() && !loader_.isBusy()) {
        open(paths, assumedUnit);
    } else if (std::ranges::any_of(paths, isProjectPath)) {
        Q_EMIT uses_.messages.error(tr("A project cannot be added to a scene. Open it instead."));
    } else {
        load(paths, std::make_shared<Batch>(Batch{assumedUnit}));
    }
}

void Opener::show(const Project& project, const QString& path) {
    loader_.dropIf([](const QString&) { return true; });
    lastModel_ = project.document.models.isEmpty() ? QString() : project.document.models.back().path;
    needsFraming_ = !project.camera;
    uses_.workspace.reset(project.document);
    if (project.camera) {
        uses_.rig.jumpTo(*project.camera);
    }
    Q_EMIT opened(path);
}

void Opener::load(const QStringList& paths, const std::shared_ptr<Batch>& batch) {
    for (const QString& given : paths) {
        const QString path = documentPath(given);
        const auto entered = std::make_shared<bool>(false);
        const auto arrive = [this, path, batch, entered](const std::shared_ptr<const LoadedModel>& model) {
            if (std::exchange(*entered, true)) {
                uses_.rig.keepFitThrough([&] { uses_.workspace.setLoaded(path, model); });
            } else {
                enter(path, model, *batch);
            }
            if (!model->isPreview) {
                uses_.messages.postWarnings(path, model->file.warnings);
            }
        };
        const auto failed = [this, path, entered](const Failure& failure) {
            if (*entered) {
                takeBack(path);
            }
            uses_.messages.reportFailure(failure);
        };
        // A preview must not take the place of the real thing.
        const bool shownAlready = uses_.workspace.library().contains(path) && !batch->replaced;
        loader_.load({path, shownAlready ? ModelLoader::Arrival() : arrive, arrive, failed});
    }
}

void Opener::enter(const QString& path, const std::shared_ptr<const LoadedModel>& model, Batch& batch) {
    Workspace& workspace = uses_.workspace;
    // Edits made while the file was being read are unsaved work that nobody has been asked about.
    const bool replaces = std::exchange(batch.replaced, std::nullopt) == workspace.document();
    if (replaces || (batch.ownsScene && workspace.undoStack().count() == 0)) {
        Library library = replaces ? Library() : workspace.library();
        library.insert(path, model);
        const Document document = withModel(replaces ? Document() : workspace.document(), path, batch.assumedUnit);
        workspace.reset(document, library);
        batch.ownsScene = true;
        needsFraming_ = false;
        uses_.rig.frameNewScene(library[document.models.front().path]->file.up);
        Q_EMIT opened({});
        for (const auto& [file, loaded] : library.asKeyValueRange()) {
            if (file != path) {
                uses_.messages.postWarnings(file, loaded->file.warnings);
            }
        }
    } else {
        workspace.setLoaded(path, model);
        workspace.edit(tr("Add %1").arg(QFileInfo(path).fileName()),
                       withModel(workspace.document(), path, batch.assumedUnit));
        uses_.rig.fitAll();
    }
    Preferences::addRecentFile(path);
}

/// Only a preview of the model was shown, and no more will come.
void Opener::takeBack(const QString& path) {
    Workspace& workspace = uses_.workspace;
    if (workspace.undoStack().count() == 0 && workspace.document().models.size() == 1) {
        show({}, {});
        return;
    }
    workspace.setProblem(path, Diagnostic("load_abandoned", "%1 was not loaded.").with(path.toStdString()));
    if (const auto& models = workspace.document().models; !models.isEmpty() && models.back().path == path) {
        workspace.edit(tr("Remove %1").arg(QFileInfo(path).fileName()),
                       withoutModel(workspace.document(), models.back().id));
    }
}

void Opener::replace(int model, const QString& to, const std::function<Document(const Scene&)>& prepare) {
    const QString path = documentPath(to);
    const auto loaded = [this, model, path, prepare](const std::shared_ptr<const LoadedModel>& arrived) {
        Workspace& workspace = uses_.workspace;
        if (workspace.document().find(model)) {
            const Scene before(prepare(*workspace.scene()), workspace.library());
            workspace.setLoaded(path, arrived);
            workspace.edit(
                tr("Replace with %1").arg(QFileInfo(path).fileName()),
                withFile(before, model, {path, before.document().find(model)->assumedUnit}, workspace.library()));
            uses_.messages.postWarnings(path, arrived->file.warnings);
        }
    };
    loader_.load({path, {}, loaded, [this](const Failure& failure) { uses_.messages.reportFailure(failure); }});
}

void Opener::relocate(const QString& from, const QString& to) {
    const QString path = documentPath(to);
    const auto loaded = [this, from, path](const std::shared_ptr<const LoadedModel>& model) {
        Workspace& workspace = uses_.workspace;
        Document document = workspace.document();
        for (ModelEntry& entry : document.models) {
            const QString beside = QFileInfo(path).dir().filePath(QFileInfo(entry.path).fileName());
            if (entry.path == from) {
                entry.path = path;
            } else if (!QFileInfo::exists(entry.path) && QFileInfo(entry.path).path() == QFileInfo(from).path() &&
                       QFileInfo::exists(beside)) {
                entry.path = beside;
            }
        }
        workspace.setLoaded(path, model);
        workspace.edit(tr("Locate %1").arg(QFileInfo(from).fileName()), document);
        uses_.messages.postWarnings(path, model->file.warnings);
        Q_EMIT watcher_.arrived();
    };
    loader_.load({path, {}, loaded, [this](const Failure& failure) { uses_.messages.reportFailure(failure); }});
}

} // namespace partscope
