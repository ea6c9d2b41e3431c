#pragma once

#include "geometry/query/closest.h"
#include "geometry/slice/plane_cut.h"

namespace partscope {

/// What closes a part where a plane has cut it open, in the world.
struct Cap {
    /// Where the surface meets the plane. A closed one repeats its first point; gaps are left as they are.
    std::vector<std::vector<glm::dvec3>> outlines;
    /// Anticlockwise about the plane's normal, and meeting corner to corner.
    std::vector<Corners> triangles;
};

/// For drawing while the plane is dragged; `cut` gives the figures. The side that the normal points to is removed, and
/// the cut is taken just short of the plane: a face that lies in it is covered if its material is kept, and otherwise
/// not. Shells that overlap are filled as one, and gaps of up to 30% of a loop are bridged.
Cap capOf(const PlacedBody& part, const Plane& worldPlane);

} // namespace partscope
