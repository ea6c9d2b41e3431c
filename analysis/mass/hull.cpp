#include "analysis/mass/hull.h"

#include "geometry/box.h"

extern "C" {
#include <libqhull_r/libqhull_r.h>
}

#include <algorithm>
#include <memory>
#include <string>

namespace partscope {
namespace {

struct Qhull {
    Qhull() { qh_zero(&state, stderr); }
    Qhull(const Qhull&) = delete;
    Qhull& operator=(const Qhull&) = delete;

    ~Qhull() {
        int pieces = 0;
        int bytes = 0;
        qh_freeqhull(&state, 0);
        qh_memfreeshort(&state, &pieces, &bytes);
    }

    qhT state{};
};

glm::dvec3 normalOf(const facetT* facet) {
    return {facet->normal[0], facet->normal[1], facet->normal[2]};
}

} // namespace

std::vector<std::array<glm::dvec3, 2>> normalsAtHullEdges(std::span<const glm::dvec3> points) {
    Box bounds;
    for (const glm::dvec3& point : points) {
        bounds.add(point);
    }
    if (points.size() < 4 || bounds.diagonal() == 0) {
        return {};
    }
    std::vector<double> numbers;
    for (const glm::dvec3& point : points) {
        const glm::dvec3 scaled = (point - bounds.centre()) / bounds.diagonal();
        numbers.insert(numbers.end(), {scaled.x, scaled.y, scaled.z});
    }
    // Joggling the last digits makes every face a triangle, and flat points no special case.
    std::string options = "qhull QJ Pp";
    const auto hull = std::make_unique<Qhull>();
    qhT* state = &hull->state;
    if (qh_new_qhull(state, 3, static_cast<int>(points.size()), numbers.data(), 0, options.data(), nullptr, stderr)) {
        return {};
    }
    std::vector<std::array<glm::dvec3, 2>> edges;
    for (const facetT* facet = state->facet_list; facet && facet->next; facet = facet->next) {
        // A set's members run on past the one that is declared.
        const setelemT* neighbours = facet->neighbors->e;
        for (int side = 0; side < 3; ++side) {
            if (const auto* other = static_cast<const facetT*>(neighbours[side].p); facet->id < other->id) {
                edges.push_back({normalOf(facet), normalOf(other)});
            }
        }
    }
    return edges;
}

std::vector<glm::dvec2> hullOf(std::vector<glm::dvec2> points) {
    if (points.size() < 3) {
        return points;
    }
    std::ranges::sort(points, {}, [](const glm::dvec2& point) { return std::pair(point.x, point.y); });
    std::vector<glm::dvec2> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t first = hull.size();
        for (const glm::dvec2& point : points) {
            while (hull.size() >= first + 2 &&
                   glm::determinant(glm::dmat2(hull.back() - hull[hull.size() - 2], point - hull.back())) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

} // namespace partscope
