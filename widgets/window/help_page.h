#pragma once

#include <QWidget>

namespace partscope {

/// Opens a page that lists every mouse binding, and the key of each of the window's actions.
void showHelp(QWidget& window);

void showAbout(QWidget& window);

} // namespace partscope
