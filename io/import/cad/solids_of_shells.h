#pragma once

#include <TopoDS_Shape.hxx>

namespace partscope::cad {

/// Makes solids of the shells that close. One that lies within another is its cavity; one that only touches it is not.
TopoDS_Shape withSolids(const TopoDS_Shape& shells);

} // namespace partscope::cad
