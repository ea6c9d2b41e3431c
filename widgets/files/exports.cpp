#include "widgets/files/exports.h"

#include "io/csv.h"
#include "io/export/export_parts.h"
#include "io/export_scene.h"
#include "io/image_file.h"
#include "render/render_image.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace partscope {
namespace {

struct Exports {
    Q_DECLARE_TR_FUNCTIONS(Exports)
};

void start(Session& session, const QString& label, const std::function<Tasks::Action(const Progress&)>& work) {
    session.tasks.start({label, [work](const Progress& progress, const Tasks::Post&) { return work(progress); },
                         [&session](const QString& message) { session.messages.reportFailure(message); }});
}

bool mayReplaceSource(QWidget* window, const QString& path) {
    return confirms(window, Exports::tr("%1 is one of the files that this scene comes from. Replace the original?")
                                .arg(QFileInfo(path).fileName()));
}

QImage imageOf(const Snapshot& snapshot, const Progress& progress) {
    QImage image = renderImage(snapshot.picture, snapshot.size, progress);
    QPainter(&image).drawImage(0, 0, snapshot.annotations);
    return image;
}

} // namespace

void exportModel(Session& session, const ProjectKeeper& keeper, QWidget* window, bool selectionOnly) {
    const auto scene = session.workspace.scene();
    const auto instances =
        selectionOnly ? scene->instancesOf(session.workspace.selection()) : scene->visibleInstances();
    QList<FileType> types;
    for (const QString& extension : exportExtensions()) {
        types.append({extension.toUpper(), {extension}});
    }
    saveAs(session, keeper, window,
           {selectionOnly ? Exports::tr("Export Selection") : Exports::tr("Export Scene"), "-export", types},
           [scene, instances](const QString& path, const Progress& progress) {
               return exportInstances(*scene, instances, path, progress);
           });
}

void saveAs(Session& session, const ProjectKeeper& keeper, QWidget* window, const SaveRequest& request,
            const std::function<QStringList(const QString& path, const Progress&)>& write) {
    const QString path =
        askFileToSave(window, request.title, keeper.suggestedPath(request.ending, request.about), request.types);
    if (path.isEmpty() || (wouldReplaceSource(*session.workspace.scene(), path) && !mayReplaceSource(window, path))) {
        return;
    }
    const QString name = QFileInfo(path).fileName();
    start(session, Exports::tr("Writing %1").arg(name), [&session, write, path, name](const Progress& progress) {
        return [&session, path, name, warnings = write(path, progress)] {
            Q_EMIT session.messages.done(Exports::tr("Wrote %1").arg(name));
            if (!warnings.isEmpty()) {
                Q_EMIT session.messages.notice({path, name + ": " + warnings.join('\n')});
            }
        };
    });
}

void saveImage(Session& session, const ProjectKeeper& keeper, QWidget* window, const Snapshot& snapshot) {
    saveAs(session, keeper, window, {Exports::tr("Save Image"), ".png", {{"PNG", {"png"}}, {"JPEG", {"jpg", "jpeg"}}}},
           [snapshot](const QString& path, const Progress& progress) {
               writeImage(imageOf(snapshot, progress), path);
               return QStringList();
           });
}

void copyImage(Session& session, const Snapshot& snapshot) {
    start(session, Exports::tr("Drawing the image"), [&session, snapshot](const Progress& progress) {
        return [&session, image = imageOf(snapshot, progress)] {
            QGuiApplication::clipboard()->setImage(image);
            Q_EMIT session.messages.done(Exports::tr("Copied the image"));
        };
    });
}

void saveTable(Session& session, const ProjectKeeper& keeper, QWidget* window, const QString& ending,
               const QString& csv) {
    saveAs(session, keeper, window, {Exports::tr("Export as CSV"), ending, {{"CSV", {"csv"}}}},
           [csv](const QString& path, const Progress&) {
               writeCsv(path, csv);
               return QStringList();
           });
}

void copyTable(Session& session, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    Q_EMIT session.messages.done(Exports::tr("Copied the table"));
}

} // namespace partscope
