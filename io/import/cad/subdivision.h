#pragma once

#include <TopoDS_Face.hxx>

namespace partscope::cad {

/// Splits the inner sides of the face's triangles until they are within about `deflection` of its surface. Open
/// CASCADE's mesher takes minutes to get as fine.
void subdivide(const TopoDS_Face& face, double deflection);

} // namespace partscope::cad
