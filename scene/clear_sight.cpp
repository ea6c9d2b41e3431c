#include "scene/clear_sight.h"

#include "geometry/sampling.h"
#include "geometry/vectors.h"
#include "scene/scene_pick.h"

namespace partscope {
namespace {

/// Whether a cone that opens by `spread` times its length is empty, so that the surroundings show too.
bool isClear(const Scene& scene, const glm::dvec3& point, const glm::dvec3& sight, double spread) {
    // A point of an exact CAD face may lie a little under its triangles.
    const double lift = scene.bounds().diagonal() / 200;
    const glm::dmat3 frame = frameAbout(-sight);
    return std::ranges::none_of(std::array<glm::dvec2, 5>{{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}},
                                [&](const glm::dvec2& aside) {
                                    const glm::dvec3 out = frame * glm::normalize(glm::dvec3(spread * aside, 1));
                                    return firstHit(scene, {{point + lift * out, out}}).has_value();
                                });
}

} // namespace

glm::dvec3 clearSightOf(const Scene& scene, const glm::dvec3& point, const glm::dvec3& wanted) {
    std::vector<glm::dvec3> sights = spreadDirections(100);
    sights.push_back(wanted);
    std::ranges::sort(sights, std::greater(), [&](const glm::dvec3& sight) { return glm::dot(sight, wanted); });
    for (const double spread : {0.25, 0.05}) {
        const auto found =
            std::ranges::find_if(sights, [&](const glm::dvec3& sight) { return isClear(scene, point, sight, spread); });
        if (found != sights.end()) {
            return *found;
        }
    }
    return wanted;
}

} // namespace partscope
