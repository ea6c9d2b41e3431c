#include "scene/cutaway.h"

#include "geometry/parallel.h"

namespace partscope {

std::vector<PartCap> capsOf(const Scene& scene, const Progress& progress) {
    const QList<Plane>& sections = scene.document().sections;
    const std::vector<Instance>& instances = scene.instances();
    std::vector<PartCap> caps;
    for (int section = 0; section < sections.size(); ++section) {
        const Plane& plane = sections[section];
        for (std::size_t i = 0; i < instances.size(); ++i) {
            const Box& bounds = instances[i].bounds;
            const double reach = bounds.extentAlong(plane.normal) / 2;
            if (instances[i].visible && !instances[i].body->mesh.isCloud() &&
                std::abs(plane.heightOf(bounds.centre())) <= reach) {
                caps.push_back({i, section});
            }
        }
    }
    forEachBlock(caps.size(), 1, progress, [&](std::size_t i, std::size_t) {
        caps[i].cap = capOf(instances[caps[i].instance].placed(), sections[caps[i].section]);
    });
    std::ranges::stable_sort(caps, std::greater(),
                             [&](const PartCap& cap) { return instances[cap.instance].bounds.diagonal(); });
    return caps;
}

} // namespace partscope
