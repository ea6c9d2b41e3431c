#pragma once

#include "compare/revision/revision.h"

namespace partscope {

/// Of a round CAD face: its radius before and after.
struct Resizing {
    glm::dvec2 radii{0};
    /// As a shaft does, and a fillet does not.
    bool keepsAxis = false;
};

/// A piece of either surface that does not lie on the other.
struct Difference {
    glm::dvec3 point{0};
    glm::dvec3 foot{0};
    /// How thick the material between those is: positive if it was added.
    double gain = 0;
    Box bounds;
    /// Whether the two surfaces face the same way there, so that the gain is how far a face moved.
    bool isParallel = false;
    std::optional<Resizing> resizing;
};

/// One for each triangle whose middle is off the other surface.
std::vector<Difference> differencesOf(const Revision& earlier, const Revision& later, const Progress& progress);

/// Differences that hang together.
struct ChangedRegion {
    Box bounds;
    /// The thickest.
    Difference greatest;
    bool adds = false;
    bool removes = false;
    /// The furthest that a face moved.
    double offset = 0;
    std::optional<Resizing> resizing;
};

/// Their boxes do not meet.
std::vector<ChangedRegion> regionsOf(std::span<const Difference> differences);

/// The volume that was added in the regions, and the volume that was removed. Both parts must be closed, and `net` is
/// what the later has more.
glm::dvec2 materialChangedIn(std::span<const ChangedRegion> regions, const Revision& earlier, const Revision& later,
                             double net, const Progress& progress);

/// The triangles around the material that was added, and around what was removed.
using ChangedSkins = std::array<std::vector<Corners>, 2>;
void addSkins(ChangedSkins& skins, const ChangedRegion& region, const Revision& earlier, const Revision& later,
              const Progress& progress);

} // namespace partscope
