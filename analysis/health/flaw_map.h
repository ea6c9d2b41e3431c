#pragma once

#include "analysis/health/flaws.h"
#include "geometry/scalar_field.h"

#include <span>

namespace partscope {

/// The mesh with the number of a `Flaw::Kind` as each triangle's value: `Shell` where it is sound.
ScalarField flawMapOf(const Mesh& mesh, std::span<const Flaw> flaws);

} // namespace partscope
