#pragma once

namespace partscope {

/// Gives the application its style, colours and icon.
void applyTheme();

} // namespace partscope
