#pragma once

#include <functional>

namespace partscope::cad {

/// Open CASCADE's time to heal a face grows with the square of its holes. From now on, it leaves out its slow steps on
/// flat faces with many.
/// It calls `healed` for each body.
void healCrowdedFacesQuickly(const std::function<void()>& healed);

} // namespace partscope::cad
