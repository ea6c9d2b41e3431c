#include "geometry/slice/delaunay.h"

namespace partscope {

namespace {

constexpr std::uint32_t noSide = ~0U;

/// Side 3t + i runs from corner i of triangle t to the next. For each, the one that runs back.
std::vector<std::uint32_t> twinsOf(const std::vector<Triangle>& triangles) {
    std::vector<std::array<std::uint32_t, 3>> sides;
    for (std::uint32_t side = 0; side < 3 * triangles.size(); ++side) {
        const auto [low, high] = std::minmax(triangles[side / 3][side % 3], triangles[side / 3][(side + 1) % 3]);
        sides.push_back({low, high, side});
    }
    std::ranges::sort(sides);
    std::vector<std::uint32_t> twins(sides.size(), noSide);
    for (std::size_t i = 1; i < sides.size(); ++i) {
        if (sides[i][0] == sides[i - 1][0] && sides[i][1] == sides[i - 1][1]) {
            twins[sides[i][2]] = sides[i - 1][2];
            twins[sides[i - 1][2]] = sides[i][2];
        }
    }
    return twins;
}

/// Whether the angles at `left` and `right`, across the side from `from` to `to`, add up to clearly more than 180°.
bool needsFlipping(const glm::dvec2& from, const glm::dvec2& to, const glm::dvec2& left, const glm::dvec2& right) {
    const auto angleAt = [](const glm::dvec2& a, const glm::dvec2& b) {
        return glm::normalize(glm::dvec2(glm::dot(a, b), std::abs(a.x * b.y - a.y * b.x)));
    };
    const glm::dvec2 first = angleAt(from - left, to - left);
    const glm::dvec2 second = angleAt(from - right, to - right);
    return first.y * second.x + first.x * second.y < -1e-9;
}

} // namespace

void makeDelaunay(std::span<const glm::dvec2> points, std::vector<Triangle>& triangles) {
    std::vector<std::uint32_t> twins = twinsOf(triangles);
    const auto next = [](std::uint32_t side) { return side - side % 3 + (side + 1) % 3; };
    const auto start = [&](std::uint32_t side) -> std::uint32_t& { return triangles[side / 3][side % 3]; };
    const auto join = [&](std::uint32_t side, std::uint32_t twin) {
        twins[side] = twin;
        if (twin != noSide) {
            twins[twin] = side;
        }
    };
    std::vector<std::uint32_t> pending;
    for (std::uint32_t first = 0; first < twins.size(); ++first) {
        for (pending.push_back(first); !pending.empty();) {
            const std::uint32_t side = pending.back();
            const std::uint32_t twin = twins[side];
            pending.pop_back();
            if (twin == noSide) {
                continue;
            }
            const std::uint32_t toLeft = next(side);
            const std::uint32_t toRight = next(twin);
            const std::uint32_t fromLeft = next(toLeft);
            const std::uint32_t fromRight = next(toRight);
            if (needsFlipping(points[start(side)], points[start(twin)], points[start(fromLeft)],
                              points[start(fromRight)])) {
                start(side) = start(fromRight);
                start(twin) = start(fromLeft);
                const std::uint32_t beyondLeft = twins[fromLeft];
                join(side, twins[fromRight]);
                join(twin, beyondLeft);
                join(fromLeft, fromRight);
                pending.insert(pending.end(), {side, twin, toLeft, toRight});
            }
        }
    }
}

} // namespace partscope
