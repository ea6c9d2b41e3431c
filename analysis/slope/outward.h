#pragma once

#include "analysis/surfaces.h"

#include <map>

namespace partscope {

/// Surfaces whose triangles face out of the material, however their files wind them.
class OutwardSurfaces {
public:
    OutwardSurfaces(const Surfaces& given, const Progress& progress);
    OutwardSurfaces(const OutwardSurfaces&) = delete;

    std::vector<PlacedBody> parts;
    Diagnostics warnings;

private:
    std::map<const Body*, Body> rewound_;
};

} // namespace partscope
