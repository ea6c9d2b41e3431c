#include "analysis/clearance/clearance.h"

#include "analysis/clearance/pair_clearance.h"
#include "geometry/parallel.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace partscope {
namespace {

/// A little more than the part's own box, so that parts that touch are not passed over for rounding.
Box paddedBoundsOf(const PlacedBody& part) {
    const Box box = part.body->bounds.transformed(part.transform);
    const double margin = 1e-5 * (box.diagonal() + glm::length(box.centre()));
    return {box.min - margin, box.max + margin};
}

/// The numbers of the parts, each after its gap from `box`, the nearest first.
std::vector<std::pair<double, std::size_t>> nearestFirst(double limit, const Box& box, std::span<const Box> parts) {
    std::vector<std::pair<double, std::size_t>> found;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (const double gap = box.gapTo(parts[i]); gap <= limit) {
            found.emplace_back(gap, i);
        }
    }
    std::ranges::sort(found);
    return found;
}

/// Keeps the worse of the two, and the crossings of both.
void keepWorse(Clearance& all, Clearance pair) {
    const auto badness = [](const Clearance& each) {
        return std::tuple(each.contact == Clearance::Contact::Interfering, each.contact == Clearance::Contact::Touching,
                          each.depth.value_or(0), -each.distance);
    };
    auto crossings = std::move(all.crossings);
    crossings.insert(crossings.end(), pair.crossings.begin(), pair.crossings.end());
    crossings.resize(std::min(crossings.size(), Clearance::mostCrossings));
    if (badness(pair) > badness(all)) {
        all = std::move(pair);
    }
    all.crossings = std::move(crossings);
}

} // namespace

Clearance clearanceBetween(std::span<const PlacedBody> first, std::span<const PlacedBody> second,
                           const Progress& progress) {
    std::vector<Box> firstBoxes(first.size());
    std::vector<Box> secondBoxes(second.size());
    std::ranges::transform(first, firstBoxes.begin(), paddedBoundsOf);
    std::ranges::transform(second, secondBoxes.begin(), paddedBoundsOf);
    Box allOfSecond;
    for (const Box& box : secondBoxes) {
        allOfSecond.add(box);
    }
    const bool single = first.size() == 1 && second.size() == 1;
    std::map<std::size_t, std::optional<ClearedPart>> others;
    Clearance all{.distance = INFINITY};
    double done = 0;
    for (const auto& [gapToAll, i] : nearestFirst(INFINITY, allOfSecond, firstBoxes)) {
        progress.report(done++ / static_cast<double>(first.size()));
        std::optional<ClearedPart> own;
        for (const auto& [gap, k] : nearestFirst(all.distance, firstBoxes[i], secondBoxes)) {
            if (gap > all.distance) {
                break;
            }
            std::optional<ClearedPart>& other = others[k];
            // Side by side, as much of the preparing keeps only one core busy.
            forEachBlock(2, 1, progress.silent(),
                         [&, sides = std::array{&first[i], &second[k]}](std::size_t side, std::size_t) {
                             if (auto& cleared = side == 0 ? own : other; !cleared) {
                                 cleared.emplace(*sides[side], progress.silent());
                             }
                         });
            if (auto pair = pairClearance(*own, *other, all.distance, single ? progress : progress.silent())) {
                keepWorse(all, std::move(*pair));
            }
        }
    }
    return all;
}

Diagnostics overlapAmong(std::span<const PlacedBody> parts, const Progress& progress) {
    // Boxes are shrunk, as parts whose boxes only touch do no more than that.
    const auto coreOf = [&](std::uint32_t number) {
        const PlacedBody& part = parts[number];
        const Box box = part.body->bounds.transformed(part.transform);
        const glm::dvec3 margin = glm::min(box.size() / 2.0, 4 * part.rounding());
        return part.body->solidity.volume ? Box{box.min + margin, box.max - margin} : Box();
    };
    const Bvh index(parts.size(), coreOf, progress.silent());
    std::map<std::uint32_t, ClearedPart> cleared;
    const auto clearedPart = [&](std::uint32_t number) -> const ClearedPart& {
        return cleared.try_emplace(number, parts[number], progress.silent()).first->second;
    };
    // An assembly has the same two parts in the same pose many times.
    std::set<std::tuple<const Body*, const Body*, std::array<double, 12>>> tried;
    for (std::uint32_t first = 0; first < parts.size(); ++first) {
        progress.report(first / static_cast<double>(parts.size()));
        const Box core = coreOf(first);
        std::vector<std::uint32_t> near;
        index.touching(core, [&](std::size_t leaf) { std::ranges::copy(index.leaf(leaf), std::back_inserter(near)); });
        for (const std::uint32_t second : near) {
            if (second <= first || !core.meets(coreOf(second))) {
                continue;
            }
            const glm::dmat4 pose = glm::inverse(parts[first].transform) * parts[second].transform;
            std::array<double, 12> digits{};
            for (int i = 0; i < 12; ++i) {
                digits[i] = std::round(1e6 * pose[i / 3][i % 3]);
            }
            if (tried.emplace(parts[first].body, parts[second].body, digits).second &&
                interfere(clearedPart(first), clearedPart(second), progress.silent())) {
                return {Diagnostic("parts_interfere",
                                   "Some parts interfere, and what they have in common counts for each of them.")};
            }
        }
        cleared.erase(first);
    }
    return {};
}

} // namespace partscope
