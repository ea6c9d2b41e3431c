#include "widgets/window/dock_layout.h"

#include "widgets/docks/panel_parts.h"
#include "widgets/state/messages.h"

#include <QScreen>
#include <QSettings>

namespace partscope {
namespace {

void addDock(QMainWindow& window, const char* name, const QString& title, QWidget* content) {
    auto* dock = new QDockWidget(title, &window);
    dock->setObjectName(name);
    dock->setWidget(content);
    dock->setMinimumWidth(41 * window.fontMetrics().averageCharWidth());
}

QWidget* dockOf(QWidget* panel) {
    while (panel && !qobject_cast<QDockWidget*>(panel)) {
        panel = panel->parentWidget();
    }
    return panel;
}

} // namespace

void dockPanels(QMainWindow& window, const Panels& panels) {
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    addDock(window, "treeDock", Ui::tr("Model"), panels.tree);
    addDock(window, "propertiesDock", Ui::tr("Properties"), scrolling(panels.properties));
    addDock(window, "transformDock", Ui::tr("Transform"), scrolling(panels.transform));
    addDock(window, "cameraDock", Ui::tr("Camera"), scrolling(panels.camera));
    addDock(window, "viewpointsDock", Ui::tr("Viewpoints"), panels.viewpoints);
    resetLayout(window);
}

void resetLayout(QMainWindow& window) {
    const auto dock = [&](const char* name) { return window.findChild<QDockWidget*>(name); };
    for (const char* name : {"treeDock", "propertiesDock", "transformDock", "cameraDock", "viewpointsDock"}) {
        dock(name)->setFloating(false);
        window.addDockWidget(Qt::LeftDockWidgetArea, dock(name), Qt::Vertical);
        dock(name)->setVisible(true);
    }
    for (const char* name : {"transformDock", "cameraDock", "viewpointsDock"}) {
        window.tabifyDockWidget(dock("propertiesDock"), dock(name));
    }
    dock("propertiesDock")->raise();
    dock("toolDock")->setFloating(false);
    window.addDockWidget(Qt::RightDockWidgetArea, dock("toolDock"));
    window.resizeDocks({dock("treeDock")}, {std::max(320, 44 * window.fontMetrics().averageCharWidth())},
                       Qt::Horizontal);
    window.resizeDocks({dock("treeDock"), dock("propertiesDock")}, {320, 390}, Qt::Vertical);
}

void reveal(QWidget* panel) {
    if (QWidget* dock = dockOf(panel)) {
        dock->show();
        dock->raise();
        // A floating dock is a window of its own, and would not get the keys.
        dock->activateWindow();
    }
}

void bringTabForward(QWidget* panel) {
    dockOf(panel)->raise();
}

void restoreLayout(QMainWindow& window) {
    const QSettings stored;
    if (!window.restoreGeometry(stored.value("window/geometry").toByteArray())) {
        // Room for the frame, whose size is not known yet.
        const QSize room = window.screen()->availableSize() - QSize(20, 60);
        const QSize wanted(1280, 800);
        window.resize(wanted.boundedTo(room));
        if (wanted.boundedTo(room) != wanted) {
            window.setWindowState(Qt::WindowMaximized);
        }
    }
    window.restoreState(stored.value("window/docks").toByteArray());
    // No tool is active yet.
    window.findChild<QDockWidget*>("toolDock")->hide();
}

void saveLayout(const QMainWindow& window) {
    QSettings stored;
    stored.setValue("window/geometry", window.saveGeometry());
    stored.setValue("window/docks", window.saveState());
}

} // namespace partscope
