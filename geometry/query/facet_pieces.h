#pragma once

#include "geometry/query/facets.h"

namespace partscope {

/// Splits the triangles that meet `box` until each piece has one answer or is small, and adds it to the list that
/// `listFor` gives for its points. Null leaves it out.
void gatherPieces(const Facets& facets, const Box& box,
                  const std::function<std::vector<Corners>*(const glm::dvec3&)>& listFor, const Progress& progress);

} // namespace partscope
