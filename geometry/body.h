#pragma once

#include "geometry/lod/detail.h"
#include "geometry/query/spatial_index.h"
#include "geometry/solidity.h"

namespace partscope {

/// How much is prepared for a body. Each includes those before it.
enum class Purpose { Measuring, Drawing, Navigating };

/// A mesh with all that is worked out from it once. It never changes, so instances and threads share it freely.
struct Body {
    Mesh mesh;
    /// Tight, in the part's frame. Like the area, it is exact for CAD.
    Box bounds;
    double area = 0;
    Solidity solidity;
    /// These two are empty for `Purpose::Measuring`.
    SpatialIndex index;
    Detail detail;
};

Body prepareBody(Mesh mesh, Purpose purpose, const Progress& progress = {});

/// A stand-in for `mesh` that can be drawn and picked at once. Only its bounds are true.
Body previewBody(const Mesh& mesh, int cells, const Progress& progress = {});

/// That of its mesh, without going through the vertices.
double roundingOf(const Body& body);

/// Whether a closed part's triangles face inward.
bool isInsideOut(const Body& body);

} // namespace partscope
