#include "compare/sheet/thin_wall.h"

#include "geometry/query/near_points.h"
#include "geometry/query/ray_cast.h"

namespace partscope {

std::optional<NominalPoint> otherSkinOf(const Nominal& nominal, const glm::dvec3& place, const glm::dvec3& normal) {
    constexpr double opposed = -0.8;
    const Facets& facets = nominal.facets();
    Ray ray{place, -normal, 0, thickestSheet * nominal.bounds().diagonal()};
    std::optional<std::uint32_t> exit;
    facets.bvh().along(ray, 0, [&](std::uint32_t facet) {
        if (const auto t = intersect(ray, facets.cornersOf(facet));
            t && *t > 0 && glm::dot(facets.normalOf(facet), normal) < opposed) {
            ray.to = *t;
            exit = facet;
        }
    });
    if (!exit) {
        return std::nullopt;
    }
    NominalPoint behind = *nominal.closestTo(ray.at(1.01 * ray.to));
    behind.distance = ray.to;
    return glm::dot(behind.normal, normal) < opposed ? std::optional(behind) : std::nullopt;
}

std::optional<NominalPoint> acrossTheWall(const Nominal& nominal, const NominalPoint& foot) {
    std::optional<NominalPoint> behind = otherSkinOf(nominal, foot.point, foot.normal);
    if (behind) {
        behind->distance = glm::dot(foot.point + foot.distance * foot.normal - behind->point, behind->normal);
    }
    return behind;
}

bool seesOneSkin(const Nominal& nominal, std::span<const NominalPoint> feet) {
    std::vector<glm::dvec3> places(feet.size());
    std::ranges::transform(feet, places.begin(), &NominalPoint::point);
    const NearPoints near(places);
    std::size_t onSheet = 0;
    std::size_t onBoth = 0;
    for (const NominalPoint& foot : feet) {
        if (const auto behind = otherSkinOf(nominal, foot.point, foot.normal)) {
            ++onSheet;
            onBoth += std::ranges::any_of(
                          near.nearest(behind->point, 6),
                          [&](std::uint32_t other) { return glm::dot(feet[other].normal, foot.normal) < -0.5; })
                          ? 1
                          : 0;
        }
    }
    // A sprung sheet crosses from one skin to the other along a line.
    return 5 * onSheet > 4 * feet.size() && 4 * onBoth < onSheet;
}

} // namespace partscope
