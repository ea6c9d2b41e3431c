#pragma once

#include "geometry/diagnostic.h"
#include "geometry/placed_body.h"

namespace partscope {

/// In the world.
struct Clearance {
    enum class Contact { Apart, Touching, Interfering };
    static constexpr std::size_t mostCrossings = 20'000;

    /// The least; zero unless they are apart.
    double distance = 0;
    /// The ends of `distance`, or of `depth`, or else a point that they share.
    glm::dvec3 onFirst{0};
    glm::dvec3 onSecond{0};
    Contact contact = Contact::Apart;
    /// How far inside one part the deepest point found on the other's surface lies: half the oversize of a pin. They
    /// must move at least this far to come free. None unless they interfere, nor for sheets or identical parts.
    std::optional<double> depth;
    /// Where the triangles of parts that interfere cross: at most `mostCrossings` segments.
    std::vector<std::array<glm::dvec3, 2>> crossings;
    /// Set if the answer rests on the triangles of a freeform or unevenly stretched CAD face.
    bool approximate = false;
};

/// Between any of `first` and any of `second`, neither of which may be empty. A part wholly inside the material of
/// another interferes; faces that are flush to within rounding touch. CAD is measured on its exact surfaces.
Clearance clearanceBetween(std::span<const PlacedBody> first, std::span<const PlacedBody> second,
                           const Progress& progress = {});

struct Clash {
    /// Among the parts that were given.
    std::size_t first = 0;
    std::size_t second = 0;
    Clearance clearance;
};

/// The pairs that interfere, deepest first, and then those that are apart by less than `gap`, nearest first. Touching
/// is no clash. Clouds are passed over.
std::vector<Clash> clashesAmong(std::span<const PlacedBody> parts, double gap, const Progress& progress = {});

/// The triangles around what two closed parts have in common.
std::vector<Corners> overlapOf(const PlacedBody& first, const PlacedBody& second, const Progress& progress = {});

/// A warning if any two closed parts interfere, since their figures are added up.
Diagnostics overlapAmong(std::span<const PlacedBody> parts, const Progress& progress = {});

} // namespace partscope
