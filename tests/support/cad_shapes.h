#pragma once

#include "tests/support/poses.h"

namespace partscope::test {

/// `turned`, with the exact faces and edges that a CAD file would give. Each step of the profile is level or upright.
inline Body turnedCad(const std::vector<glm::dvec2>& profile, std::uint32_t sides) {
    using std::numbers::pi;
    const Mesh plain = turned(profile, sides);
    Mesh mesh{.positions = plain.positions};
    CadShape shape{.closed = true};
    CadSolid solid;
    for (std::size_t i = 0; i < profile.size(); ++i) {
        const glm::dvec2 from = profile[i];
        const glm::dvec2 to = profile[(i + 1) % profile.size()];
        shape.bounds.add(Box{{-from.x, -from.x, from.y}, {from.x, from.x, from.y}});
        if (from.x > 0) {
            const glm::dvec3 start(from.x, 0, from.y);
            shape.edges.push_back(
                {CadEdge::Kind::Circle, false, start, start, {0, 0, from.y}, {0, 0, 1}, from.x, 0, 2 * pi * from.x});
        } else if (to.x == 0) {
            continue;
        }
        const double volume = pi * from.x * from.x * (to.y - from.y);
        solid.volume += volume;
        solid.centroid.z += volume * (from.y + to.y) / 2;
        const bool upright = from.x == to.x;
        CadFace face{.kind = upright ? CadFace::Kind::Cylinder : CadFace::Kind::Plane,
                     .concave = to.y < from.y,
                     .point = {0, 0, from.y},
                     .direction = {0, 0, to.x > from.x ? -1 : 1},
                     .radius = upright ? from.x : 0,
                     .area = pi * (from.x + to.x) * glm::distance(from, to),
                     .firstTriangle = static_cast<std::uint32_t>(mesh.triangles.size())};
        for (std::size_t side = 0; side < sides; ++side) {
            for (const std::size_t half : {0U, 1U}) {
                if ((half == 0 ? from.x : to.x) > 0) {
                    mesh.triangles.push_back(plain.triangles[2 * (side * profile.size() + i) + half]);
                    ++face.triangleCount;
                }
            }
        }
        shape.faces.push_back(face);
    }
    solid.centroid /= solid.volume;
    shape.solids = {solid};
    mesh.cad = std::move(shape);
    return prepareBody(std::move(mesh), Purpose::Drawing);
}

/// About Z, from z = 0 up; a rod if `inner` is zero.
inline Body cadTube(double inner, double outer, double height, std::uint32_t sides = 36) {
    return turnedCad({{inner, 0}, {outer, 0}, {outer, height}, {inner, height}}, sides);
}

/// Calls `check(pose, scale)` with placements that turn, move, scale and sometimes mirror.
template <typename Check>
void inRandomPlacements(int rounds, const Check& check) {
    Random random(12);
    for (int round = 0; round < rounds; ++round) {
        SCOPED_TRACE(round);
        const double scale = std::pow(10, random.between(-3, 4));
        const glm::dvec3 factors(scale, scale, round % 2 == 0 ? scale : -scale);
        check(matrixOf({random.within(20 * scale), random.within(180), factors}, glm::dvec3(0)), scale);
    }
}

} // namespace partscope::test
