#pragma once

#include "compare/deviation/deviation.h"

namespace partscope {

/// For each of a scan's points the way out of the material, from its triangles or its file's normals; zero where that
/// is not known. Empty if it is known nowhere.
std::vector<glm::vec3> facingsOf(const Scan& scan);

/// Gives each point on sheet to the skin that faces its way. Without normals that can be trusted, the points of one
/// unbroken surface all go to the skin that most of them are nearest to.
void matchByFacing(Deviation& deviation, const Nominal& nominal, const Scan& scan, const Progress& progress = {});

} // namespace partscope
