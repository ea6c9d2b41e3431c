#include "geometry/query/bvh.h"

#include "geometry/parallel.h"

#include <bit>

namespace partscope {
namespace {

template <typename PlaceOf>
std::vector<Located> placesOf(std::size_t count, const Progress& progress, const PlaceOf& placeOf) {
    std::vector<Located> things(count);
    forEachBlock(count, 1 << 16, progress, [&](std::size_t begin, std::size_t end) {
        for (auto i = static_cast<std::uint32_t>(begin); i < end; ++i) {
            things[i] = {placeOf(i), i};
        }
    });
    return things;
}

} // namespace

template <typename BoxOf>
void Bvh::build(std::vector<Located> things, const BoxOf& boxOfThing, const Progress& progress, std::size_t leafSize) {
    if (things.empty()) {
        return;
    }
    // Things that each have a lane of the same node need no order among them.
    const std::size_t leavesInRun = leafSize == 1 ? 4 : 1;
    halvings_ =
        std::countr_zero(leavesInRun * splitAtMedians(things, leavesInRun * leafSize, progress.step(0.1, 0.85)).runs);
    order_.resize(things.size());

    const auto addLevel = [&](std::size_t count, std::size_t blockSize, const Progress& step, const auto& boxBelow) {
        std::vector<FourBoxes> level((count + 3) / 4);
        forEachBlock(4 * level.size(), 4 * blockSize, step, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) {
                const Box box = i < count ? boxBelow(i) : Box();
                for (int axis = 0; axis < 3; ++axis) {
                    level[i / 4].low[axis][i % 4] = static_cast<float>(box.min[axis] - origin_[axis]);
                    level[i / 4].high[axis][i % 4] = static_cast<float>(box.max[axis] - origin_[axis]);
                }
            }
        });
        levels_.push_back(std::move(level));
    };
    addLevel(leafCount(), 4096 / leafSize + 1, progress.step(0.85, 1), [&](std::size_t index) {
        Box box;
        for (std::size_t i = startOf(index), end = startOf(index + 1); i < end; ++i) {
            order_[i] = things[i].number;
            box.add(boxOfThing(things[i]));
        }
        return box;
    });
    const auto wholeOf = [&](std::size_t node) {
        const auto& [low, high] = levels_.back()[node];
        Box box;
        for (int axis = 0; axis < 3; ++axis) {
            box.min[axis] = origin_[axis] + std::min({low[axis][0], low[axis][1], low[axis][2], low[axis][3]});
            box.max[axis] = origin_[axis] + std::max({high[axis][0], high[axis][1], high[axis][2], high[axis][3]});
        }
        return box;
    };
    while (levels_.back().size() > 1) {
        addLevel(levels_.back().size(), 4096, progress.silent(), wholeOf);
    }
    bounds_ = wholeOf(0);
    margin_ = 2e-7 * glm::length(glm::max(glm::abs(bounds_.min - origin_), glm::abs(bounds_.max - origin_)));
}

Bvh::Bvh(const Mesh& mesh, const Progress& progress, std::size_t leafSize) {
    const bool cloud = mesh.isCloud();
    const std::vector<glm::vec3>& at = mesh.positions;
    const auto placeOf = [&](std::uint32_t i) {
        return cloud ? at[i] : at[mesh.triangles[i][0]] + at[mesh.triangles[i][1]] + at[mesh.triangles[i][2]];
    };
    const auto boxOfThing = [&](const Located& thing) {
        return cloud ? Box{thing.position, thing.position} : boxAround(mesh.cornersOf(mesh.triangles[thing.number]));
    };
    build(placesOf(cloud ? at.size() : mesh.triangles.size(), progress.step(0, 0.1), placeOf), boxOfThing, progress,
          leafSize);
}

Bvh::Bvh(std::size_t count, const std::function<Box(std::uint32_t)>& boxOf, const Progress& progress,
         std::size_t leafSize) {
    // Floats would lose their digits far from zero.
    for (std::uint32_t i = 0; i < count && bounds_.empty(); ++i) {
        bounds_ = boxOf(i);
    }
    origin_ = bounds_.centre();
    std::vector<Located> things = placesOf(count, progress.step(0, 0.1), [&](std::uint32_t i) {
        const Box box = boxOf(i);
        return box.empty() ? glm::vec3(NAN) : glm::vec3(box.centre() - origin_);
    });
    std::erase_if(things, [](const Located& thing) { return std::isnan(thing.position.x); });
    build(
        std::move(things), [&](const Located& thing) { return boxOf(thing.number); }, progress.silent(), leafSize);
}

Box Bvh::boundsAt(std::size_t height, std::size_t node) const {
    const auto corner = [&](const std::array<Lanes, 3>& lanes) {
        return origin_ + glm::dvec3(lanes[0][node % 4], lanes[1][node % 4], lanes[2][node % 4]);
    };
    return empty() ? Box() : Box{corner(levels_[height][node / 4].low), corner(levels_[height][node / 4].high)};
}

Bvh::Entries Bvh::entriesOf(const Ray& ray, double margin) const {
    // From its point nearest to the things, floats are as good for the ray as for them.
    const double speed = glm::length(ray.direction);
    const double start = glm::dot(bounds_.centre() - ray.origin, ray.direction) / (speed * speed);
    return {start,
            speed,
            ray.at(start) - origin_,
            glm::clamp(speed / ray.direction, -1e18, 1e18),
            static_cast<float>(margin + 4 * margin_),
            static_cast<float>((ray.from - start) * speed - 4 * margin_)};
}

Bvh::Lanes Bvh::Entries::operator()(const FourBoxes& boxes) const {
    Lanes entry = Lanes{} + from;
    Lanes exit = Lanes{} + nowhere;
    for (int axis = 0; axis < 3; ++axis) {
        const Lanes low = (boxes.low[axis] - origin[axis] - margin) * perStep[axis];
        const Lanes high = (boxes.high[axis] - origin[axis] + margin) * perStep[axis];
        entry = larger(entry, perStep[axis] > 0 ? low : high);
        exit = -larger(-exit, perStep[axis] > 0 ? -high : -low);
    }
    return entry <= exit ? entry : Lanes{} + nowhere;
}

struct Bvh::Subtree {
    const Bvh* tree;
    /// Zero for a leaf.
    std::size_t height;
    std::size_t node;
    Box box;
};

void Bvh::descendBoth(const Subtree& own, const Subtree& theirs, const double& reach, const PairVisit& visit) {
    if (own.height == 0 && theirs.height == 0) {
        for (const std::uint32_t first : own.tree->leaf(own.node)) {
            for (const std::uint32_t second : theirs.tree->leaf(theirs.node)) {
                visit(first, second);
            }
        }
        return;
    }
    const auto sizeOf = [](const Subtree& each) { return each.height == 0 ? -1 : each.box.diagonal(); };
    const bool splitOwn = sizeOf(own) > sizeOf(theirs);
    const Subtree& split = splitOwn ? own : theirs;
    const Subtree& kept = splitOwn ? theirs : own;
    const Bvh& tree = *split.tree;
    const Gaps gaps = tree.gapsTo({kept.box.min - kept.tree->margin_, kept.box.max + kept.tree->margin_});
    const auto limit = [&] { return reach < 0 ? -1 : reach * reach * floatSlack; };
    Lanes keys = gaps(tree.levels_[split.height - 1][split.node]);
    for (std::size_t lane = takeLowest(keys, limit()); lane != noLane; lane = takeLowest(keys, limit())) {
        const std::size_t node = 4 * split.node + lane;
        const Subtree child{&tree, split.height - 1, node, tree.boundsAt(split.height - 1, node)};
        descendBoth(splitOwn ? child : own, splitOwn ? theirs : child, reach, visit);
    }
}

void Bvh::pairsWith(const Bvh& other, const double& reach, const PairVisit& visit) const {
    if (!empty() && !other.empty()) {
        descendBoth({this, levels_.size(), 0, bounds_}, {&other, other.levels_.size(), 0, other.bounds_}, reach, visit);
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
