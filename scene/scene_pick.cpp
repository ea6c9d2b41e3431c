#include "scene/scene_pick.h"

#include <ranges>

namespace partscope {
namespace {

/// Shortens the ray to what the sections leave. Returns the one through which it enters that, or -1.
int clip(Ray& ray, const QList<Plane>& sections, double slack) {
    int entry = -1;
    for (int i = 0; i < sections.size(); ++i) {
        const double height = sections[i].heightOf(ray.origin) - slack;
        const double rise = glm::dot(ray.direction, sections[i].normal);
        if (rise > 0) {
            ray.to = std::min(ray.to, -height / rise);
        } else if (rise < 0 && -height / rise > ray.from) {
            ray.from = -height / rise;
            entry = i;
        } else if (rise == 0 && height > 0) {
            ray.to = -std::numeric_limits<double>::infinity();
        }
    }
    return entry;
}

} // namespace

std::optional<SceneHit> firstHit(const Scene& scene, Beam beam, std::span<const PartCap> caps, int model) {
    const QList<Plane>& sections = scene.document().sections;
    // A face that lies in a section plane stays, in spite of its floats.
    const int entered = clip(beam.ray, sections, 1e-6 * scene.bounds().diagonal());
    if (beam.ray.from > beam.ray.to) {
        return std::nullopt;
    }
    // The smallest part's cap is drawn in front.
    for (const PartCap& each : std::views::reverse(caps)) {
        for (std::size_t i = 0; each.section == entered && i < each.cap.triangles.size(); ++i) {
            if (const auto t = intersect(beam.ray, each.cap.triangles[i])) {
                return SceneHit{{*t, 0, beam.ray.at(*t)}, &scene.instances()[each.instance], sections[entered]};
            }
        }
    }

    std::vector<std::pair<double, const Instance*>> candidates;
    for (const Instance& instance : scene.instances()) {
        if (model == 0 ? !instance.visible
                       : instance.part.model != model || (!instance.visible && scene.isShown({model, 0}))) {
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
