#pragma once

#include "geometry/mesh.h"
#include "io/import/cad/step/step_text.h"

#include <set>

namespace partscope::cad {

/// That of a styled item's list of styles.
std::optional<Colour> colourOf(const StepText& text, const StepValue& styles);

/// The entities that the file hides in every view: items of geometry, and the uses of parts in assemblies.
std::set<int> invisibleIn(const StepText& text);

} // namespace partscope::cad
