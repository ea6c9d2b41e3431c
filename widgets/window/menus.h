#pragma once

#include "widgets/state/actions.h"
#include "widgets/state/toolbox.h"

#include "widgets/state/preferences.h"
#include <QMainWindow>
#include <QMenu>

namespace partscope {

/// The menu bar and the tool bar. `openRecent` is called with a chosen recent file.
void buildMenus(QMainWindow& window, const Actions& actions, QMenu* devices,
                const std::function<void(const QString&)>& openRecent);

/// What a right click offers on a part, in the viewport or the tree.
void showPartMenu(QWidget& parent, const Actions& actions, QPoint globalPosition, const MenuOffer& offer = {});

QMenu* displayUnitMenu(QWidget& parent, const Actions& actions);
/// The first of the names is that of the device in use.
QMenu* deviceMenu(QWidget& parent, Preferences& preferences, const QStringList& names);

} // namespace partscope
