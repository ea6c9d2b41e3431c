#include "geometry/spatial_index.h"

#include "geometry/parallel.h"

namespace partscope {

SpatialIndex::SpatialIndex(const Mesh& mesh, const Progress& progress, std::size_t leafSize) {
    const bool cloud = mesh.isCloud();
    std::vector<Located> items(cloud ? mesh.positions.size() : mesh.triangles.size());
    forEachBlock(items.size(), 1 << 16, progress.step(0, 0.1), [&](std::size_t begin, std::size_t end) {
        const auto& at = mesh.positions;
        for (auto i = static_cast<std::uint32_t>(begin); i < end; ++i) {
            items[i] = {cloud ? at[i] : at[mesh.triangles[i][0]] + at[mesh.triangles[i][1]] + at[mesh.triangles[i][2]],
                        i};
        }
    });
    runs_ = splitAtMedians(items, leafSize, progress.step(0.1, 0.85));

    order_.resize(items.size());
    boxes_.resize(2 * runs_.runs);
    const auto fill = [&](std::size_t run) {
        Box box;
        for (std::size_t i = runs_.start(run), end = runs_.start(run + 1); i < end; ++i) {
            order_[i] = items[i].number;
            if (cloud) {
                box.add(items[i].position);
            } else {
                for (const std::uint32_t vertex : mesh.triangles[order_[i]]) {
                    box.add(mesh.positions[vertex]);
                }
            }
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

void SpatialIndex::along(const Ray& ray, double margin,
                         const std::function<void(std::span<const std::uint32_t>)>& visit) const {
    if (order_.empty()) {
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
        if (node >= runs_.runs) {
            visit(leaf(node - runs_.runs));
            continue;
        }
        const bool lowIsNearer = glm::dot(boxes_[2 * node + 1].centre() - boxes_[2 * node].centre(), ray.direction) > 0;
        pending[count++] = 2 * node + lowIsNearer;
        pending[count++] = 2 * node + !lowIsNearer;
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
