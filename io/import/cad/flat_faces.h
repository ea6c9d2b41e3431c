#pragma once

#include <BRepMesh_Context.hxx>

namespace partscope::cad {

bool isFlat(const TopoDS_Shape& face);

/// Meshes flat faces as polygons, and leaves the others to Open CASCADE, whose time grows with the square of a face's
/// holes.
Handle(BRepMesh_Context) meshingContext();

} // namespace partscope::cad
