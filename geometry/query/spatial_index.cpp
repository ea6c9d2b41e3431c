#include "geometry/query/spatial_index.h"

#include "geometry/parallel.h"

#include <array>
#include <utility>

namespace partscope {

template <typename PlaceOf, typename AddTo>
void SpatialIndex::build(std::size_t count, const PlaceOf& placeOf, const AddTo& addTo, const Progress& progress,
                         std::size_t leafSize) {
    std::vector<Located> items(count);
    forEachBlock(count, 1 << 16, progress.step(0, 0.1), [&](std::size_t begin, std::size_t end) {
        for (auto i = static_cast<std::uint32_t>(begin); i < end; ++i) {
            items[i] = {placeOf(i), i};
        }
    });
    runs_ = splitAtMedians(items, leafSize, progress.step(0.1, 0.85));

    order_.resize(count);
    boxes_.resize(2 * runs_.runs);
    const auto fill = [&](std::size_t run) {
        Box box;
        for (std::size_t i = runs_.start(run), end = runs_.start(run + 1); i < end; ++i) {
            order_[i] = items[i].number;
            addTo(box, items[i]);
        }
        boxes_[runs_.runs + run] = box;
    };
    forEachBlock(runs_.runs, 8192 / leafSize + 1, progress.step(0.85, 1), [&](std::size_t begin, std::size_t end) {
        for (std::size_t run = begin; run < end; ++run) {
            fill(run);
        }
    });
    for (std::size_t node = runs_.runs - 1; node > 0; --node) {
        boxes_[node] = boxes_[2 * node];
        boxes_[node].add(boxes_[2 * node + 1]);
    }
}

SpatialIndex::SpatialIndex(const Mesh& mesh, const Progress& progress, std::size_t leafSize) {
    const bool cloud = mesh.isCloud();
    const std::vector<glm::vec3>& at = mesh.positions;
    const auto placeOf = [&](std::uint32_t i) {
        return cloud ? at[i] : at[mesh.triangles[i][0]] + at[mesh.triangles[i][1]] + at[mesh.triangles[i][2]];
    };
    const auto addTo = [&](Box& box, const Located& item) {
        if (cloud) {
            box.add(item.position);
        } else {
            for (const std::uint32_t vertex : mesh.triangles[item.number]) {
                box.add(at[vertex]);
            }
        }
    };
    build(cloud ? at.size() : mesh.triangles.size(), placeOf, addTo, progress, leafSize);
}

SpatialIndex::SpatialIndex(std::size_t count, const std::function<Box(std::uint32_t)>& boxOf, const Progress& progress,
                           std::size_t leafSize) {
    // Places are floats, which would lose their digits far from zero.
    const glm::dvec3 origin = count > 0 ? boxOf(0).centre() : glm::dvec3(0);
    const auto placeOf = [&](std::uint32_t i) { return glm::vec3(boxOf(i).centre() - origin); };
    const auto addTo = [&](Box& box, const Located& item) { box.add(boxOf(item.number)); };
    build(count, placeOf, addTo, progress, leafSize);
}

void SpatialIndex::along(const Ray& ray, double margin,
                         const std::function<void(std::span<const std::uint32_t>)>& visit) const {
    if (empty()) {
        return;
    }
    // Rounding must not lose a ray that grazes a flat box.
    margin += 1e-9 * boxes_[1].diagonal();
    std::array<std::size_t, 64> pending{1};
    for (std::size_t count = 1; count > 0;) {
        const std::size_t node = pending[--count];
        if (!entryInto(boxes_[node], ray, margin)) {
            continue;
        }
        if (isLeaf(node)) {
            visit(leaf(node - runs_.runs));
            continue;
        }
        const bool lowIsNearer = glm::dot(boxes_[2 * node + 1].centre() - boxes_[2 * node].centre(), ray.direction) > 0;
        pending[count++] = 2 * node + lowIsNearer;
        pending[count++] = 2 * node + !lowIsNearer;
    }
}

void SpatialIndex::near(const glm::dvec3& point, const double& reach,
                        const std::function<void(std::size_t)>& visit) const {
    const auto gapOf = [&](std::size_t node) { return boxes_[node].gapTo({point, point}); };
    std::array<std::size_t, 64> pending{1};
    for (std::size_t count = empty() ? 0 : 1; count > 0;) {
        const std::size_t node = pending[--count];
        if (gapOf(node) > reach) {
            continue;
        }
        if (isLeaf(node)) {
            visit(node - runs_.runs);
            continue;
        }
        const bool lowIsNearer = gapOf(2 * node) < gapOf(2 * node + 1);
        pending[count++] = 2 * node + lowIsNearer;
        pending[count++] = 2 * node + !lowIsNearer;
    }
}

void SpatialIndex::near(const SpatialIndex& other, const double& reach,
                        const std::function<void(std::size_t, std::size_t)>& visit) const {
    using Nodes = std::pair<std::size_t, std::size_t>;
    const auto gapOf = [&](const Nodes& nodes) { return boxes_[nodes.first].gapTo(other.boxes_[nodes.second]); };
    std::array<Nodes, 128> pending{Nodes{1, 1}};
    for (std::size_t count = empty() || other.empty() ? 0 : 1; count > 0;) {
        const auto [own, theirs] = pending[--count];
        if (gapOf({own, theirs}) > reach) {
            continue;
        }
        if (isLeaf(own) && other.isLeaf(theirs)) {
            visit(own - runs_.runs, theirs - other.runs_.runs);
            continue;
        }
        const bool splitOwn =
            other.isLeaf(theirs) || (!isLeaf(own) && boxes_[own].diagonal() > other.boxes_[theirs].diagonal());
        const Nodes low = splitOwn ? Nodes{2 * own, theirs} : Nodes{own, 2 * theirs};
        const Nodes high = splitOwn ? Nodes{2 * own + 1, theirs} : Nodes{own, 2 * theirs + 1};
        const bool lowIsNearer = gapOf(low) < gapOf(high);
        pending[count++] = lowIsNearer ? high : low;
        pending[count++] = lowIsNearer ? low : high;
    }
}

std::optional<double> entryInto(const Box& box, const Ray& ray, double margin) {
    double from = ray.from;
    double to = ray.to;
    for (int axis = 0; axis < 3; ++axis) {
        const double low = box.min[axis] - margin - ray.origin[axis];
        const double high = box.max[axis] + margin - ray.origin[axis];
        const double step = ray.direction[axis];
        if (step != 0) {
            from = std::max(from, (step > 0 ? low : high) / step);
            to = std::min(to, (step > 0 ? high : low) / step);
        } else if (low > 0 || high < 0) {
            return std::nullopt;
        }
    }
    return from <= to ? std::optional(from) : std::nullopt;
}

} // namespace partscope
