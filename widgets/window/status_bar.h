#pragma once

#include "widgets/docks/panel_parts.h"
#include "widgets/state/uses.h"

#include <QProgressBar>
#include <QStatusBar>

namespace partscope {

/// A hint for the navigation mode, the progress of long work, the position under the cursor and the display unit.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, Messages>;

    /// Each of `waysBack` ends a state of the view, and has a button for as long as it is enabled.
    StatusBar(const Needs& uses, QMenu* unitMenu, const QList<QAction*>& waysBack);

    void showPosition(const std::optional<Pick>& pick);

private:
    void showHint();
    void showProgress();

    Needs uses_;
    ElidedLabel* hint_ = new ElidedLabel;
    QProgressBar* progress_ = new QProgressBar;
    QToolButton* cancel_ = new QToolButton;
    QLabel* position_ = new QLabel;
    QToolButton* unit_ = new QToolButton;
    QTimer progressTick_;
};

} // namespace partscope
