#include "scene/scene_pick.h"

namespace partscope {

std::optional<SceneHit> firstHit(const Scene& scene, Beam beam) {
    std::vector<std::pair<double, const Instance*>> candidates;
    for (const Instance& instance : scene.instances()) {
        if (!instance.visible) {
            continue;
        }
        const double extent = instance.bounds.diagonal();
        // A CAD part's triangles may stray from its exact box by their tolerance.
        double margin = 1e-4 * extent;
        if (instance.body->mesh.isCloud()) {
            margin += beam.radiusAt(glm::distance(beam.ray.origin, instance.bounds.centre()) + extent);
        }
        if (const auto entry = entryInto(instance.bounds, beam.ray, margin)) {
            candidates.emplace_back(*entry, &instance);
        }
    }
    std::ranges::sort(candidates);

    std::optional<SceneHit> nearest;
    for (const auto& [entry, instance] : candidates) {
        if (entry > beam.ray.to) {
            break;
        }
        if (const auto hit = firstHit(instance->body->mesh, instance->body->index, instance->transform, beam)) {
            nearest = SceneHit{*hit, instance};
            beam.ray.to = hit->t;
        }
    }
    return nearest;
}

} // namespace partscope
