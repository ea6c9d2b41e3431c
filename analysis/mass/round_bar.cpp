#include "analysis/mass/round_bar.h"

#include "analysis/mass/hull.h"
#include <random>

namespace partscope {

namespace {

struct Disc {
    glm::dvec2 centre;
    double radius;

    [[nodiscard]] bool lacks(const glm::dvec2& point) const {
        return glm::distance(point, centre) > radius * (1 + 1e-9);
    }
};

Disc discThrough(const glm::dvec2& a, const glm::dvec2& b, const glm::dvec2& c) {
    const glm::dvec2 offset =
        glm::dvec2(glm::dot(b - a, b - a), glm::dot(c - a, c - a)) / 2.0 * glm::inverse(glm::dmat2(b - a, c - a));
    return {a + offset, glm::length(offset)};
}

/// Welzl, 1991. The points are corners of a hull, so no three are in line.
double enclosingDiameterOf(std::vector<glm::dvec2> points) {
    std::ranges::shuffle(points, std::mt19937(1));
    Disc disc{points.empty() ? glm::dvec2(0) : points.front(), 0};
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (!disc.lacks(points[i])) {
            continue;
        }
        disc = {points[i], 0};
        for (std::size_t j = 0; j < i; ++j) {
            if (!disc.lacks(points[j])) {
                continue;
            }
            disc = {(points[i] + points[j]) / 2.0, glm::distance(points[i], points[j]) / 2};
            for (std::size_t k = 0; k < j; ++k) {
                disc = disc.lacks(points[k]) ? discThrough(points[i], points[j], points[k]) : disc;
            }
        }
    }
    return 2 * disc.radius;
}

} // namespace

RoundBar roundBarFor(std::span<const PlacedBody> parts, const OrientedBox& box, const Progress& progress) {
    constexpr std::size_t mostHeld = 1 << 16;
    std::array<RoundBar, 3> bars;
    for (int axis = 0; axis < 3; ++axis) {
        const int across = (axis + 1) % 3;
        const int up = (axis + 2) % 3;
        std::vector<glm::dvec2> outline;
        std::size_t limit = mostHeld;
        for (const PlacedBody& part : parts) {
            for (const glm::vec3& position : part.body->mesh.positions) {
                const glm::dvec3 point = (part.inWorld(position) - box.centre) * box.axes;
                outline.emplace_back(point[across], point[up]);
                if (outline.size() > limit) {
                    progress.share(axis, 3).report(0);
                    outline = hullOf(std::move(outline));
                    limit = 2 * outline.size() + mostHeld;
                }
            }
        }
        // The box is exact where the vertices of a curved CAD face fall short.
        bars[axis] = {std::max({enclosingDiameterOf(hullOf(std::move(outline))), box.size[across], box.size[up]}),
                      box.size[axis]};
    }
    return std::ranges::min(bars, {}, [](const RoundBar& bar) { return bar.diameter * bar.diameter * bar.length; });
}

} // namespace partscope
