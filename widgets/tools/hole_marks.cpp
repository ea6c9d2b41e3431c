#include "widgets/tools/hole_marks.h"

#include "geometry/vectors.h"

namespace partscope {

int holeAt(std::span<const Hole> holes, const Pointer& pointer, const CameraRig& rig) {
    const Ray ray = rayThrough(rig.camera(), rig.navigator().size, pointer.pixel());
    const auto hit = rig.hitAt(pointer.pixel());
    double nearest = std::numeric_limits<double>::infinity();
    int found = -1;
    for (int index = 0; index < std::ssize(holes); ++index) {
        const Hole& hole = holes[index];
        for (const double side : {-0.5, 0.5}) {
            const Plane opening{hole.centre + side * hole.depth * hole.direction, hole.direction};
            const double t = -opening.heightOf(ray.origin) / glm::dot(ray.direction, hole.direction);
            if (t < nearest && (!hit || t <= hit->t + hole.diameter / 2) &&
                glm::distance(ray.at(t), opening.point) <= 0.55 * hole.diameter) {
                nearest = t;
                found = index;
            }
        }
    }
    return found;
}

glm::dvec3 sightInto(const Hole& hole, const Uses<DisplayedScene, CameraRig>& uses) {
    if (!hole.through) {
        return hole.direction;
    }
    const auto isCovered = [&](const glm::dvec3& sight) {
        return firstHit(*uses.displayed.scene(), {{hole.centre - sight * hole.depth / 2.0, -sight}}).has_value();
    };
    const glm::dvec3 usual =
        glm::dot(hole.direction, uses.rig.destination().forward()) < 0 ? -hole.direction : hole.direction;
    return isCovered(usual) && !isCovered(-usual) ? -usual : usual;
}

void outlineHole(OverlayPainter& pad, const Hole& hole, bool chosen, std::span<const Plane> sections) {
    const glm::dvec3 half = hole.direction * hole.depth / 2.0;
    const glm::dvec3& centre = hole.centre;
    std::vector<glm::dvec3> lines = circleLines(centre - half, hole.direction, hole.diameter / 2);
    std::ranges::copy(circleLines(centre + half, hole.direction, hole.diameter / 2), std::back_inserter(lines));
    const glm::dvec3 sight = pad.camera().isPerspective() ? centre - pad.camera().eye : pad.camera().forward();
    const glm::dvec3 aside = directionOf(glm::cross(sight, hole.direction)) * hole.diameter / 2.0;
    lines.insert(lines.end(),
                 {centre - half + aside, centre + half + aside, centre - half - aside, centre + half - aside});
    if (chosen) {
        pad.boldLines(lines, ink::hovered, 2.4);
    } else {
        pad.lines(lines, QPen(QColor(20, 104, 232, 150), 1), sections);
    }
}

} // namespace partscope
