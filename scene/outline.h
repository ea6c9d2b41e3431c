#pragma once

#include "scene/scene.h"

namespace partscope {

/// A bounded number of points whose hull covers the parts about as closely as that number allows: what a view is fitted
/// to.
std::vector<glm::dvec3> outlineOf(std::span<const Instance* const> instances);

} // namespace partscope
