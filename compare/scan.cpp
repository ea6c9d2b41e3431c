#include "compare/scan.h"

#include "geometry/weld.h"

#include <algorithm>
#include <random>

namespace partscope {

Scan::Scan(std::span<const PlacedBody> parts) : parts_(parts.begin(), parts.end()) {
    std::vector<bool> repeats;
    for (const PlacedBody& part : parts) {
        const Mesh& mesh = part.body->mesh;
        repeats.resize(size() + mesh.positions.size());
        if (!mesh.isCloud()) {
            const std::vector<std::uint32_t> first = firstAtSamePosition(mesh.positions);
            for (std::size_t i = 0; i < first.size(); ++i) {
                repeats[size() + i] = first[i] != i;
            }
        }
        starts_.push_back(repeats.size());
    }
    repeats_ = std::make_shared<const std::vector<bool>>(std::move(repeats));
}

glm::dvec3 Scan::pointAt(std::size_t index) const {
    const auto part = std::ranges::upper_bound(starts_, index) - starts_.begin() - 1;
    return parts_[part].inWorld(parts_[part].body->mesh.positions[index - starts_[part]]);
}

bool Scan::isSurface() const {
    return !parts_.empty() &&
           std::ranges::none_of(parts_, [](const PlacedBody& part) { return part.body->mesh.isCloud(); });
}

Scan Scan::moved(const glm::dmat4& transform) const {
    Scan scan = *this;
    for (PlacedBody& part : scan.parts_) {
        part.transform = transform * part.transform;
    }
    return scan;
}

std::vector<glm::dvec3> Scan::sample(std::size_t count) const {
    // The engine's numbers are the same in every standard library; those of the distributions are not.
    std::mt19937_64 random(1);
    const std::size_t stretches = std::min(count, size());
    std::vector<glm::dvec3> points;
    for (std::size_t i = 0; i < stretches; ++i) {
        const std::size_t begin = size() * i / stretches;
        const std::size_t index = begin + random() % (size() * (i + 1) / stretches - begin);
        if (!isRepeat(index)) {
            points.push_back(pointAt(index));
            std::swap(points.back(), points[random() % points.size()]);
        }
    }
    return points;
}

} // namespace partscope
