#pragma once

#include <TopoDS_Shape.hxx>

#include <vector>

namespace partscope::cad {

/// Splits loose faces, in their order, after each stretch whose edges all pair up within `tolerance`. Files list one
/// body after another, so this keeps bodies that touch apart. The last stretch need not be closed.
std::vector<std::vector<TopoDS_Shape>> closedRunsOf(const std::vector<TopoDS_Shape>& faces, double tolerance);

} // namespace partscope::cad
