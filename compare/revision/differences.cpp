#include "compare/revision/differences.h"

#include "geometry/exact_surface.h"
#include "geometry/parallel.h"
#include "geometry/query/facet_pieces.h"
#include "geometry/query/ray_cast.h"
#include "geometry/vectors.h"

namespace partscope {

namespace {

glm::dvec3 normalAt(const Revision& revision, const glm::dvec3& point) {
    const Nominal& surface = revision.surface();
    const NominalTriangle on = surface.closestTo(point)->on;
    const PlacedBody& part = surface.parts()[on.part];
    return directionOf(crossOfSides(part.cornersInWorld(part.body->mesh.triangles[on.triangle])));
}

/// A cylinder, sphere or torus in the world, with the radius that a drawing gives; none for other faces.
std::optional<CadFace> roundFaceAt(const Revision& revision, const NominalTriangle& on) {
    const PlacedBody& part = revision.surface().parts()[on.part];
    const CadFace* exact = exactFaceOf(part.body->mesh, on.triangle);
    const std::optional<double> scale = uniformScale(glm::dmat3(part.transform));
    if (!exact || !scale || exact->kind == CadFace::Kind::Plane || exact->kind == CadFace::Kind::Cone) {
        return std::nullopt;
    }
    return CadFace{exact->kind, exact->concave, movedBy(part.transform, exact->point),
                   glm::dmat3(part.transform) * exact->direction / *scale,
                   *scale * (exact->kind == CadFace::Kind::Torus ? exact->tubeRadius : exact->radius)};
}

std::optional<Resizing> resizingOf(const std::optional<CadFace>& before, const std::optional<CadFace>& after,
                                   double gap) {
    const double change = before && after ? std::abs(after->radius - before->radius) : 0;
    if (change < leastChange / 2 || before->kind != after->kind || before->concave != after->concave ||
        gap > change + leastChange || glm::length(glm::cross(before->direction, after->direction)) > 1e-3) {
        return std::nullopt;
    }
    return Resizing{{before->radius, after->radius},
                    before->kind != CadFace::Kind::Torus &&
                        glm::length(squareTo(before->direction, after->point - before->point)) < leastChange / 4};
}

/// `sign` is 1 if `own` is the later revision, and else -1.
std::optional<Difference> differenceAt(const Corners& corners, const Revision& own, const Revision& other,
                                       double sign) {
    const glm::dvec3 middle = middleOf(corners);
    const Revision::Place centre = own.placeNear(middle);
    const std::optional<NominalPoint> centreFoot = other.footIfOff(centre);
    if (!centreFoot) {
        return std::nullopt;
    }
    Difference found{centre.point, centreFoot->point, sign * centreFoot->distance,
                     boxAround(centre.point, centreFoot->point)};
    const auto isOffAt = [&](const glm::dvec3& probe) {
        const Revision::Place place = own.placeNear(probe);
        const std::optional<NominalPoint> foot = other.footIfOff(place);
        if (foot) {
            found.bounds.add(boxAround(place.point, foot->point));
            found = std::abs(foot->distance) > std::abs(found.gain)
                        ? Difference{place.point, foot->point, sign * foot->distance, found.bounds}
                        : found;
        }
        return foot.has_value();
    };
    // It reaches each corner, or ends somewhere on the way there.
    for (const glm::dvec3& corner : corners) {
        glm::dvec2 end(0, isOffAt(glm::mix(middle, corner, 0.8)) ? 1 : 0.8);
        for (int halving = 0; halving < 3 && end.y < 1; ++halving) {
            const double between = (end.x + end.y) / 2;
            end[isOffAt(glm::mix(middle, corner, between)) ? 0 : 1] = between;
        }
        found.bounds.add(glm::mix(middle, corner, end.y));
    }
    constexpr double parallelCosine = 0.98;
    found.isParallel = glm::dot(normalAt(own, middle), normalAt(other, found.foot)) > parallelCosine;
    const std::array faces{roundFaceAt(own, centre.on), roundFaceAt(other, centreFoot->on)};
    found.resizing = resizingOf(faces[sign > 0 ? 1 : 0], faces[sign > 0 ? 0 : 1], std::abs(found.gain));
    return found;
}

/// Where the ray enters the solid, with 1, and where it leaves, with -1. Within `box`, they are on the exact faces.
std::vector<std::pair<double, int>> crossingsOf(const Ray& ray, const Nominal& solid, const Box& box) {
    std::vector<std::pair<double, int>> crossings;
    solid.facets().bvh().along(ray, 0, [&](std::uint32_t facet) {
        const Corners corners = solid.facets().cornersOf(facet);
        if (std::optional<double> t = intersect(ray, corners)) {
            if (solid.sag() > 0 && box.gapTo({ray.at(*t), ray.at(*t)}) <= solid.sag()) {
                const NominalPoint foot = *solid.closestTo(ray.at(*t));
                const double facing = glm::dot(foot.normal, ray.direction);
                *t -= std::abs(facing) > 0.1 ? foot.distance / facing : 0;
            }
            crossings.emplace_back(*t, -exitsThrough(ray, corners));
        }
    });
    return crossings;
}

/// The lengths within `box` that are only in the later solid, and only in the earlier.
glm::dvec2 lengthsChangedAlong(const Ray& ray, const Box& box, const Nominal& earlier, const Nominal& later) {
    const std::optional<double> from = entryInto(box, ray);
    const double span = 4 * (earlier.bounds().diagonal() + later.bounds().diagonal());
    const std::optional<double> back = entryInto(box, {ray.at(from.value_or(0) + span), -ray.direction});
    if (!from || !back) {
        return glm::dvec2(0);
    }
    std::vector<std::tuple<double, int, int>> crossings;
    for (const Nominal* solid : {&earlier, &later}) {
        for (const auto& [t, step] : crossingsOf(ray, *solid, box)) {
            crossings.emplace_back(std::clamp(t, *from, std::max(*from, *from + span - *back)), solid == &later ? 1 : 0,
                                   step);
        }
    }
    std::ranges::sort(crossings);
    glm::dvec2 lengths(0);
    std::array<int, 2> windings{};
    for (double last = *from; const auto& [t, which, step] : crossings) {
        if ((windings[0] > 0) != (windings[1] > 0)) {
            lengths[windings[1] > 0 ? 0 : 1] += t - last;
        }
        last = t;
        windings[which] += step;
    }
    return lengths;
}

} // namespace

std::vector<Difference> differencesOf(const Revision& earlier, const Revision& later, const Progress& progress) {
    constexpr std::size_t blockSize = 512;
    std::vector<std::vector<Difference>> blocks;
    for (const bool isLater : {false, true}) {
        const Revision& own = isLater ? later : earlier;
        const Facets& facets = own.surface().facets();
        const std::size_t first = blocks.size();
        blocks.resize(first + facets.triangles().size() / blockSize + 1);
        forEachBlock(facets.triangles().size(), blockSize, progress.share(isLater ? 1 : 0, 2),
                     [&](std::size_t begin, std::size_t end) {
                         for (auto facet = static_cast<std::uint32_t>(begin); facet < end; ++facet) {
                             if (const auto found = differenceAt(facets.cornersOf(facet), own,
                                                                 isLater ? earlier : later, isLater ? 1 : -1)) {
                                 blocks[first + begin / blockSize].push_back(*found);
                             }
                         }
                     });
    }
    return concatenated(blocks);
}

std::vector<ChangedRegion> regionsOf(std::span<const Difference> differences) {
    std::vector<ChangedRegion> regions;
    for (const Difference& each : differences) {
        regions.push_back({{each.bounds.min - leastChange, each.bounds.max + leastChange},
                           each,
                           each.gain > 0,
                           each.gain < 0,
                           each.isParallel ? std::abs(each.gain) : 0,
                           each.resizing});
    }
    // Boxes that have grown may meet others.
    for (std::size_t before = 0; before != regions.size();) {
        before = regions.size();
        const Bvh index(before, [&](std::uint32_t i) { return regions[i].bounds; });
        std::vector<bool> isTaken(before);
        std::vector<ChangedRegion> merged;
        for (std::uint32_t first = 0; first < before; ++first) {
            if (isTaken[first]) {
                continue;
            }
            ChangedRegion& region = merged.emplace_back(regions[first]);
            index.touching(regions[first].bounds, [&](std::size_t leaf) {
                for (const std::uint32_t other : index.leaf(leaf)) {
                    if (other > first && !isTaken[other] && regions[other].bounds.meets(regions[first].bounds)) {
                        isTaken[other] = true;
                        region.bounds.add(regions[other].bounds);
                        region.greatest = std::ranges::max(region.greatest, regions[other].greatest, {},
                                                           [](const Difference& each) { return std::abs(each.gain); });
                        region.adds |= regions[other].adds;
                        region.removes |= regions[other].removes;
                        region.offset = std::max(region.offset, regions[other].offset);
                        region.resizing = region.resizing ? region.resizing : regions[other].resizing;
                    }
                }
            });
        }
        regions = std::move(merged);
    }
    return regions;
}

glm::dvec2 materialChangedIn(std::span<const ChangedRegion> regions, const Revision& earlier, const Revision& later,
                             double net, const Progress& progress) {
    const bool adds = std::ranges::any_of(regions, &ChangedRegion::adds);
    const bool removes = std::ranges::any_of(regions, &ChangedRegion::removes);
    if (!adds || !removes) {
        return {adds ? std::max(net, 0.0) : 0, removes ? std::max(-net, 0.0) : 0};
    }
    const glm::dmat3 frame = frameAbout(glm::normalize(oddDirection));
    const auto side =
        static_cast<std::size_t>(std::clamp(400 / std::sqrt(static_cast<double>(regions.size())), 24.0, 200.0));
    glm::dvec2 volumes(0);
    for (const ChangedRegion& region : regions) {
        const Box& box = region.bounds;
        const glm::dvec2 cell =
            glm::dvec2(box.extentAlong(frame[0]), box.extentAlong(frame[1])) / static_cast<double>(side);
        std::vector<glm::dvec2> rows(side, glm::dvec2(0));
        forEachBlock(
            side, 1, progress.share(&region - regions.data(), regions.size()), [&](std::size_t row, std::size_t) {
                for (std::size_t column = 0; column < side; ++column) {
                    const glm::dvec2 offset = (glm::dvec2(column, row) + 0.5 - static_cast<double>(side) / 2) * cell;
                    const double back =
                        earlier.surface().bounds().diagonal() + later.surface().bounds().diagonal() + box.diagonal();
                    rows[row] += lengthsChangedAlong({box.centre() + frame * glm::dvec3(offset, -back), frame[2]}, box,
                                                     earlier.surface(), later.surface());
                }
            });
        for (const glm::dvec2& row : rows) {
            volumes += row * cell.x * cell.y * glm::dvec2(region.adds ? 1 : 0, region.removes ? 1 : 0);
        }
    }
    // Their difference is known exactly, and the rays' error is shared out by size.
    const double error = (net - volumes.x + volumes.y) / std::max(volumes.x + volumes.y, 1e-300);
    return glm::max(volumes * glm::dvec2(1 + error, 1 - error), 0.0);
}

void addSkins(ChangedSkins& skins, const ChangedRegion& region, const Revision& earlier, const Revision& later,
              const Progress& progress) {
    for (const bool isLater : {false, true}) {
        const Revision& own = isLater ? later : earlier;
        const auto skinAt = [&](const glm::dvec3& point) {
            const std::optional<NominalPoint> foot = (isLater ? earlier : later).footIfOff(own.placeNear(point));
            return foot ? &skins[(foot->distance > 0) == isLater ? 0 : 1] : nullptr;
        };
        gatherPieces(own.surface().facets(), region.bounds, skinAt, progress);
    }
}

} // namespace partscope
