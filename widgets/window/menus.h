#pragma once

#include "widgets/state/actions.h"

#include <QMainWindow>
#include <QMenu>

namespace partscope {

/// The menu bar and the tool bar. `openRecent` is called with a chosen recent file.
void buildMenus(QMainWindow& window, const Actions& actions, const std::function<void(const QString&)>& openRecent);

/// What a right click offers on a part, in the viewport or the tree.
QMenu* partMenu(QWidget& parent, const Actions& actions);

QMenu* displayUnitMenu(QWidget& parent, const Actions& actions);

} // namespace partscope
