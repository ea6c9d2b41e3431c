#pragma once

#include "geometry/cad_shape.h"
#include "geometry/mesh.h"

#include <TopoDS_Face.hxx>
#include <TopoDS_Shape.hxx>

namespace partscope::cad {

/// All but the face's area and its stretch of triangles.
CadFace describeFace(const TopoDS_Face& face);

/// Adds the edges of a tessellated shape to `mesh.cad`, in the order of `TopExp::MapShapes`, leaving out those that
/// are only a point. Their polylines run through vertices of the triangles.
void appendEdges(const TopoDS_Shape& shape, Mesh& mesh);

} // namespace partscope::cad
