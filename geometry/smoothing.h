#pragma once

#include "geometry/topology.h"

namespace partscope {

/// The cosine of 28°: triangles that meet at a larger angle form a crease. A 30° chamfer is one.
inline constexpr float creaseCosine = 0.883F;

/// A unit vector in signed bytes, as the GPU reads it. All zero where there is none.
using PackedNormal = glm::vec<4, std::int8_t>;

inline PackedNormal pack(const glm::vec3& unit) {
    const auto byte = [](float value) {
        return static_cast<std::int8_t>(static_cast<int>(value * 127 + 128.5F) - 128);
    };
    return {byte(unit.x), byte(unit.y), byte(unit.z), 0};
}

inline glm::vec3 unpack(const PackedNormal& normal) {
    return glm::vec3(normal) * (1 / 127.0F);
}

/// Zero if `vector` has no direction.
inline glm::vec3 unitOrZero(const glm::dvec3& vector) {
    const double length = glm::length(vector);
    return length > 0 && std::isfinite(length) ? glm::vec3(vector * (1 / length)) : glm::vec3(0);
}

inline glm::vec3 normalOf(const Mesh& mesh, const Triangle& triangle) {
    return unitOrZero(crossOfSides(mesh.cornersOf(triangle)));
}

/// The normals at each joint: one for each smooth stretch of surface between the creases that meet there. They are the
/// mesh's own if it has any.
class Smoothing {
public:
    Smoothing(const Mesh& mesh, const Topology& topology, const Progress& progress = {});

    [[nodiscard]] std::size_t countAt(std::uint32_t joint) const { return starts_[joint + 1] - starts_[joint]; }

    /// The joint's normal that best suits a triangle that faces along `facing`, or else `facing` itself.
    [[nodiscard]] PackedNormal normalAt(std::uint32_t joint, const glm::vec3& facing) const;

private:
    std::vector<std::uint32_t> starts_;
    std::vector<PackedNormal> normals_;
};

} // namespace partscope
