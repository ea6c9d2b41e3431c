#include "widgets/window/action_sets.h"

#include "widgets/files/dialogs.h"
#include "widgets/files/exports.h"
#include "widgets/files/user_data.h"

#include <QFileInfo>

namespace partscope {
namespace {

void addOpening(Actions& actions, const FileServices& files, QWidget& window) {
    const auto open = [files, &window](const QStringList& paths) { files.keeper.open(&window, paths); };
    actions.add({"open", Ui::tr("&Open…"), "Ctrl+O", "open"},
                [open, &window] { open(askFilesToOpen(&window, Ui::tr("Open"), true)); });
    actions.add({"add", Ui::tr("&Add Model…"), "Ctrl+Shift+O", "add"},
                [files, &window] { files.opener.add(askFilesToOpen(&window, Ui::tr("Add Model"), false)); });
    actions.add({"openSample", Ui::tr("Open the Sa&mple Part")}, [open] { open({samplePath()}); });
    actions.add({"openSampleScan", Ui::tr("Open the Sample Scan and Its Design")}, [open] {
        open({samplePath("housing.step"), samplePath("housing-scan.ply")});
    });
    const auto browse = [files, open](int step) { open({neighbouringModel(files.opener.lastModel(), step)}); };
    actions.add({"nextFile", Ui::tr("&Next File in Folder"), "PgDown"}, [browse] { browse(1); });
    actions.add({"previousFile", Ui::tr("&Previous File in Folder"), "PgUp"}, [browse] { browse(-1); });
    actions.enableWhen({"nextFile", "previousFile"}, [files] { return !files.opener.lastModel().isEmpty(); });
    actions.add({"reload", Ui::tr("Re&load"), "F5", "reload"}, [files] { files.opener.watcher().reloadAll(); });
    actions.add({"close", Ui::tr("&Close"), "Ctrl+W"}, [files, &window] {
        if (files.keeper.mayDropWork(&window)) {
            files.opener.show({}, {});
        }
    });

    const auto locate = [files, &window](const QString& path) {
        const QStringList chosen = askFilesToOpen(&window, Ui::tr("Locate %1").arg(QFileInfo(path).fileName()), false);
        if (!chosen.isEmpty()) {
            files.opener.relocate(path, chosen.front());
        }
    };
    QObject::connect(&files.opener.watcher(), &ModelWatcher::relocationWanted, &window, locate);
    const Workspace& workspace = files.session.workspace;
    actions.add({"locate", Ui::tr("Locate or Replace &File…")}, [locate, &workspace] {
        locate(QString(workspace.document().find(workspace.subjects().front().model)->path));
    });
    actions.enableWhen({"locate"}, [&workspace] {
        return workspace.selection().size() == 1 || workspace.document().models.size() == 1;
    });
}

void addWriting(Actions& actions, const FileServices& files, const ViewportPane& pane, QWidget& window) {
    Session& session = files.session;
    ProjectKeeper& keeper = files.keeper;
    actions.add({"save", Ui::tr("&Save Project"), "Ctrl+S", "save"}, [&] { keeper.save(&window); });
    actions.add({"saveAs", Ui::tr("Save Project As…"), "Ctrl+Shift+S"}, [&] { keeper.saveAs(&window); });
    actions.add({"exportScene", Ui::tr("&Export Scene…"), "Ctrl+E"},
                [&] { exportModel(session, keeper, &window, false, session.rig.destination().upAxis); });
    actions.add({"exportSelection", Ui::tr("E&xport Selection…")},
                [&] { exportModel(session, keeper, &window, true, session.rig.destination().upAxis); });
    actions.add({"summary", Ui::tr("Summary Sheet…")}, [&] {
        saveSummary(session, keeper, &window, session.rig.destination().upAxis, session.preferences->displayUnit);
    });
    actions.add({"print", Ui::tr("Print the Summary…"), "Ctrl+P"}, [&] {
        printSummary(session, &window, session.rig.destination().upAxis, session.preferences->displayUnit);
    });
    actions.add({"pack", Ui::tr("Pac&k with the Models…")},
                [&] { savePack(session, keeper, &window, session.rig.destination()); });
    const auto snapshot = [&pane] {
        const Viewport& view = *pane.viewport();
        return Snapshot{view.picture(), view.size() * view.devicePixelRatio(), view.annotations(view.picture().camera)};
    };
    actions.add({"saveImage", Ui::tr("Save &Image…"), "Ctrl+Shift+I", "image"},
                [&, snapshot] { saveImage(session, keeper, &window, snapshot()); });
    actions.add({"copyImage", Ui::tr("&Copy Image"), "Ctrl+Shift+C"},
                [&, snapshot] { copyImage(session, snapshot()); });

    const Workspace& workspace = session.workspace;
    const auto isWhole = [&workspace] {
        return !workspace.scene()->bounds().empty() && !workspace.scene()->hasPreview();
    };
    actions.enableWhen({"exportScene", "summary", "print", "pack"}, isWhole);
    actions.enableWhen({"exportSelection"},
                       [isWhole, &workspace] { return isWhole() && !workspace.selection().empty(); });
    actions.enableWhen({"saveImage", "copyImage"}, [isWhole, &pane] { return isWhole() && pane.viewport(); });
    actions.enableWhen({"save", "saveAs", "close", "reload"},
                       [&workspace] { return workspace.isModified() || workspace.document() != Document(); });
}

} // namespace

void addFileActions(Actions& actions, const FileServices& files, const ViewportPane& pane, QWidget& window) {
    addOpening(actions, files, window);
    addWriting(actions, files, pane, window);
    actions.add({"quit", Ui::tr("&Quit"), "Ctrl+Q"}, [&window] { window.close(); });
}

} // namespace partscope
