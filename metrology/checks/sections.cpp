#include "metrology/checks/sections.h"

#include "geometry/vectors.h"

#include <numeric>

namespace partscope {

std::vector<Band> bandsOf(std::span<const double> levels, double pitch) {
    // More would only take longer.
    constexpr double mostBands = 64;
    std::vector<std::size_t> order(levels.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::sort(order, {}, [&](std::size_t i) { return levels[i]; });
    const double width = std::max(pitch, (levels[order.back()] - levels[order.front()]) / mostBands);
    std::vector<Band> bands;
    for (const std::size_t i : order) {
        if (bands.empty() || levels[i] > levels[bands.back().members.front()] + width) {
            bands.emplace_back();
        }
        Band& band = bands.back();
        band.members.push_back(i);
        band.level += (levels[i] - band.level) / static_cast<double>(band.members.size());
    }
    return bands;
}

void levelOut(std::span<double> values, std::span<const double> levels, std::span<const Band> bands) {
    const auto meanOf = [&](const Band& band) {
        double sum = 0;
        std::ranges::for_each(band.members, [&](std::size_t i) { sum += values[i]; });
        return sum / static_cast<double>(band.members.size());
    };
    std::vector<double> means(bands.size());
    std::ranges::transform(bands, means.begin(), meanOf);
    for (std::size_t band = 0; band < bands.size() && bands.size() > 1; ++band) {
        // Over several bands, as the mean of one is rough.
        const std::size_t before = band - std::min<std::size_t>(band, 2);
        const std::size_t after = std::min(band + 2, bands.size() - 1);
        const double slope = (means[after] - means[before]) / (bands[after].level - bands[before].level);
        for (const std::size_t i : bands[band].members) {
            values[i] -= slope * (levels[i] - bands[band].level);
        }
    }
}

std::vector<CrossSection> crossSectionsOf(const ActualFace& face, const glm::dvec3& axis) {
    const Primitive& shape = face.requireShape();
    std::vector<double> levels;
    std::vector<double> heights;
    for (const SurfacePoint& point : face.toOutline) {
        levels.push_back(glm::dot(point.point - shape.point, axis));
        heights.push_back(offsetFrom(shape, point.point).distance / std::cos(shape.halfAngle));
    }
    const std::vector<Band> bands = bandsOf(levels, 1.5 * face.pitch);
    levelOut(heights, levels, bands);
    std::vector<CrossSection> sections;
    for (const Band& band : bands) {
        const Primitive circle{Primitive::Kind::Circle, shape.point + band.level * axis, axis,
                               shape.radius + band.level * std::tan(shape.halfAngle)};
        CrossSection& section = sections.emplace_back(CrossSection{circle});
        for (const std::size_t i : band.members) {
            section.points.push_back(circle.point +
                                     (circle.radius + heights[i]) *
                                         directionOf(squareTo(axis, face.toOutline[i].point - shape.point)));
        }
    }
    std::erase_if(sections, [](const CrossSection& section) { return section.points.size() < 4; });
    return sections;
}

} // namespace partscope
