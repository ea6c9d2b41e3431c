#include "compare/revision/changes.h"

#include "compare/revision/hole_changes.h"
#include "geometry/vectors.h"
#include <glm/ext/matrix_transform.hpp>

namespace partscope {

namespace {

Box boundsOf(const NamedPart& part) {
    return part.placed.body->bounds.transformed(part.placed.transform);
}

std::optional<double> volumeOf(const PlacedBody& part) {
    const std::optional<double> own = part.body->material().solidity.volume;
    return own ? std::optional(*own * std::abs(glm::determinant(glm::dmat3(part.transform)))) : std::nullopt;
}

bool areAlikeInSize(const NamedPart& a, const NamedPart& b, double share) {
    const auto areaOfPart = [](const PlacedBody& part) {
        return part.body->area * std::pow(largestScale(glm::dmat3(part.transform)), 2);
    };
    return std::abs(areaOfPart(a.placed) - areaOfPart(b.placed)) <=
           share * std::max(areaOfPart(a.placed), areaOfPart(b.placed));
}

bool isInPlace(const NamedPart& a, const NamedPart& b) {
    const Box one = boundsOf(a);
    const Box other = boundsOf(b);
    return areAlikeInSize(a, b, 1e-3) &&
           glm::distance(one.min, other.min) + glm::distance(one.max, other.max) <= leastChange;
}

bool isTheSame(const PlacedBody& a, const PlacedBody& b) {
    const Mesh& one = a.body->mesh;
    const Mesh& other = b.body->mesh;
    return one.triangles == other.triangles &&
           std::ranges::equal(one.positions, other.positions, [&](const glm::vec3& p, const glm::vec3& q) {
               return glm::distance(a.inWorld(p), b.inWorld(q)) < leastChange / 4;
           });
}

/// By ever weaker signs, and for each the nearest first.
std::vector<std::optional<std::size_t>> partnersOf(std::span<const NamedPart> earlier, std::span<const NamedPart> later,
                                                   const Progress& progress) {
    using Sign = bool (*)(const NamedPart&, const NamedPart&);
    const std::array<Sign, 4> signs{
        [](const NamedPart& a, const NamedPart& b) { return a.name == b.name && areAlikeInSize(a, b, 1e-4); },
        [](const NamedPart& a, const NamedPart& b) { return a.name == b.name && areAlikeInSize(a, b, 0.6); },
        [](const NamedPart& a, const NamedPart& b) { return areAlikeInSize(a, b, 1e-4); },
        [](const NamedPart& a, const NamedPart& b) {
            return areAlikeInSize(a, b, 0.5) &&
                   glm::distance(boundsOf(a).centre(), boundsOf(b).centre()) < boundsOf(a).diagonal() / 8;
        }};
    std::vector<std::optional<std::size_t>> partners(later.size());
    std::vector<bool> isTaken(earlier.size());
    const auto join = [&](std::size_t was, std::size_t is) {
        if (!partners[is] && !isTaken[was]) {
            partners[is] = was;
            isTaken[was] = true;
        }
    };
    const Bvh index(earlier.size(), [&](std::uint32_t i) {
        return Box{boundsOf(earlier[i]).min, boundsOf(earlier[i]).min};
    });
    for (std::size_t is = 0; is < later.size(); ++is) {
        index.around(boundsOf(later[is]).min, leastChange * leastChange, [&](std::uint32_t was) {
            if (isInPlace(earlier[was], later[is])) {
                join(was, is);
            }
        });
    }
    if (earlier.size() == 1 && later.size() == 1) {
        join(0, 0);
    }
    for (const Sign sign : signs) {
        std::vector<std::tuple<double, std::size_t, std::size_t>> offers;
        for (std::size_t is = 0; is < later.size(); ++is) {
            progress.throwIfCancelled();
            for (std::size_t was = 0; was < earlier.size() && !partners[is]; ++was) {
                if (!isTaken[was] && sign(earlier[was], later[is])) {
                    offers.emplace_back(glm::distance(boundsOf(earlier[was]).centre(), boundsOf(later[is]).centre()),
                                        was, is);
                }
            }
        }
        std::ranges::sort(offers);
        for (const auto& [distance, was, is] : offers) {
            join(was, is);
        }
    }
    return partners;
}

/// The part may have kept its own frame, or have been shifted within it.
std::vector<glm::dmat4> hintsFor(const NamedPart& earlier, const NamedPart& later) {
    std::vector<glm::dmat4> hints;
    const glm::dmat4 byFrames = earlier.placed.transform * glm::inverse(later.placed.transform);
    if (const glm::dmat3 turn(byFrames); uniformScale(turn) && std::abs(glm::determinant(turn) - 1) < 1e-9) {
        hints.push_back(byFrames);
    }
    for (const int corner : {0, 7}) {
        hints.push_back(
            glm::translate(glm::dmat4(1), boundsOf(earlier).corner(corner) - boundsOf(later).corner(corner)));
    }
    return hints;
}

std::optional<glm::dmat4> changeOfOrigin(std::span<const NamedPart> earlier, std::span<const NamedPart> later,
                                         const Progress& progress) {
    const auto partners = partnersOf(earlier, later, progress);
    for (std::size_t is = 0; is < later.size(); ++is) {
        if (partners[is] && (earlier.size() > 1 ? isInPlace(earlier[*partners[is]], later[is])
                                                : isTheSame(earlier.front().placed, later[is].placed))) {
            return std::nullopt;
        }
    }
    const auto surfaceOf = [&](std::span<const NamedPart> parts) {
        std::vector<PlacedBody> placed(parts.size());
        std::ranges::transform(parts, placed.begin(), &NamedPart::placed);
        return Revision(std::make_shared<Nominal>(placed, progress.silent()));
    };
    const auto largestOf = [](std::span<const NamedPart> parts) -> const NamedPart& {
        return *std::ranges::max_element(parts, {}, [](const NamedPart& part) { return part.placed.body->area; });
    };
    return motionOnto(surfaceOf(earlier), surfaceOf(later), hintsFor(largestOf(earlier), largestOf(later)), progress);
}

struct ChangeFinder {
    const NominalMaker& makeNominal;
    Skins skins;
    Changes& changes;

    void addVolumes(const std::optional<glm::dvec2>& volumes) const {
        if (volumes && changes.added) {
            *changes.added += volumes->x;
            *changes.removed += volumes->y;
        } else {
            changes.added = changes.removed = std::nullopt;
        }
    }

    void addSkin(const PlacedBody& part, bool isAdded) const {
        for (const Triangle& triangle :
             skins == Skins::Made ? std::span(part.body->mesh.triangles) : std::span<const Triangle>()) {
            changes.skins[isAdded ? 0 : 1].push_back(part.cornersInWorld(triangle));
        }
    }

    void addWhole(const NamedPart& part, bool isAdded) const {
        changes.list.push_back({isAdded ? Change::Kind::Added : Change::Kind::Removed, Change::Subject::Part, part.name,
                                boundsOf(part).centre(), boundsOf(part)});
        const std::optional<double> volume = volumeOf(part.placed);
        addVolumes(volume ? std::optional(*volume * (isAdded ? glm::dvec2(1, 0) : glm::dvec2(0, 1))) : std::nullopt);
        addSkin(part.placed, isAdded);
    }

    [[nodiscard]] Revision revisionOf(const PlacedBody& part) const {
        return Revision(makeNominal(std::array{part.material()}));
    }

    /// Lays the later part on the earlier.
    void addMove(const NamedPart& earlier, NamedPart& later, const glm::dmat4& motion) const {
        Change change{Change::Kind::Moved, Change::Subject::Part, later.name, boundsOf(later).centre(),
                      boundsOf(later)};
        change.bounds.add(boundsOf(earlier));
        change.distance = glm::distance(change.at, movedBy(motion, change.at));
        change.degrees =
            glm::degrees(std::acos(std::clamp((motion[0][0] + motion[1][1] + motion[2][2] - 1) / 2, -1.0, 1.0)));
        changes.list.push_back(change);
        addSkin(later.placed, true);
        addSkin(earlier.placed, false);
        later.placed.transform = motion * later.placed.transform;
    }

    void compare(const NamedPart& earlier, NamedPart later, bool mayHaveMoved, const Progress& progress) const {
        if (isTheSame(earlier.placed, later.placed)) {
            return;
        }
        const Revision was = revisionOf(earlier.placed);
        Revision is = revisionOf(later.placed);
        if (const auto motion =
                mayHaveMoved ? motionOnto(was, is, hintsFor(earlier, later), progress.step(0, 0.2)) : std::nullopt) {
            addMove(earlier, later, *motion);
            is = revisionOf(later.placed);
        }
        std::vector<Difference> differences = differencesOf(was, is, progress.step(0.2, 0.5));
        if (differences.empty()) {
            return;
        }
        const std::vector<ChangedRegion> regions = regionsOf(differences);
        const auto before = volumeOf(earlier.placed);
        const auto after = volumeOf(later.placed);
        addVolumes(before && after
                       ? std::optional(materialChangedIn(regions, was, is, *after - *before, progress.step(0.5, 0.8)))
                       : std::nullopt);
        for (const ChangedRegion& region :
             skins == Skins::Made ? std::span(regions) : std::span<const ChangedRegion>()) {
            addSkins(changes.skins, region, was, is, progress.silent());
        }
        for (Change& change : holeChangesOf(earlier.placed, later.placed, differences, progress.step(0.8, 1))) {
            change.part = later.name;
            changes.list.push_back(change);
        }
        for (const ChangedRegion& region : regionsOf(differences)) {
            const Change::Kind kind = region.adds == region.removes
                                          ? Change::Kind::Changed
                                          : (region.adds ? Change::Kind::Added : Change::Kind::Removed);
            // Elsewhere, the distance to the other surface is no size of the change.
            const double gain = std::abs(region.greatest.gain);
            Change& change =
                changes.list.emplace_back(Change{kind, Change::Subject::Region, later.name, region.greatest.point,
                                                 region.bounds, region.offset > 0.95 * gain ? region.offset : 0});
            if (region.resizing &&
                gain <= std::abs(region.resizing->radii.y - region.resizing->radii.x) + leastChange) {
                change.resizing = region.resizing;
            }
        }
    }
};

} // namespace

Changes changesBetween(std::span<const NamedPart> earlier, std::vector<NamedPart> later,
                       const NominalMaker& makeNominal, Skins skins, const Progress& progress) {
    Changes changes{.motion = changeOfOrigin(earlier, later, progress.step(0, 0.2))};
    for (NamedPart& part : later) {
        part.placed.transform = changes.motion.value_or(glm::dmat4(1)) * part.placed.transform;
    }
    changes.partners = partnersOf(earlier, later, progress);
    const ChangeFinder finder{makeNominal, skins, changes};
    std::vector<bool> remains(earlier.size());
    for (std::size_t is = 0; is < later.size(); ++is) {
        if (const std::optional<std::size_t> was = changes.partners[is]) {
            remains[*was] = true;
            finder.compare(earlier[*was], later[is], earlier.size() + later.size() > 2,
                           progress.step(0.2, 1).share(is, later.size()));
        } else {
            finder.addWhole(later[is], true);
        }
    }
    for (std::size_t was = 0; was < earlier.size(); ++was) {
        if (!remains[was]) {
            finder.addWhole(earlier[was], false);
        }
    }
    return changes;
}

} // namespace partscope
