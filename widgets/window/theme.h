#pragma once

#include "widgets/state/preferences.h"

namespace partscope {

/// The application's style and colours. Icons are chosen as they are made, so call it before making a window.
void applyTheme(Theme theme);

} // namespace partscope
