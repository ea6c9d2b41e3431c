#include "compare/deviation/section_deviation.h"

#include "geometry/slice/section.h"

namespace partscope {

std::vector<std::vector<Whisker>> whiskersOf(const LocalDeviation& local, const Plane& plane, double spacing,
                                             const Progress& progress) {
    const Section section = cut(local.nominal().parts(), plane, progress);
    constexpr double mostWhiskers = 100'000;
    spacing = std::max(spacing, section.perimeter / mostWhiskers);
    const double height = glm::dot(plane.point, plane.normal);
    std::vector<std::vector<Whisker>> rows;
    for (const Outline& outline : section.outlines) {
        progress.throwIfCancelled();
        std::vector<Whisker>& row = rows.emplace_back();
        double ahead = spacing / 2;
        for (std::size_t i = 1; i < outline.points.size(); ++i) {
            const glm::dvec2 step = outline.points[i] - outline.points[i - 1];
            const double length = glm::length(step);
            for (; ahead < length; ahead += spacing) {
                const glm::dvec3 point =
                    section.axes * glm::dvec3(outline.points[i - 1] + step * ahead / length, height);
                // From a little to either side: right on the outline, rounding would decide the normal at an edge.
                const glm::dvec3 across = section.axes * glm::dvec3(step.y, -step.x, 0) / length;
                const double aside = 1e-5 * local.nominal().bounds().diagonal();
                const glm::dvec3 normal =
                    glm::normalize(local.nominal().closestTo(point + aside * across)->normal +
                                   local.nominal().closestTo(point - aside * across)->normal + 1e-9 * across);
                row.push_back({point, glm::dot(across, normal) < 0 ? -across : across, local.at(point, normal)});
            }
            ahead -= length;
        }
    }
    return rows;
}

} // namespace partscope
