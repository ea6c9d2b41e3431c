#pragma once

#include "geometry/mesh.h"

namespace partscope::cad {

/// Among the mesh's triangles from `first` on, exchanges each that has its corners in a line, and the neighbour along
/// its longest side, for two proper ones. The mesher leaves such triangles around the apex of a cone.
void flipFlatTriangles(Mesh& mesh, std::size_t first, double tolerance);

/// Those that `healthOf` finds a defect in or beside, in rising order.
std::vector<std::uint32_t> flawedTrianglesOf(const Mesh& mesh);

/// Draws the ends of sides together wherever that mends some of the `flawed` triangles and keeps the surface within
/// `tolerance`. Where a face narrows to less than its edges' own accuracy, the mesher leaves a crack or a fold.
/// `triangleCounts` are those of the faces. Returns whether anything has changed.
bool collapseFlaws(Mesh& mesh, std::vector<std::size_t>& triangleCounts, const std::vector<std::uint32_t>& flawed,
                   double tolerance);

} // namespace partscope::cad
