#include "features/holes/holes.h"

#include "features/holes/hole_walls.h"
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
std::array<bool, 2> floorsOf(const Surface& surface, const Bore& bore, std::span<const RimSide> rim) {
    const glm::dvec3 axis = bore.shape.direction;
    std::array<double, 2> facingBack{};
    for (const RimSide& side : rim) {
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
    // The mouths, in order along a line, so that only those near a floor are tried.
    std::multimap<double, std::pair<glm::dvec3, const Hole*>> mouths;
    for (const Hole& hole : holes) {
        for (const int side : {0, 1}) {
            if (hole.through || side == 0) {
                mouths.insert({glm::dot(hole.end(side), oddDirection), {hole.end(side), &hole}});
            }
        }
    }
    for (Hole& hole : holes) {
        const glm::dvec3 floor = hole.end(1);
        const double along = glm::dot(floor, oddDirection);
        const auto goesOn = [&](const auto& entry) {
            const auto& [mouth, other] = entry.second;
            const glm::dvec3 apart = mouth - floor;
            // The floor may be a cone, and the mouth chamfered.
            return other->diameter < hole.diameter && areCoaxial(hole, *other) &&
                   glm::dot(other->centre - mouth, hole.direction) > 0 &&

                   std::abs(glm::dot(apart, hole.direction)) <=
                       (hole.diameter - other->diameter) / 2 + other->diameter / 10;
        };
        const auto last = mouths.upper_bound(along + hole.diameter);
        const auto inner = std::find_if(mouths.lower_bound(along - hole.diameter), last, goesOn);
        hole.counterbore = !hole.through && inner != last;
        hole.inner = hole.counterbore ? inner->second.second->number : -1;
    }
}

HoleWall wallOf(const Surface& surface, const Bore& bore, const Progress& progress) {
    const std::vector<RimSide> rim = rimOf(surface, bore.triangles);
    Hole hole{(bore.end(0) + bore.end(1)) / 2.0, bore.shape.direction, 2 * bore.shape.radius,
              bore.stretch.y - bore.stretch.x};
    hole.pitch = pitchOf(surface, bore, rim);
    std::array<bool, 2> floors = floorsOf(surface, bore, rim);
    // A thread's flanks face both ways.
    for (int end = 0; hole.pitch && end < 2; ++end) {
        const Ray outward{hole.centre, hole.direction * (2.0 * end - 1), 0, hole.depth / 2 + hole.diameter};
        floors[end] =
            firstHit(surface.mesh(), surface.body().coarseBvh(progress), glm::dmat4(1), Beam{outward}).has_value();
    }
    return {hole, floors, conesAt(surface, bore, rim)};
}

Hole holeOf(HoleWall wall) {
    if (wall.floors[0]) {
        wall.turnRound();
    }
    Hole& hole = wall.hole;
    hole.through = !wall.floors[1];
    for (int end = 0; end < 2; ++end) {
        if (const std::optional<BoreCone>& cone = wall.cones[end]; cone && cone->radius > hole.diameter / 2) {
            hole.sinks[end] = {2 * cone->radius, cone->angle, cone->depth};
        } else if (cone && end == 1 && cone->radius < hole.diameter / 8) {
            hole.pointAngle = cone->angle;
        }
    }
    return hole;
}

/// A modelled thread may have a wall at its root as well as at its crest.
void dropThreadRoots(std::vector<Hole>& holes) {
    std::vector<Hole> threaded;
    std::ranges::copy_if(holes, std::back_inserter(threaded), [](const Hole& hole) { return hole.pitch.has_value(); });
    std::erase_if(holes, [&](const Hole& hole) {
        return hole.pitch && std::ranges::any_of(threaded, [&](const Hole& crest) {
                   return crest.diameter < hole.diameter && crest.diameter > hole.diameter - 2 * *hole.pitch &&
                          crest.holds(hole.centre, 0);
               });
    });
}

std::vector<Hole> ownHolesOf(const Body& body, const Progress& progress) {
    const Surface surface(body, progress.step(0, 0.2));
    std::vector<HoleWall> walls;
    std::optional<Bvh> index;
    for (const Bore& bore : boresOf(surface, progress.step(0.2, 1))) {
        if (goesRound(surface, bore, index, progress.silent())) {
            walls.push_back(wallOf(surface, bore, progress.silent()));
        }
    }
    joinWalls(walls);
    std::vector<Hole> holes(walls.size());
    std::ranges::transform(walls, holes.begin(), holeOf);
    dropThreadRoots(holes);
    for (int number = 0; Hole & hole : holes) {
        hole.number = number++;
    }
    markCounterbores(holes);
    return holes;
}

Hole placedHole(Hole hole, const glm::dmat4& transform, double scale) {
    const glm::dvec3 direction = glm::normalize(glm::dmat3(transform) * hole.direction);
    hole.centre = movedBy(transform, hole.centre);
    hole.direction = hole.through ? canonical(direction) : direction + 0.0;
    if (glm::dot(hole.direction, direction) < 0) {
        std::swap(hole.sinks[0], hole.sinks[1]);
    }
    hole.diameter *= scale;
    hole.depth *= scale;
    for (std::optional<Countersink>& sink : hole.sinks) {
        if (sink) {
            sink = {scale * sink->diameter, sink->angle, scale * sink->depth};
        }
    }
    if (hole.pitch) {
        *hole.pitch *= scale;
    }
    for (Groove& groove : hole.grooves) {
        groove = {scale * groove.diameter, scale * groove.width};
    }
    return hole;
}

/// How far it reaches from its axis, and beyond each of its ends.
glm::dvec3 envelopeOf(const Hole& hole) {
    glm::dvec3 reach(hole.diameter / 2 + hole.pitch.value_or(0), 0,
                     hole.pointAngle ? hole.diameter / 2 / std::tan(glm::radians(*hole.pointAngle / 2)) : 0);
    for (int end = 0; end < 2; ++end) {
        if (const std::optional<Countersink>& sink = hole.sinks[end]) {
            reach.x = std::max(reach.x, sink->diameter / 2);
            reach[1 + end] = sink->depth;
        }
    }
    return reach;
}

} // namespace

Box Hole::bounds() const {
    const glm::dvec3 reach = envelopeOf(*this);
    const Box axis = boxAround(end(0) - reach.y * direction, end(1) + reach.z * direction);
    const glm::dvec3 aside = reach.x * glm::sqrt(glm::max(1.0 - direction * direction, 0.0));
    return {axis.min - aside, axis.max + aside};
}

bool Hole::holds(const glm::dvec3& point, double margin) const {
    const glm::dvec3 reach = envelopeOf(*this);
    const double along = glm::dot(point - centre, direction);
    const bool isInASink = std::abs(along) > depth / 2 - margin || pitch;
    return glm::length(squareTo(direction, point - centre)) <= (isInASink ? reach.x : diameter / 2) + margin &&
           std::abs(along) <= depth / 2 + (along < 0 ? reach.y : reach.z) + margin;
}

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
            holes.push_back(placedHole(hole, part.transform, *scale));
            holes.back().part = &part - parts.data();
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
