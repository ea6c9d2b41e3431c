#pragma once

#include "geometry/cad_shape.h"

#include <TopoDS_Face.hxx>

namespace partscope::cad {

/// All but the face's stretch of triangles.
CadFace describeFace(const TopoDS_Face& face);

} // namespace partscope::cad
