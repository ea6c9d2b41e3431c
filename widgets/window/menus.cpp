#include "widgets/window/menus.h"

#include "widgets/state/messages.h"
#include "widgets/state/preferences.h"

#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QToolBar>

namespace partscope {
namespace {

/// Of actions' names. Separators stand between them.
using Groups = std::initializer_list<std::initializer_list<const char*>>;

template <typename Bar>
Bar* fill(Bar* bar, const Actions& actions, Groups groups) {
    for (const auto& names : groups) {
        if (&names != groups.begin()) {
            bar->addSeparator();
        }
        for (const char* name : names) {
            bar->addAction(actions[name]);
        }
    }
    return bar;
}

void listRecentFiles(QMenu* menu, const std::function<void(const QString&)>& open) {
    menu->clear();
    const QStringList files = Preferences::recentFiles();
    for (const QString& path : files) {
        const QFileInfo file(path);
        const QString folder = menu->fontMetrics().elidedText(file.path(), Qt::ElideLeft, 320);
        menu->addAction(QString(file.fileName() + "  —  " + folder).replace('&', "&&"), menu,
                        [open, path] { open(path); });
    }
    menu->addSeparator();
    menu->addAction(Ui::tr("Clear the List"), &Preferences::clearRecentFiles)->setEnabled(!files.isEmpty());
}

} // namespace

void buildMenus(QMainWindow& window, const Actions& actions, QMenu* devices,
                const std::function<void(const QString&)>& openRecent) {
    QMenuBar* bar = window.menuBar();
    QMenu* file = fill(bar->addMenu(Ui::tr("&File")), actions, {{"open", "add"}});
    QMenu* recent = file->addMenu(Ui::tr("Open &Recent"));
    recent->setObjectName("recentFiles");
    QObject::connect(recent, &QMenu::aboutToShow, recent,
                     [recent, openRecent] { listRecentFiles(recent, openRecent); });
    fill(file, actions,
         {{"openSample", "openSampleScan"},
          {"nextFile", "previousFile", "reload", "locate"},
          {"save", "saveAs"},
          {"exportScene", "exportSelection", "saveImage"},
          {"summary", "print", "pack"},
          {"close", "quit"}});

    fill(bar->addMenu(Ui::tr("&Edit")), actions,
         {{"undo", "redo"},
          {"selectAll", "cancel", "search"},
          {"hide", "show", "isolate", "showAll", "delete", "restoreDeleted"},
          {"ghost", "partColour", "resetAppearance"},
          {"takeIn", "leaveOut"},
          {"dropToGround", "centreOnOrigin", "resetPlacement"},
          {"copyImage"},
          {"editShortcuts"}});

    QMenu* view = fill(bar->addMenu(Ui::tr("&View")), actions, {{"fitAll", "fitSelection"}});
    fill(view->addMenu(Ui::tr("&Look From")), actions,
         {{"viewFront", "viewBack", "viewLeft", "viewRight", "viewTop", "viewBottom", "viewIsometric"}});
    fill(view->addMenu(Ui::tr("Turn and &Zoom")), actions,
         {{"turnLeft", "turnRight", "turnUp", "turnDown"}, {"zoomIn", "zoomOut"}});
    fill(view, actions, {{"crosshair", "orthographic"}});
    fill(view->addMenu(Ui::tr("&Up Axis")), actions, {{"upX", "upY", "upZ"}});
    fill(view->addMenu(Ui::tr("&Navigation")), actions,
         {{"modeCad", "modeOrbit", "modeFly"},
          {"mousePartscope", "mouseSolidWorks", "mouseFusion", "mouseFreeCad", "mouseBlender", "mouseTouchpad"},
          {"invertZoom"},
          {"rotationTurntable", "rotationFree"}});
    fill(view, actions, {{}, {"styleShaded", "styleEdges", "styleWireframe", "styleHiddenLine", "styleHiddenDashed"}});
    fill(view->addMenu(Ui::tr("Tangent Edges")), actions, {{"tangentShown", "tangentFaint", "tangentHidden"}});
    fill(view, actions, {{}, {"ground", "axes", "showAnnotations", "allAnnotations"}, {}});
    view->addMenu(displayUnitMenu(window, actions));
    fill(view->addMenu(Ui::tr("&Theme")), actions, {{"themeSystem", "themeLight", "themeDark"}});
    fill(view->addMenu(Ui::tr("Language (语言)")), actions, {{"languageSystem", "languageEnglish", "languageChinese"}});

    view->addMenu(devices);

    const Groups toolNames{{"measure", "holes", "section"},
                           {"thickness", "health", "overhang", "draft"},
                           {"mass", "assembly", "move"},
                           {"annotations", "compare", "checks"}};
    fill(fill(bar->addMenu(Ui::tr("&Inspect")), actions, toolNames), actions,
         {{"changes", "replaceActual", "checkSeries", "showSeries", "reportHeader", "report", "endComparison"},
          {"note", "showDimensions", "removeSections", "collapse", "endGhosting"}});

    fill(bar->addMenu(Ui::tr("View&points")), actions,
         {{"saveViewpoint", "nextViewpoint", "previousViewpoint", "tour"},
          {"updateViewpoint", "renameViewpoint", "deleteViewpoint"}});

    QToolBar* tools = window.addToolBar(Ui::tr("Tool Bar"));
    tools->setObjectName("toolBar");
    tools->setMovable(false);
    tools->setIconSize({22, 22});
    fill(tools, actions,
         {{"open", "add", "save"},
          {"undo", "redo"},
          {"fitAll", "fitSelection"},
          {"viewIsometric", "viewFront", "viewBack", "viewLeft", "viewRight", "viewTop", "viewBottom", "orthographic"},
          {"styleShaded", "styleEdges", "styleWireframe", "ground"},
          {"hide", "isolate", "showAll"},
          {"saveViewpoint", "saveImage"}});

    window.addToolBarBreak();
    QToolBar* inspecting = fill(window.addToolBar(Ui::tr("Inspection Bar")), actions, toolNames);
    inspecting->setObjectName("inspectionBar");
    inspecting->setMovable(false);
    inspecting->setIconSize({20, 20});
    inspecting->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    QMenu* panels = bar->addMenu(Ui::tr("&Window"));
    for (const QDockWidget* dock : window.findChildren<QDockWidget*>()) {
        // That one comes and goes with its tool.
        if (dock->objectName() != "toolDock") {
            panels->addAction(dock->toggleViewAction());
        }
    }
    panels->addActions({tools->toggleViewAction(), inspecting->toggleViewAction()});
    fill(panels, actions, {{}, {"resetLayout"}});
    fill(bar->addMenu(Ui::tr("&Help")), actions, {{"findCommand", "help", "about"}});
}

void showPartMenu(QWidget& parent, const Actions& actions, QPoint globalPosition, const MenuOffer& offer) {
    auto* menu = new QMenu(&parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(offer.actions);
    menu->addSeparator();
    if (!offer.standsAlone) {
        fill(menu, actions,
             {{"fitSelection", "fitAll"},
              {"hide", "show", "isolate", "showAll", "takeIn", "leaveOut"},
              {"ghost", "partColour"},
              {"measure", "note", "section", "removeSections"},
              {"dropToGround", "centreOnOrigin", "resetPlacement"},
              {"exportSelection", "locate", "delete"}});
    }
    menu->popup(globalPosition);
}

QMenu* deviceMenu(QWidget& parent, Preferences& preferences, const QStringList& names) {
    auto* menu = new QMenu(Ui::tr("Graphics Device"), &parent);
    menu->setObjectName("deviceMenu");
    menu->setEnabled(!names.isEmpty());
    auto* group = new QActionGroup(menu);
    for (const QString& name : names) {
        QAction* device =
            group->addAction(menu->addAction(QString(name).replace('&', "&&"), menu,
                                             [&preferences, name] { preferences.set(&Settings::device, name); }));
        device->setCheckable(true);
        device->setChecked(name == names.front());
    }
    return menu;
}

QMenu* displayUnitMenu(QWidget& parent, const Actions& actions) {
    return fill(new QMenu(Ui::tr("&Display Unit"), &parent), actions,
                {{"unitMillimetres", "unitCentimetres", "unitMetres", "unitInches"}});
}

} // namespace partscope
