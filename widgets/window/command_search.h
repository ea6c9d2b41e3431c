#pragma once

#include <QWidget>

namespace partscope {

/// A box that finds the window's actions by any words of their names or menus, and runs one.
void showCommandSearch(QWidget& window);

} // namespace partscope
