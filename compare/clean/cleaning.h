#pragma once

#include <glm/glm.hpp>

#include <optional>

namespace partscope {

/// How a scan is turned into the part that it shows. docs/checks.md explains each setting.
struct Cleaning {
    /// In standard deviations of the noise: a point further from its neighbours is a stray, unless others agree.
    double strayLimit = 5;
    /// How many points the noise is averaged over. With one, all points are used as they are.
    int neighbours = 80;
    /// In spacings of the scan's points: the strip along sharp edges that a scanner rounds off.
    double edgeStrip = 2.5;
    /// Whether a point belongs to the skin of a thin wall that faces its way, rather than to the nearer one.
    bool facing = true;
    /// Towards the scanner, in the nominal's axes: for sheet that was scanned from one side without normals.
    std::optional<glm::dvec3> scannedFrom;

    bool operator==(const Cleaning&) const = default;
};

} // namespace partscope
