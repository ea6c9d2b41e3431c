#include "features/holes/bore_ends.h"

#include "geometry/exact_surface.h"
#include "geometry/sampling.h"
#include <numbers>

namespace partscope {

namespace {

/// From the axis, and along it outward from the end.
glm::dvec2 profileOf(const Bore& bore, int end, const glm::dvec3& point) {
    const glm::dvec3 offset = point - bore.end(end);
    return {glm::length(squareTo(bore.shape.direction, offset)),
            glm::dot(offset, bore.shape.direction) * (2 * end - 1)};
}

std::optional<BoreCone> coneAt(const Surface& surface, const Bore& bore, int end, std::span<const RimSide> rim) {
    const double radius = bore.shape.radius;
    const double tolerance = 10 * surface.tolerance();
    // For the triangle beyond each side of the rim: how much wider it gets for each step outward.
    std::vector<double> slopes;
    std::vector<const RimSide*> sides;
    for (const RimSide& side : rim) {
        const auto isAtEnd = [&](std::uint32_t joint) {
            return std::abs(profileOf(bore, end, surface.pointOf(joint)).y) < tolerance;
        };
        if (side.outside == Surface::none || !isAtEnd(side.from) || !isAtEnd(side.to)) {
            continue;
        }
        const glm::dvec2 far =
            profileOf(bore, end, std::ranges::max(surface.cornersOf(side.outside), {}, [&](const glm::dvec3& corner) {
                          return profileOf(bore, end, corner).y;
                      }));
        const CadFace* exact = cadFaceOf(surface.mesh(), side.outside);
        if (far.y > tolerance && (!exact || exact->kind == CadFace::Kind::Cone)) {
            slopes.push_back((far.x - radius) / far.y);
            sides.push_back(&side);
        }
    }
    const double slope = medianOf(slopes);
    const auto isOnCone = [&](std::uint32_t triangle) {
        return std::ranges::all_of(surface.cornersOf(triangle), [&](const glm::dvec3& corner) {
            const glm::dvec2 at = profileOf(bore, end, corner);
            return at.y > -tolerance &&
                   std::abs(at.x - radius - slope * at.y) < tolerance * std::hypot(1, slope) + 1e-3 * at.y;
        });
    };
    std::erase_if(sides, [&](const RimSide* side) { return !isOnCone(side->outside); });
    double around = 0;
    for (const RimSide* side : sides) {
        around += side->length;
    }
    const double angle = 2 * glm::degrees(std::atan(std::abs(slope)));
    // Slimmer is draft, and flatter a face.
    if (around < std::numbers::pi * radius || angle < 20 || angle > 170) {
        return std::nullopt;
    }
    const std::vector<std::uint32_t> cone =
        surface.flood(sides.front()->outside, [&](std::uint32_t, std::uint32_t to) { return isOnCone(to); });
    double depth = 0;
    for (const glm::dvec3& point : surface.pointsOf(cone)) {
        depth = std::max(depth, profileOf(bore, end, point).y);
    }
    // On a mesh, the first row of a fillet's facets is a cone too.
    const bool isRounded = !surface.mesh().cad && surface.meetSmoothly(sides.front()->inside, sides.front()->outside) &&
                           std::ranges::any_of(rimOf(surface, cone), [&](const RimSide& side) {
                               return profileOf(bore, end, surface.pointOf(side.from)).y > depth / 2 &&
                                      surface.meetSmoothly(side.inside, side.outside);
                           });
    return isRounded ? std::nullopt : std::optional(BoreCone{std::max(0.0, radius + slope * depth), depth, angle});
}

} // namespace

std::array<std::optional<BoreCone>, 2> conesAt(const Surface& surface, const Bore& bore, std::span<const RimSide> rim) {
    return {coneAt(surface, bore, 0, rim), coneAt(surface, bore, 1, rim)};
}

std::optional<double> pitchOf(const Surface& surface, const Bore& bore, std::span<const RimSide> rim) {
    constexpr double turn = 2 * std::numbers::pi;
    const glm::dvec3& axis = bore.shape.direction;
    std::vector<double> leads;
    std::vector<double> angles;
    for (const RimSide& side : rim) {
        const glm::dvec3 from = surface.pointOf(side.from) - bore.shape.point;
        const glm::dvec3 to = surface.pointOf(side.to) - bore.shape.point;
        if (const double angle = radiansBetween(squareTo(axis, from), squareTo(axis, to)); angle > 1e-3) {
            leads.push_back(turn * std::abs(glm::dot(to - from, axis)) / angle);
            angles.push_back(angle);
        }
    }
    const double pitch = medianOf(leads);
    double wound = 0;
    for (std::size_t i = 0; i < leads.size(); ++i) {
        wound += std::abs(leads[i] - pitch) < 0.03 * pitch ? angles[i] : 0;
    }
    // Both borders of a strip of a turn and a half.
    return wound > 3 * turn && pitch > 0.02 * bore.shape.radius ? std::optional(pitch) : std::nullopt;
}

} // namespace partscope
