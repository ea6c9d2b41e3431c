#include "geometry/query/near_points.h"

#include <bit>

#include <algorithm>

namespace partscope {
namespace {

constexpr std::size_t pointsInLeaf = 24;

std::shared_ptr<const Mesh> cloudAt(std::span<const glm::dvec3> points) {
    const auto cloud = std::make_shared<Mesh>(Mesh{.origin = points.empty() ? glm::dvec3(0) : points.front()});
    cloud->positions.reserve(points.size());
    for (const glm::dvec3& point : points) {
        cloud->positions.emplace_back(point - cloud->origin);
    }
    return cloud;
}

} // namespace

NearPoints::NearPoints(const Mesh& mesh, const Progress& progress)
    : mesh_(&mesh), index_(mesh.isCloud() ? Bvh(mesh, progress, pointsInLeaf)
                                          : Bvh({.positions = mesh.positions}, progress, pointsInLeaf)) {}

NearPoints::NearPoints(std::span<const glm::dvec3> points, const Progress& progress)
    : own_(cloudAt(points)), mesh_(own_.get()), index_(*mesh_, progress, pointsInLeaf) {}

std::vector<std::uint32_t> NearPoints::within(const glm::dvec3& place, double radius) const {
    const glm::dvec3 centre = place - mesh_->origin;
    std::vector<std::uint32_t> found;
    index_.touching({centre - radius, centre + radius}, [&](std::size_t leaf) {
        for (const std::uint32_t number : index_.leaf(leaf)) {
            const glm::dvec3 apart = glm::dvec3(mesh_->positions[number]) - centre;
            if (glm::dot(apart, apart) <= radius * radius) {
                found.push_back(number);
            }
        }
    });
    return found;
}

std::vector<std::uint32_t> NearPoints::nearest(const glm::dvec3& place, std::size_t count) const {
    const glm::dvec3 centre = place - mesh_->origin;
    // A float that is not negative sorts like its bits, so the squared distance and the number make one key.
    std::vector<std::uint64_t> ranked;
    ranked.reserve(2 * count + 1);
    double squaredReach = INFINITY;
    const auto keepNearest = [&] {
        std::ranges::nth_element(ranked, ranked.begin() + static_cast<std::ptrdiff_t>(count - 1));
        ranked.resize(count);
        squaredReach = std::bit_cast<float>(static_cast<std::uint32_t>(ranked.back() >> 32));
    };
    index_.around(centre, squaredReach, [&](std::uint32_t number) {
        const glm::dvec3 apart = glm::dvec3(mesh_->positions[number]) - centre;
        if (const auto square = static_cast<float>(glm::dot(apart, apart)); square <= squaredReach) {
            ranked.push_back(std::uint64_t{std::bit_cast<std::uint32_t>(square)} << 32 | number);
            if (ranked.size() == count + (count + 1) / 2) {
                keepNearest();
            }
        }
    });
    if (ranked.size() > count) {
        keepNearest();
    }
    std::ranges::sort(ranked);
    return {ranked.begin(), ranked.end()};
}

std::vector<std::uint32_t> NearPoints::flood(std::uint32_t seed, double step,
                                             const std::function<bool(const glm::dvec3&)>& accepts,
                                             const Progress& progress) const {
    std::vector<bool> taken(index_.leafCount());
    std::vector<std::uint32_t> found;
    const glm::dvec3 start(mesh_->positions[seed]);
    std::vector<Box> fronts{{start, start}};
    for (std::size_t i = 0; i < fronts.size(); ++i) {
        progress.throwIfCancelled();
        const Box reach{fronts[i].min - step, fronts[i].max + step};
        index_.touching(reach, [&](std::size_t leaf) {
            if (taken[leaf]) {
                return;
            }
            const std::size_t before = found.size();
            Box accepted;
            for (const std::uint32_t number : index_.leaf(leaf)) {
                if (accepts(pointOf(number))) {
                    found.push_back(number);
                    accepted.add(mesh_->positions[number]);
                }
            }
            taken[leaf] = accepted.empty() || accepted.meets(reach);
            if (accepted.meets(reach)) {
                fronts.push_back(accepted);
            } else {
                found.resize(before);
            }
        });
    }
    return found;
}

} // namespace partscope
