#include "geometry/query/box_tree.h"

#include "geometry/parallel.h"
#include "geometry/query/median_split.h"

namespace partscope {

void BoxTree::FourBoxes::set(std::size_t lane, const Box& box) {
    for (int axis = 0; axis < 3; ++axis) {
        low[axis][lane] = static_cast<float>(box.min[axis]);
        high[axis][lane] = static_cast<float>(box.max[axis]);
    }
}

Box BoxTree::FourBoxes::whole() const {
    Box box;
    for (int axis = 0; axis < 3; ++axis) {
        box.min[axis] = std::min({low[axis][0], low[axis][1], low[axis][2], low[axis][3]});
        box.max[axis] = std::max({high[axis][0], high[axis][1], high[axis][2], high[axis][3]});
    }
    return box;
}

BoxTree::BoxTree(std::size_t count, const Box& bounds, const std::function<Box(std::uint32_t)>& boxOf,
                 const Progress& progress)
    : centre_(bounds.centre()) {
    constexpr std::size_t blockSize = 1 << 14;
    constexpr std::uint32_t leftOut = ~0U;
    std::vector<Located> things(count);
    forEachBlock(count, blockSize, progress.step(0, 0.1), [&](std::size_t begin, std::size_t end) {
        for (auto i = static_cast<std::uint32_t>(begin); i < end; ++i) {
            const Box box = boxOf(i);
            things[i] = {box.centre() - centre_, box.empty() ? leftOut : i};
        }
    });
    std::erase_if(things, [](const Located& thing) { return thing.number == leftOut; });
    if (things.empty()) {
        return;
    }
    const Runs runs = splitAtMedians(things, 4, progress.step(0.1, 0.8).silent());

    // Covers the rounding of both the box and the point that is asked about.
    const double margin = 2e-7 * bounds.diagonal();
    numbers_.resize(4 * runs.runs);
    levels_.emplace_back(runs.runs);
    forEachBlock(runs.runs, blockSize, progress.step(0.8, 1), [&](std::size_t begin, std::size_t end) {
        for (std::size_t run = begin; run < end; ++run) {
            const auto members = runs.of(things, run);
            for (std::size_t lane = 0; lane < 4; ++lane) {
                Box box;
                if (lane < members.size()) {
                    numbers_[4 * run + lane] = members[lane].number;
                    box = boxOf(members[lane].number);
                }
                levels_[0][run].set(lane, {box.min - centre_ - margin, box.max - centre_ + margin});
            }
        }
    });
    while (levels_.back().size() > 1) {
        const std::vector<FourBoxes>& below = levels_.back();
        std::vector<FourBoxes> level((below.size() + 3) / 4);
        for (std::size_t i = 0; i < 4 * level.size(); ++i) {
            level[i / 4].set(i % 4, i < below.size() ? below[i].whole() : Box());
        }
        levels_.push_back(std::move(level));
    }
}

} // namespace partscope
