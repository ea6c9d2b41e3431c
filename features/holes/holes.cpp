#include "features/holes/holes.h"

#include "features/holes/bores.h"
#include "geometry/extent.h"
#include "geometry/query/ray_cast.h"
#include "geometry/vectors.h"

#include <algorithm>
#include <map>
#include <numbers>

namespace partscope {
namespace {

/// Just over three quarters, so that a relief at an inside corner is no hole.
constexpr double leastShareAround = 0.76;
// A teardrop or a D has less, but more than the end of a slot, and is closed within so many radii of its axis.
constexpr double leastShareUnderRoof = 0.6;
constexpr double highestRoof = 2.1;
constexpr int sectors = 360;
/// A surface that faces along the axis by less is a wall that goes on.
constexpr double leastFloorSlope = 1e-3;
/// Of 0.8°; and of the diameter. Holes drilled on one axis agree better than this.
constexpr double coaxialCosine = 0.9999;
constexpr double coaxialOffset = 0.01;

/// For each degree, whether it has a wall at some depth.
std::vector<bool> sectorsOf(const Surface& surface, const Bore& bore) {
    const glm::dmat3 frame = frameAbout(bore.shape.direction);
    std::vector<bool> covered(sectors);
    for (const std::uint32_t triangle : bore.triangles) {
        std::array<double, 3> angles{};
        std::ranges::transform(surface.cornersOf(triangle), angles.begin(), [&](const glm::dvec3& corner) {
            const glm::dvec3 at = (corner - bore.shape.point) * frame;
            return std::atan2(at.y, at.x) * sectors / (2 * std::numbers::pi);
        });
        const auto [low, high] = std::minmax(
            {0.0, std::remainder(angles[1] - angles[0], sectors), std::remainder(angles[2] - angles[0], sectors)});
        for (auto sector = static_cast<int>(std::ceil(angles[0] + low)); sector <= angles[0] + high; ++sector) {
            covered[(sector + sectors) % sectors] = true;
        }
    }
    return covered;
}

/// `index` is made when it is first needed.
bool goesRound(const Surface& surface, const Bore& bore, std::optional<Bvh>& index, const Progress& progress) {
    const std::vector<bool> covered = sectorsOf(surface, bore);
    const double share = static_cast<double>(std::ranges::count(covered, true)) / sectors;
    const auto isClosedAt = [&](double depth) {
        const Bvh& tree = index ? *index : index.emplace(surface.mesh(), progress);
        for (int sector = 0; sector < sectors; sector += 3) {
            const double angle = 2 * std::numbers::pi * sector / sectors;
            const Ray ray{glm::mix(bore.end(0), bore.end(1), depth),
                          frameAbout(bore.shape.direction) * glm::dvec3(std::cos(angle), std::sin(angle), 0), 0,
                          highestRoof * bore.shape.radius};
            if (!covered[sector] && !firstHit(surface.mesh(), tree, glm::dmat4(1), Beam{ray})) {
                return false;
            }
        }
        return true;
    };
    return share > leastShareAround ||
           (share > leastShareUnderRoof && std::ranges::any_of(std::array{0.5, 0.1, 0.9}, isClosedAt));
}

/// At an end with a floor, the surface beyond most of the rim faces back into the hole.
std::array<bool, 2> floorsOf(const Surface& surface, const Bore& bore) {
    const glm::dvec3 axis = bore.shape.direction;
    std::array<double, 2> facingBack{};
    for (const RimSide& side : rimOf(surface, bore.triangles)) {
        const glm::dvec3 edge = surface.pointOf(side.to) - surface.pointOf(side.from);
        const glm::dvec3 back = middleOf(surface.cornersOf(side.inside)) - surface.pointOf(side.from);
        const bool atHighEnd = glm::dot(squareTo(edge / side.length, back), axis) < 0;
        if (side.outside != Surface::none &&
            glm::dot(surface.normalOf(side.outside), axis) * (atHighEnd ? 1 : -1) < -leastFloorSlope) {
            facingBack[atHighEnd ? 1 : 0] += glm::length(glm::cross(edge, axis));
        }
    }
    const double halfRound = std::numbers::pi * bore.shape.radius;
    return {facingBack[0] > halfRound, facingBack[1] > halfRound};
}

void markCounterbores(std::vector<Hole>& holes) {
    const auto endOf = [](const Hole& hole, double side) {
        return hole.centre + side * hole.depth / 2 * hole.direction;
    };
    // The mouths, in order along a line, so that only those near a floor are tried.
    std::multimap<double, std::pair<glm::dvec3, const Hole*>> mouths;
    for (const Hole& hole : holes) {
        for (const double side : {-1.0, 1.0}) {
            if (hole.through || side < 0) {
                mouths.insert({glm::dot(endOf(hole, side), oddDirection), {endOf(hole, side), &hole}});
            }
        }
    }
    for (Hole& hole : holes) {
        const glm::dvec3 floor = endOf(hole, 1);
        const double along = glm::dot(floor, oddDirection);
        const auto goesOn = [&](const auto& entry) {
            const auto& [mouth, other] = entry.second;
            const glm::dvec3 apart = mouth - floor;
            // The floor may be a cone, and the mouth chamfered.
            return other->diameter < hole.diameter &&
                   std::abs(glm::dot(other->direction, hole.direction)) > coaxialCosine &&
                   glm::dot(other->centre - mouth, hole.direction) > 0 &&
                   glm::length(squareTo(hole.direction, apart)) < coaxialOffset * hole.diameter &&
                   std::abs(glm::dot(apart, hole.direction)) <=
                       (hole.diameter - other->diameter) / 2 + other->diameter / 10;
        };
        hole.counterbore = !hole.through && std::any_of(mouths.lower_bound(along - hole.diameter),
                                                        mouths.upper_bound(along + hole.diameter), goesOn);
    }
}

std::vector<Hole> ownHolesOf(const Body& body, const Progress& progress) {
    const Surface surface(body, progress.step(0, 0.2));
    std::vector<Hole> holes;
    std::optional<Bvh> index;
    for (const Bore& bore : boresOf(surface, progress.step(0.2, 1))) {
        if (goesRound(surface, bore, index, progress.silent())) {
            const auto [low, high] = floorsOf(surface, bore);
            holes.push_back({(bore.end(0) + bore.end(1)) / 2.0, bore.shape.direction * (low ? -1.0 : 1.0),
                             2 * bore.shape.radius, bore.stretch.y - bore.stretch.x, !low && !high});
        }
    }
    markCounterbores(holes);
    return holes;
}

} // namespace

std::vector<Hole> holesOf(std::span<const PlacedBody> parts, const Progress& progress) {
    std::map<const Body*, std::vector<Hole>> known;
    std::vector<Hole> holes;
    double extent = 0;
    for (const PlacedBody& part : parts) {
        const glm::dmat3 linear(part.transform);
        const auto scale = uniformScale(linear);
        if (!scale) {
            continue;
        }
        const auto [own, isNew] = known.try_emplace(part.body);
        if (isNew) {
            own->second = ownHolesOf(*part.body, parts.size() == 1 ? progress : progress.silent());
        }
        extent = std::max(extent, *scale * part.body->bounds.diagonal());
        for (const Hole& hole : own->second) {
            const glm::dvec3 direction = glm::normalize(linear * hole.direction);
            holes.push_back({part.transform * glm::dvec4(hole.centre, 1),
                             hole.through ? canonical(direction) : direction + 0.0, hole.diameter * *scale,
                             hole.depth * *scale, hole.through, static_cast<std::size_t>(&part - parts.data()),
                             hole.counterbore});
        }
    }
    // Rounded, so that the order does not hang on the last digits of a fit.
    const double step = std::pow(10, std::floor(std::log10(extent))) * 1.37e-4;
    std::ranges::sort(holes, {}, [&](const Hole& hole) {
        const glm::dvec4 key = glm::round(glm::dvec4(hole.diameter, hole.centre) / step);
        return std::array{key.x, key.y, key.z, key.w};
    });
    return holes;
}

} // namespace partscope
