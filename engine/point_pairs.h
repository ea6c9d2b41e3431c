#pragma once

#include "compare/align/alignment.h"
#include "scene/scene.h"

namespace partscope {

/// The document with the actual moved so that its points lie on the nominal's, and compared as placed: picked points
/// belong to one scan, so the plan keeps only where they put it. Throws `Refusal` if they give no pose.
std::pair<Document, Alignment> placedByPairs(const Scene& scene, std::span<const glm::dvec3> onNominal,
                                             std::span<const glm::dvec3> onActual);

} // namespace partscope
