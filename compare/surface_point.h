#pragma once

#include "compare/nominal.h"

namespace partscope {

/// A place on the part's real surface, as a cleaned scan gives it.
struct SurfacePoint {
    enum class Kind : std::uint8_t {
        OnFace,
        /// Beside a sharp edge: it counts for the whole surface, but for neither face.
        AtEdge,
        /// On the rim of a sheet, from where the scan ends.
        Trim,
    };

    /// In the world.
    glm::dvec3 point{0};
    /// The nominal's, out of the material.
    glm::vec3 normal{0, 0, 1};
    /// From the nominal, along `normal`.
    float distance = 0;
    /// The standard deviation of that distance.
    float error = 0;
    /// How many of the scan's points it stands for.
    float weight = 1;
    NominalTriangle on;
    /// That of the scan's point that it was made at.
    std::uint32_t number = 0;
    Kind kind = Kind::OnFace;

    [[nodiscard]] glm::dvec3 foot() const { return point - glm::dvec3(distance * normal); }
};

} // namespace partscope
