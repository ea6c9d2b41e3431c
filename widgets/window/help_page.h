#pragma once

#include "camera/navigator.h"

#include <QWidget>

namespace partscope {

/// Opens a page that lists every mouse binding, and the key of each of the window's actions.
void showHelp(QWidget& window, MouseScheme scheme);

/// One line on what the mouse does.
QString mouseHint(NavigationMode mode, MouseScheme scheme);

void showAbout(QWidget& window);

} // namespace partscope
