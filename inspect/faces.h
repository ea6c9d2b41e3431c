#pragma once

#include "inspect/primitive.h"
#include "inspect/surface.h"

namespace partscope {

/// A connected piece of a surface that lies on one primitive.
struct Face {
    Primitive shape;
    std::vector<std::uint32_t> triangles;
    /// Whether the material lies outside a curved shape, as around a hole.
    bool concave = false;
};

/// The CAD face of a triangle, with its neighbours on the same surface. None on a mesh, a torus or a freeform face.
std::optional<Face> exactFaceAt(const Surface& surface, std::uint32_t triangle);

/// The face of this kind that the vertices around a triangle lie on, as they do in a CAD program's export. A hole of 24
/// facets so gets the diameter that it was drawn with.
std::optional<Face> facetedFaceAt(const Surface& surface, std::uint32_t triangle, Primitive::Kind kind,
                                  const Progress& progress = {});

/// The cylinder that a whole smooth stretch of surface is, if some programs' habit is allowed for: they split a facet's
/// side in two without moving the new vertex out onto the circle.
std::optional<Face> cylinderOver(const Surface& surface, std::vector<std::uint32_t> stretch,
                                 const Progress& progress = {});

/// All triangles that can be reached from one without crossing a sharp edge.
std::vector<std::uint32_t> smoothStretchAt(const Surface& surface, std::uint32_t triangle,
                                           const Progress& progress = {});

/// The largest faceted face of any kind. The patch from one triangle may stray where a neighbour's does not, so up to
/// `neighbours` of them are tried too. None on a fillet that runs round a bend.
std::optional<Face> largestFacetedFaceAt(const Surface& surface, std::uint32_t triangle, int neighbours,
                                         const Progress& progress = {});

/// The endless surface that a shape is.
CadFace surfaceOf(const Primitive& shape);

} // namespace partscope
