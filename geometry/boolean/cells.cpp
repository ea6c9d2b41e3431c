#include "geometry/boolean/cells.h"

#include "geometry/plane.h"
#include "geometry/vectors.h"

#include <algorithm>

namespace partscope {
namespace {

double snappedHeightOf(const Plane& plane, const glm::dvec3& point, double tolerance) {
    const double height = plane.heightOf(point);
    return std::abs(height) <= tolerance ? 0 : height;
}

/// What of it lies above the plane.
std::optional<Trace> partAbove(const Plane& plane, Trace trace, double tolerance) {
    const double first = snappedHeightOf(plane, trace[0], tolerance);
    const double second = snappedHeightOf(plane, trace[1], tolerance);
    if (first <= 0 && second <= 0) {
        return std::nullopt;
    }
    if (first < 0 || second < 0) {
        trace[first < 0 ? 0 : 1] = glm::mix(trace[0], trace[1], first / (first - second));
    }
    return trace;
}

/// The same; empty if there is nothing.
Cell partAbove(const Plane& plane, const Cell& cell, double tolerance) {
    Cell part;
    bool reachesAbove = false;
    for (std::size_t i = 0; i < cell.size(); ++i) {
        const glm::dvec3& next = cell[(i + 1) % cell.size()];
        const double from = snappedHeightOf(plane, cell[i], tolerance);
        const double to = snappedHeightOf(plane, next, tolerance);
        reachesAbove |= from > 0;
        if (from >= 0) {
            part.push_back(cell[i]);
        }
        if (from * to < 0) {
            part.push_back(glm::mix(cell[i], next, from / (from - to)));
        }
    }
    return reachesAbove ? part : Cell();
}

} // namespace

std::optional<Trace> traceOn(const Corners& triangle, const Corners& other, double tolerance) {
    const Plane plane{triangle[0], directionOf(crossOfSides(triangle))};
    std::array<glm::dvec3, 3> ends{};
    std::size_t count = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const double from = snappedHeightOf(plane, other[i], tolerance);
        const double to = snappedHeightOf(plane, other[(i + 1) % 3], tolerance);
        if (from == 0 || from * to < 0) {
            ends[count++] = from == 0 ? other[i] : glm::mix(other[i], other[(i + 1) % 3], from / (from - to));
        }
    }
    std::optional<Trace> trace = count == 2 ? std::optional(Trace{ends[0], ends[1]}) : std::nullopt;
    for (std::size_t i = 0; i < 3 && trace; ++i) {
        const glm::dvec3 inward = directionOf(glm::cross(plane.normal, triangle[(i + 1) % 3] - triangle[i]));
        trace = partAbove({triangle[i] - 2 * tolerance * inward, inward}, *trace, 0);
    }
    return trace;
}

std::vector<Cell> cellsOf(const Corners& triangle, std::vector<Trace> traces, double tolerance) {
    const glm::dvec3 normal = directionOf(crossOfSides(triangle));
    std::vector<Cell> cells;
    std::vector<std::pair<Cell, std::vector<Trace>>> open;
    open.emplace_back(Cell(triangle.begin(), triangle.end()), std::move(traces));
    while (!open.empty()) {
        auto [cell, within] = std::move(open.back());
        open.pop_back();
        std::erase_if(within, [&](const Trace& trace) { return glm::distance(trace[0], trace[1]) <= 4 * tolerance; });
        if (within.empty()) {
            cells.push_back(std::move(cell));
            continue;
        }
        // Neighbours in the list are neighbours on the triangle, so the middle one halves it best.
        const auto middle = within.begin() + std::ssize(within) / 2;
        const auto [from, to] = *middle;
        within.erase(middle);
        for (const double side : {1.0, -1.0}) {
            const Plane cut{from, side * directionOf(glm::cross(normal, to - from))};
            if (Cell part = partAbove(cut, cell, tolerance); !part.empty()) {
                std::vector<Trace>& onPart = open.emplace_back(std::move(part), std::vector<Trace>()).second;
                for (const Trace& trace : within) {
                    if (const auto above = partAbove(cut, trace, tolerance)) {
                        onPart.push_back(*above);
                    }
                }
            }
        }
    }
    return cells;
}

} // namespace partscope
