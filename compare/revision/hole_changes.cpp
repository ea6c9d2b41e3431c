#include "compare/revision/hole_changes.h"

#include "geometry/vectors.h"

namespace partscope {

namespace {

/// A facet of a coarse mesh may lie this share of a hole's diameter inside its wall.
constexpr double wallMargin = 0.03;

double offAxis(const Hole& hole, const Hole& other) {
    return glm::length(squareTo(hole.direction, other.centre - hole.centre));
}

bool areSideBySide(const Hole& a, const Hole& b) {
    return std::abs(glm::dot(a.direction, b.direction)) > 0.9999 &&
           std::abs(glm::dot(b.centre - a.centre, a.direction)) < (a.depth + b.depth) / 2 - leastChange;
}

bool haveOneSize(const Hole& a, const Hole& b) {
    return std::abs(a.diameter - b.diameter) <= leastChange;
}

/// A through hole's depth is that of the material around it, and no change of its own.
bool isUnchanged(const Hole& a, const Hole& b) {
    const int turned = glm::dot(a.direction, b.direction) < 0 ? 1 : 0;
    const auto sinksAgree = [&](int end) {
        return std::abs(a.sinks[end].value_or(Countersink()).diameter -
                        b.sinks[end ^ turned].value_or(Countersink()).diameter) <= leastChange;
    };
    return haveOneSize(a, b) && offAxis(a, b) <= leastChange && a.through == b.through &&
           (a.through || glm::distance(a.end(1), b.end(1)) <= leastChange) && sinksAgree(0) && sinksAgree(1);
}

/// Takes out of both lists each two that `match`, the nearest for each.
template <typename Match>
std::vector<std::array<Hole, 2>> takePairs(std::vector<Hole>& before, std::vector<Hole>& after, const Match& match) {
    std::vector<std::array<Hole, 2>> pairs;
    std::erase_if(before, [&](const Hole& hole) {
        const auto nearest = std::ranges::min_element(after, {}, [&](const Hole& other) {
            return areSideBySide(hole, other) && match(hole, other) ? offAxis(hole, other) : INFINITY;
        });
        const bool isFound = nearest != after.end() && areSideBySide(hole, *nearest) && match(hole, *nearest);
        if (isFound) {
            pairs.push_back({hole, *nearest});
            after.erase(nearest);
        }
        return isFound;
    });
    return pairs;
}

} // namespace

std::vector<Change> holeChangesOf(const PlacedBody& earlier, const PlacedBody& later,
                                  std::vector<Difference>& differences, const Progress& progress) {
    std::vector<Hole> before = holesOf({&earlier, 1}, progress.step(0, 0.5));
    std::vector<Hole> after = holesOf({&later, 1}, progress.step(0.5, 1));
    takePairs(before, after, isUnchanged);
    std::vector<Change> changes;
    for (const auto& [was, is] : takePairs(before, after, [](const Hole& a, const Hole& b) {
             return offAxis(a, b) < std::max(a.diameter, b.diameter) / 2;
         })) {
        const bool hasMoved = haveOneSize(was, is) && offAxis(was, is) > leastChange;
        changes.push_back({.kind = hasMoved ? Change::Kind::Moved : Change::Kind::Changed,
                           .distance = offAxis(was, is),
                           .before = was,
                           .after = is});
    }
    // Further than this, it is another hole.
    const auto isNearby = [](const Hole& a, const Hole& b) {
        return haveOneSize(a, b) && offAxis(a, b) < 2 * a.diameter;
    };
    for (const auto& [was, is] : takePairs(before, after, isNearby)) {
        changes.push_back({.kind = Change::Kind::Moved, .distance = offAxis(was, is), .before = was, .after = is});
    }
    std::ranges::transform(before, std::back_inserter(changes),
                           [](const Hole& hole) { return Change{.kind = Change::Kind::Removed, .before = hole}; });
    std::ranges::transform(after, std::back_inserter(changes),
                           [](const Hole& hole) { return Change{.kind = Change::Kind::Added, .after = hole}; });

    const Bvh index(differences.size(), [&](std::uint32_t i) {
        return Box{differences[i].point, differences[i].point};
    });
    std::vector<bool> isExplained(differences.size());
    std::erase_if(changes, [&](Change& change) {
        change.subject = Change::Subject::Hole;
        bool isReal = false;
        for (const std::optional<Hole>& hole : {change.before, change.after}) {
            if (hole) {
                change.at = hole->centre;
                change.bounds.add(hole->bounds());
                index.around(hole->centre, std::pow(hole->bounds().diagonal(), 2), [&](std::uint32_t i) {
                    if (hole->holds(differences[i].point, wallMargin * hole->diameter)) {
                        isExplained[i] = isReal = true;
                    }
                });
            }
        }
        return !isReal;
    });
    std::erase_if(differences,
                  [&, first = differences.data()](const Difference& each) { return isExplained[&each - first]; });
    return changes;
}

} // namespace partscope
