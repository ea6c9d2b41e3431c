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
};

/// Leaves `shape` as it is, so bodies that share faces can be built at the same time.
/// Freeform faces are meshed to `fineDeflection` if there is one.
Body buildBody(const TopoDS_Shape& shape, const Message_ProgressRange& progress,
               std::optional<double> fineDeflection = {});

} // namespace partscope::cad
