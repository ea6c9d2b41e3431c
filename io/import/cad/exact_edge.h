#pragma once

#include "geometry/mesh.h"

#include <TopoDS_Shape.hxx>

namespace partscope::cad {

/// Adds the edges of a tessellated shape to `mesh.cad`, in the order of `TopExp::MapShapes`, leaving out those that
/// are only a point. Their polylines run through vertices of the triangles.
void appendEdges(const TopoDS_Shape& shape, Mesh& mesh);

} // namespace partscope::cad
