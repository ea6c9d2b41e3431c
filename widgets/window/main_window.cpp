#include "widgets/window/main_window.h"

#include "widgets/docks/camera_panel.h"
#include "widgets/docks/properties_panel.h"
#include "widgets/docks/transform_panel.h"
#include "widgets/docks/tree_panel.h"
#include "widgets/docks/viewpoints_panel.h"
#include "widgets/files/dialogs.h"
#include "widgets/window/action_table.h"
#include "widgets/window/dock_layout.h"
#include "widgets/window/file_drop.h"
#include "widgets/window/help_page.h"
#include "widgets/window/menus.h"
#include "widgets/window/notice_bar.h"
#include "widgets/window/shortcut_editor.h"
#include "widgets/window/status_bar.h"
#include "widgets/window/tool_dock.h"
#include "widgets/window/welcome_page.h"

#include <QCloseEvent>
#include <QFileInfo>

namespace partscope {

MainWindow::MainWindow(const FileServices& files) : files_(files), pane_(new ViewportPane(files.session)) {
    Session& session = files.session;
    addFileActions(actions_, files, *pane_, *this);
    addEditActions(actions_, session);
    addAppearanceActions(actions_, session, *this);
    addViewActions(actions_, session, *pane_);
    actions_.add({"resetLayout", tr("&Reset Layout")}, [this] { resetLayout(*this); });
    actions_.add({"help", tr("&Mouse and Keys"), "F1"},
                 [this] { showHelp(*this, files_.session.preferences->navigation.scheme); });
    actions_.add({"findCommand", tr("Find a &Command…"), "Ctrl+K; Ctrl+Shift+P"}, [this] { showCommandSearch(*this); });
    actions_.add({"editShortcuts", tr("Short&cuts…")}, [this] { (new ShortcutEditor(*this))->open(); });
    actions_.add({"about", tr("&About Partscope")}, [this] { showAbout(*this); });
    addCentre();
    addPanels();

    buildMenus(*this, actions_,
               deviceMenu(*this, session.preferences, viewport() ? viewport()->deviceNames() : QStringList()),
               [this](const QString& path) { files_.keeper.open(this, {path}); });
    auto* status = new StatusBar(session, displayUnitMenu(*this, actions_),
                                 {actions_["removeSections"], actions_["collapse"], actions_["endGhosting"]});
    setStatusBar(status);
    acceptDrops(*this, false);
    if (viewport()) {
        acceptDrops(*viewport(), false);
        connect(&viewport()->mouse(), &MouseInput::pointUnderCursorChanged, status, &StatusBar::showPosition);
        connect(&viewport()->mouse(), &MouseInput::contextMenuWanted, this,
                [this](QPoint at, const MenuOffer& offer) { showPartMenu(*this, actions_, at, offer); });
    }

    connect(&session.workspace, &Workspace::modifiedChanged, this, &MainWindow::refresh);
    connect(&session.workspace, &Workspace::selectionChanged, this, &MainWindow::refresh);
    connect(&session.readings, &Readings::selectedChanged, this, &MainWindow::refresh);
    connect(&session.checks, &PlanReadings::selectedChanged, this, &MainWindow::refresh);
    connect(&session.preferences, &Preferences::changed, this, &MainWindow::refresh);
    connect(&session.rig, &CameraRig::changed, this, [this] { actions_.refresh(); });
    connect(&files.keeper, &ProjectKeeper::mainFileChanged, this, &MainWindow::refresh);
    connect(&files.opener.loader(), &ModelLoader::busyChanged, this, &MainWindow::refresh);
    connect(&session.workspace, &Workspace::planRevised, this, [&session](const Diagnostics& lost) {
        session.messages.post({"revision", lost});
    });
    connect(&session.messages, &Messages::error, this, &MainWindow::showError);
    restoreLayout(*this);
    refresh();
    pane_->setFocus();
}

MainWindow::~MainWindow() {
    // A field enters its text when it loses the focus, which must not wait until half of the window is gone.
    if (focusWidget()) {
        focusWidget()->clearFocus();
    }
}

void MainWindow::addCentre() {
    auto* welcome = new WelcomePage(actions_);
    connect(welcome, &WelcomePage::recentFileChosen, this,
            [this](const QString& path) { files_.keeper.open(this, {path}); });
    pages_->addWidget(pane_);
    pages_->addWidget(welcome);

    setCentralWidget(new QWidget);
    layOutColumn(centralWidget(), {new NoticeBar(files_.session.messages), {pages_, 1}}, 0, 0);
}

void MainWindow::addPanels() {
    Session& session = files_.session;
    auto* tree = new TreePanel(session.workspace);
    auto* viewpoints =
        new ViewpointsPanel(session, actions_, [this] { return viewport() ? viewport()->thumbnail() : QByteArray(); });
    auto* tools = new ToolDock(files_, actions_, *pane_, this);
    addCancelAction(actions_, session, [tools] { tools->activate(nullptr); });
    auto* properties = new PropertiesPanel(session);
    dockPanels(*this, {tree, properties, new TransformPanel(session, actions_), new CameraPanel(session), viewpoints});
    acceptDrops(*tree, true);
    // It asks for the unit of a file that states none.
    connect(&files_.opener, &Opener::opened, this, [properties](const QString& project) {
        if (project.isEmpty()) {
            bringTabForward(properties);
        }
    });
    connect(tree, &TreePanel::contextMenuWanted, this, [this](QPoint at) { showPartMenu(*this, actions_, at); });
    connect(viewpoints, &ViewpointsPanel::attentionWanted, this, [viewpoints] { reveal(viewpoints); });
    actions_.add({"selectAll", tr("Select A&ll"), "Ctrl+A"}, [tree] { tree->selectMatches(); });
    actions_.add({"search", tr("&Find Part"), "Ctrl+F", "search"}, [tree] {
        reveal(tree);
        tree->focusSearch();
    });
}

void MainWindow::acceptDrops(QObject& target, bool alwaysAdds) {
    new FileDrop(target, [this, alwaysAdds](const QStringList& paths, bool withModifier) {
        if ((alwaysAdds || withModifier) && std::ranges::none_of(paths, isProjectPath)) {
            files_.opener.add(paths);
        } else {
            files_.keeper.open(this, paths);
        }
    });
}

void MainWindow::refresh() {
    const Workspace& workspace = files_.session.workspace;
    const QString name = QFileInfo(files_.keeper.mainFile()).fileName().replace("[*]", "[*][*]");
    setWindowTitle(name.isEmpty() ? "Partscope[*]" : name + "[*] — Partscope");
    setWindowModified(workspace.isModified());
    // The viewport is up while the first file is read, so that Vulkan starts meanwhile.
    const bool welcoming = workspace.document().models.isEmpty() && !files_.opener.loader().isBusy() && viewport();
    if (pages_->currentIndex() != static_cast<int>(welcoming)) {
        pages_->setCurrentIndex(welcoming);
        pages_->currentWidget()->setFocus();
    }
    actions_.refresh();
}

void MainWindow::showError(const QString& text) {
    // Ten bad files make one box.
    if (errorBox_ && errorBox_->isVisible()) {
        constexpr int mostShown = 8;
        const bool full = errorBox_->text().count("\n\n") >= mostShown;
        full ? errorBox_->setDetailedText(errorBox_->detailedText() + text + '\n')
             : errorBox_->setText(errorBox_->text() + "\n\n" + text);
        return;
    }
    errorBox_ = plainMessageBox(this, QMessageBox::Critical, text, QMessageBox::Ok).release();
    errorBox_->setObjectName("errorBox");
    errorBox_->setAttribute(Qt::WA_DeleteOnClose);
    errorBox_->open();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.keeper.mayDropWork(this));
    if (event->isAccepted()) {
        saveLayout(*this);
    }
}

} // namespace partscope
