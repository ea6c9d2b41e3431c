#include "widgets/window/action_sets.h"

#include "widgets/files/dialogs.h"
#include "widgets/files/exports.h"
#include "widgets/files/sample.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace partscope {
namespace {

struct FileActions {
    Q_DECLARE_TR_FUNCTIONS(FileActions)
};

void addOpening(Actions& actions, const FileServices& files, QWidget& window) {
    const auto open = [files, &window](const QStringList& paths) { files.keeper.open(&window, paths); };
    actions.add({"open", FileActions::tr("&Open…"), "Ctrl+O", "open"},
                [open, &window] { open(askFilesToOpen(&window, FileActions::tr("Open"), true)); });
    actions.add({"add", FileActions::tr("&Add Model…"), "Ctrl+Shift+O", "add"},
                [files, &window] { files.opener.add(askFilesToOpen(&window, FileActions::tr("Add Model"), false)); });
    actions.add({"openSample", FileActions::tr("Open the Sa&mple Part")}, [open] { open({samplePath()}); });
    actions.add({"openSampleScan", FileActions::tr("Open the Sample Scan and Its Design")}, [open] {
        open({samplePath("housing.step"), samplePath("housing-scan.ply")});
    });
    const auto browse = [files, open](int step) { open({neighbouringModel(files.opener.lastModel(), step)}); };
    actions.add({"nextFile", FileActions::tr("&Next File in Folder"), "PgDown"}, [browse] { browse(1); });
    actions.add({"previousFile", FileActions::tr("&Previous File in Folder"), "PgUp"}, [browse] { browse(-1); });
    for (const char* name : {"nextFile", "previousFile"}) {
        actions.enableWhen(name, [files] { return !files.opener.lastModel().isEmpty(); });
    }
    actions.add({"reload", FileActions::tr("Re&load"), "F5", "reload"},
                [files] { files.opener.watcher().reloadAll(); });
    actions.add({"close", FileActions::tr("&Close"), "Ctrl+W"}, [files, &window] {
        if (files.keeper.mayDropWork(&window)) {
            files.opener.show({}, {});
        }
    });

    const auto locate = [files, &window](const QString& path) {
        const QStringList chosen =
            askFilesToOpen(&window, FileActions::tr("Locate %1").arg(QFileInfo(path).fileName()), false);
        if (!chosen.isEmpty()) {
            files.opener.relocate(path, chosen.front());
        }
    };
    QObject::connect(&files.opener.watcher(), &ModelWatcher::relocationWanted, &window, locate);
    const Workspace& workspace = files.session.workspace;
    actions.add({"locate", FileActions::tr("Locate or Replace &File…")}, [locate, &workspace] {
        locate(QString(workspace.document().find(workspace.subjects().front().model)->path));
    });
    actions.enableWhen("locate", [&workspace] {
        return workspace.selection().size() == 1 || workspace.document().models.size() == 1;
    });
}

void addWriting(Actions& actions, const FileServices& files, const ViewportPane& pane, QWidget& window) {
    Session& session = files.session;
    ProjectKeeper& keeper = files.keeper;
    actions.add({"save", FileActions::tr("&Save Project"), "Ctrl+S", "save"}, [&] { keeper.save(&window); });
    actions.add({"saveAs", FileActions::tr("Save Project As…"), "Ctrl+Shift+S"}, [&] { keeper.saveAs(&window); });
    actions.add({"exportScene", FileActions::tr("&Export Scene…"), "Ctrl+E"},
                [&] { exportModel(session, keeper, &window, false); });
    actions.add({"exportSelection", FileActions::tr("E&xport Selection…")},
                [&] { exportModel(session, keeper, &window, true); });
    const auto snapshot = [&pane] {
        const Viewport& view = *pane.viewport();
        return Snapshot{view.picture(), view.size() * view.devicePixelRatio(), view.annotations(view.picture().camera)};
    };
    actions.add({"saveImage", FileActions::tr("Save &Image…"), "Ctrl+Shift+I", "image"},
                [&, snapshot] { saveImage(session, keeper, &window, snapshot()); });
    actions.add({"copyImage", FileActions::tr("&Copy Image"), "Ctrl+Shift+C"},
                [&, snapshot] { copyImage(session, snapshot()); });

    const Workspace& workspace = session.workspace;
    const auto isWhole = [&workspace] {
        return !workspace.scene()->bounds().empty() && !workspace.scene()->hasPreview();
    };
    actions.enableWhen("exportScene", isWhole);
    actions.enableWhen("exportSelection",
                       [isWhole, &workspace] { return isWhole() && !workspace.selection().empty(); });
    for (const char* name : {"saveImage", "copyImage"}) {
        actions.enableWhen(name, [isWhole, &pane] { return isWhole() && pane.viewport(); });
    }
    for (const char* name : {"save", "saveAs", "close", "reload"}) {
        actions.enableWhen(name, [&workspace] { return workspace.isModified() || workspace.document() != Document(); });
    }
}

} // namespace

void addFileActions(Actions& actions, const FileServices& files, const ViewportPane& pane, QWidget& window) {
    addOpening(actions, files, window);
    addWriting(actions, files, pane, window);
    actions.add({"quit", FileActions::tr("&Quit"), "Ctrl+Q"}, [&window] { window.close(); });
}

} // namespace partscope
