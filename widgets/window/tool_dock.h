#pragma once

#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/state/session.h"
#include "widgets/window/action_sets.h"

#include <QDockWidget>

namespace partscope {

/// Holds the page of the active inspection tool, and is closed while there is none. It adds an action for each.
class ToolDock : public QDockWidget {
    Q_OBJECT

public:
    ToolDock(const FileServices& files, Actions& actions, QWidget& viewport, QWidget* window);

    /// Null closes the dock.
    void activate(ToolPanel* panel);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void fitWidth();
    void add(const Actions::Look& look, const QString& tip, ToolPanel* panel);

    Session& session_;
    Actions& actions_;
    QWidget& viewport_;
    QStackedWidget* pages_ = new QStackedWidget;
    ToolPanel* active_ = nullptr;
};

} // namespace partscope
