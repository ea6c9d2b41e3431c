#pragma once

#include "inspect/fit.h"

namespace partscope {

/// The points of a scan that lie, to within its noise, on the shape of this kind around point `seed`, and that hang
/// together with it. Empty if that place is not of this kind.
std::vector<glm::dvec3> scannedFaceAt(const Mesh& scan, std::uint32_t seed, Primitive::Kind kind,
                                      const Progress& progress = {});

} // namespace partscope
