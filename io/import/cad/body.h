#pragma once

#include "geometry/mesh.h"
#include "io/import/cad/exact_bounds.h"

#include <Message_ProgressRange.hxx>

namespace partscope::cad {

/// A solid, or a set of loose faces or of curves, ready to show and measure.
struct Body {
    /// Without materials. It has no exact shape if the file gave some faces only as triangles.
    Mesh mesh;
    /// For each face, in the order of `shapesIn`.
    std::vector<std::size_t> triangleCounts;
    ExactBounds bounds;
    /// The copy of the shape that holds the triangles. Null if they are all there is, or for curves.
    TopoDS_Shape meshed;
};

/// Enough to look at: its exact shape has only bounds. Leaves `shape` as it is, so bodies that share faces can be built
/// at the same time.
Body roughBodyOf(const TopoDS_Shape& shape, const Message_ProgressRange& progress);
/// The `rough` body of `shape`, with sound triangles and its exact figures.
Body finishedBodyOf(const TopoDS_Shape& shape, Body rough, const Message_ProgressRange& progress);
/// Finished, with the freeform faces meshed to `deflection`.
Body finerBodyOf(const TopoDS_Shape& shape, double deflection, const Message_ProgressRange& progress);

} // namespace partscope::cad
