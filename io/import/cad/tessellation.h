#pragma once

#include "geometry/mesh.h"
#include <TopoDS_Edge.hxx>

#include <Message_ProgressRange.hxx>
#include <TopoDS_Face.hxx>

namespace partscope::cad {

/// Close to the diagonal of the shape's box, and quick.
double roughSize(const TopoDS_Shape& shape);

/// How far the triangles of `tessellate` may lie from the surfaces.
double usualDeflectionOf(const TopoDS_Shape& shape);

/// Gives the faces of `shape` their triangulations. Returns how far the triangles may lie from the surfaces.
double tessellate(const TopoDS_Shape& shape, const Message_ProgressRange& progress);

/// Gives `faces` triangulations that follow their edges to within `deflection`. `tessellate` then keeps those.
void tessellateRims(const TopoDS_Shape& faces, double deflection, const Message_ProgressRange& progress);

/// Appends the face's triangles, wound outward, with the exact normals at their vertices.
void appendTriangles(const TopoDS_Face& face, Mesh& mesh);

/// The corners of a polyline that follows a curve. None if it is endless.
std::vector<glm::dvec3> pointsAlong(const TopoDS_Edge& edge);

/// False for a face that the file gives only as triangles.
bool hasSurface(const TopoDS_Shape& face);

} // namespace partscope::cad
