#pragma once

#include "features/faces/face.h"

namespace partscope {

/// The face of this kind that the vertices around a triangle lie on, as they do in a CAD program's export. A hole of 24
/// facets so gets the diameter that it was drawn with.
std::optional<Face> facetedFaceAt(const Surface& surface, std::uint32_t triangle, Primitive::Kind kind,
                                  const Progress& progress = {});

/// The cylinder that a whole smooth stretch of surface is, if some programs' habit is allowed for: they split a facet's
/// side in two without moving the new vertex out onto the circle.
std::optional<Face> cylinderOver(const Surface& surface, std::vector<std::uint32_t> stretch,
                                 const Progress& progress = {});

/// The largest faceted face of any kind. The patch from one triangle may stray where a neighbour's does not, so up to
/// `neighbours` of them are tried too. None on a fillet that runs round a bend.
std::optional<Face> largestFacetedFaceAt(const Surface& surface, std::uint32_t triangle, int neighbours,
                                         const Progress& progress = {});

} // namespace partscope
