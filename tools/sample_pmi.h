#pragma once

#include <TopoDS_Shape.hxx>

#include <string>

namespace partscope {

/// Adds the housing's datums, tolerances and views to the STEP file that has just this solid. It needs fonts.
bool annotateHousing(const TopoDS_Shape& housing, const std::string& path);

} // namespace partscope
