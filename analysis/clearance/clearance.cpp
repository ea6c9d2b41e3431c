#include "analysis/clearance/clearance.h"

#include "analysis/clearance/pair_clearance.h"
#include "geometry/parallel.h"

#include "geometry/query/facet_pieces.h"
#include "geometry/vectors.h"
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

/// An assembly has the same two parts in the same pose many times.
using Pose = std::tuple<const Body*, const Body*, std::array<double, 18>>;

Pose poseOf(const PlacedBody& first, const PlacedBody& second) {
    const glm::dmat4 pose = glm::inverse(first.transform) * second.transform;
    const glm::dmat3 stretch = glm::transpose(glm::dmat3(first.transform)) * glm::dmat3(first.transform);
    std::array<double, 18> digits{};
    for (int i = 0; i < 18; ++i) {
        digits[i] = std::round(1e6 * (i < 12 ? pose[i / 3][i % 3] : stretch[i % 3][(i + i / 15) % 3]));
    }
    return {first.body, second.body, digits};
}

/// Calls `visit` with the numbers of each two things whose boxes meet, in order, until it returns false.
template <typename BoxOf, typename Visit>
void forEachMeeting(std::size_t count, const BoxOf& boxOf, const Progress& progress, const Visit& visit) {
    const Bvh index(count, boxOf, progress.silent());
    for (std::uint32_t first = 0; first < count; ++first) {
        progress.report(first / static_cast<double>(count));
        const Box box = boxOf(first);
        std::vector<std::uint32_t> near;
        if (!box.empty()) {
            index.touching(box,
                           [&](std::size_t leaf) { std::ranges::copy(index.leaf(leaf), std::back_inserter(near)); });
        }
        for (const std::uint32_t second : near) {
            if (second > first && box.meets(boxOf(second)) && !visit(first, second)) {
                return;
            }
        }
    }
}

Clearance carriedBy(const glm::dmat4& motion, Clearance clearance) {
    clearance.onFirst = movedBy(motion, clearance.onFirst);
    clearance.onSecond = movedBy(motion, clearance.onSecond);
    for (auto& [from, to] : clearance.crossings) {
        from = movedBy(motion, from);
        to = movedBy(motion, to);
    }
    return clearance;
}

} // namespace

std::vector<Clash> clashesAmong(std::span<const PlacedBody> parts, double gap, const Progress& progress) {
    const auto reachOf = [&](std::uint32_t number) {
        const Box box = paddedBoundsOf(parts[number]);
        return parts[number].body->mesh.isCloud() ? Box() : Box{box.min - gap / 2, box.max + gap / 2};
    };
    // The pairs of each pose. The first is measured for all.
    std::vector<std::vector<std::array<std::uint32_t, 2>>> alike;
    std::map<Pose, std::size_t> known;
    forEachMeeting(parts.size(), reachOf, progress.step(0, 0.05), [&](std::uint32_t first, std::uint32_t second) {
        const std::size_t number = known.try_emplace(poseOf(parts[first], parts[second]), alike.size()).first->second;
        alike.resize(known.size());
        alike[number].push_back({first, second});
        return true;
    });
    const std::vector<Lazy<ClearedPart>> cleared(parts.size());
    const Progress quiet = progress.silent();
    const auto clearedPart = [&](std::uint32_t number) -> const ClearedPart& {
        return cleared[number].get(quiet, [&] { return ClearedPart(parts[number], quiet); });
    };
    std::vector<std::vector<Clash>> found(alike.size());
    forEachBlock(alike.size(), 1, progress.step(0.05, 1), [&](std::size_t pose, std::size_t) {
        const auto [a, b] = alike[pose].front();
        const std::optional<Clearance> own = pairClearance(clearedPart(a), clearedPart(b), gap, quiet);
        // A gap of just the limit is not under it.
        const double under = gap - parts[a].rounding() - parts[b].rounding();
        if (own && (own->contact == Clearance::Contact::Interfering ||
                    (own->contact == Clearance::Contact::Apart && own->distance < under))) {
            for (const auto& [first, second] : alike[pose]) {
                found[pose].push_back(
                    {first, second, carriedBy(parts[first].transform * glm::inverse(parts[a].transform), *own)});
            }
        }
    });
    std::vector<Clash> clashes = concatenated(found);
    std::ranges::stable_sort(clashes, {}, [](const Clash& clash) {
        return std::pair(clash.clearance.distance, -clash.clearance.depth.value_or(INFINITY));
    });
    return clashes;
}

std::vector<Corners> overlapOf(const PlacedBody& first, const PlacedBody& second, const Progress& progress) {
    const Box one = paddedBoundsOf(first);
    const Box other = paddedBoundsOf(second);
    const std::array parts{ClearedPart(first, progress.silent()), ClearedPart(second, progress.silent())};
    std::vector<Corners> skin;
    for (std::size_t side = 0; side < 2 && one.meets(other); ++side) {
        const auto listFor = [&](const glm::dvec3& point) {
            const SignedFoot foot = parts[1 - side].footOf(parts[side].query.footOf(point)->point);
            return foot.distance < -4 * (first.rounding() + second.rounding()) ? &skin : nullptr;
        };
        gatherPieces(parts[side].query.facets(), {glm::max(one.min, other.min), glm::min(one.max, other.max)}, listFor,
                     progress);
    }
    return skin;
}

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
    std::map<std::uint32_t, ClearedPart> cleared;
    const auto clearedPart = [&](std::uint32_t number) -> const ClearedPart& {
        return cleared.try_emplace(number, parts[number], progress.silent()).first->second;
    };
    std::set<Pose> tried;
    Diagnostics warnings;
    forEachMeeting(parts.size(), coreOf, progress, [&](std::uint32_t first, std::uint32_t second) {
        cleared.erase(cleared.begin(), cleared.lower_bound(first));
        if (tried.insert(poseOf(parts[first], parts[second])).second &&
            interfere(clearedPart(first), clearedPart(second), progress.silent())) {
            warnings = {Diagnostic("parts_interfere",
                                   "Some parts interfere, and what they have in common counts for each of them.")};
        }
        return warnings.empty();
    });
    return warnings;
}

} // namespace partscope
