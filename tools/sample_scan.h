#pragma once

#include <TopoDS_Shape.hxx>
#include <gp_Pnt.hxx>

#include <string>

namespace partscope {

/// A round swelling with a flat top, on a face that looks up.
struct Bump {
    gp_Pnt top;
    double height = 0;
    double radius = 0;
};

/// Writes a PLY cloud of the shape as a scanner would give it: in a pose of its own, with noise, and without the face
/// at z = 0 that it stood on.
bool writeSampleScan(const TopoDS_Shape& shape, const Bump& bump, const std::string& path);

} // namespace partscope
