#include "geometry/surface.h"

#include "geometry/extent.h"

#include <unordered_set>

namespace partscope {
namespace {

/// Of the part's size: exports in text keep five or six digits.
constexpr double exportError = 1e-5;
/// The cosine of 37°, just over the angle between ten facets to a circle.
constexpr double smoothCosine = 0.8;
/// Fewer triangles are too few to tell a scan from a drawn shape.
constexpr std::uint32_t fewestScanned = 300;
/// Of the area: an export splits flat faces and strips into coplanar pairs, which noise hardly ever does.
constexpr double mostCoplanarOnScan = 0.1;

} // namespace

Surface::Surface(const Body& body, const Progress& progress)
    : body_(body), topology_(body.topology(progress.step(0, 0.4))),
      tolerance_(2 * roundingOf(body.mesh) + exportError * extent()), outward_(isInsideOut(body) ? -1 : 1),
      neighbours_(body.neighbours(progress.step(0.4, 1))) {}

Corners Surface::cornersOf(std::uint32_t triangle) const {
    const auto [a, b, c] = mesh().triangles[triangle];
    return {pointOf(a), pointOf(b), pointOf(c)};
}

glm::dvec3 Surface::normalOf(std::uint32_t triangle) const {
    const glm::dvec3 normal = crossOfSides(mesh().cornersOf(mesh().triangles[triangle]));
    const double length = glm::length(normal);
    return length > 0 ? normal * (outward_ / length) : normal;
}

double Surface::areaOf(std::span<const std::uint32_t> triangles) const {
    double area = 0;
    for (const std::uint32_t triangle : triangles) {
        area += partscope::areaOf(cornersOf(triangle));
    }
    return area;
}

bool Surface::meetSmoothly(std::uint32_t a, std::uint32_t b) const {
    return b != none && glm::dot(normalOf(a), normalOf(b)) > smoothCosine;
}

std::vector<glm::dvec3> Surface::pointsOf(std::span<const std::uint32_t> triangles) const {
    std::vector<std::uint32_t> joints;
    for (const std::uint32_t triangle : triangles) {
        std::ranges::copy(topology_.jointsOf(triangle), std::back_inserter(joints));
    }
    std::ranges::sort(joints);
    joints.erase(std::unique(joints.begin(), joints.end()), joints.end());
    std::vector<glm::dvec3> points(joints.size());
    std::ranges::transform(joints, points.begin(), [&](std::uint32_t joint) { return pointOf(joint); });
    return points;
}

std::vector<std::uint32_t> Surface::flood(std::uint32_t seed,
                                          const std::function<bool(std::uint32_t, std::uint32_t)>& accepts,
                                          const Progress& progress) const {
    std::vector<std::uint32_t> found{seed};
    // A bit for each triangle is faster than a set, once there are enough to pay for clearing it.
    std::unordered_set<std::uint32_t> few{seed};
    std::vector<bool> many;
    for (std::size_t i = 0; i < found.size(); ++i) {
        progress.throwIfCancelled();
        if (many.empty() && found.size() > neighbours_.size() / 8192) {
            many.resize(neighbours_.size());
            std::ranges::for_each(found, [&](std::uint32_t each) { many[each] = true; });
        }
        for (const std::uint32_t next : neighbours_[found[i]]) {
            if (next != none && !(many.empty() ? few.contains(next) : many[next]) && accepts(found[i], next)) {
                found.push_back(next);
                if (many.empty()) {
                    few.insert(next);
                } else {
                    many[next] = true;
                }
            }
        }
    }
    return found;
}

bool looksScanned(const Surface& surface) {
    const auto count = static_cast<std::uint32_t>(surface.mesh().triangles.size());
    if (surface.mesh().cad || count < fewestScanned) {
        return false;
    }
    const double rounding = roundingOf(surface.mesh());
    double flatArea = 0;
    for (std::uint32_t triangle = 0; triangle < count; ++triangle) {
        const glm::dvec3 normal = surface.normalOf(triangle);
        const glm::dvec3 base = surface.cornersOf(triangle)[0];
        const auto sharesPlane = [&](int side) {
            const std::uint32_t next = surface.neighbourOf(triangle, side);
            return next != Surface::none && std::ranges::all_of(surface.cornersOf(next), [&](const glm::dvec3& corner) {
                       return std::abs(glm::dot(corner - base, normal)) <= rounding;
                   });
        };
        flatArea += sharesPlane(0) || sharesPlane(1) || sharesPlane(2) ? areaOf(surface.cornersOf(triangle)) : 0;
    }
    return flatArea < mostCoplanarOnScan * surface.body().area;
}

std::vector<std::uint32_t> smoothStretchAt(const Surface& surface, std::uint32_t triangle, const Progress& progress) {
    return surface.flood(
        triangle, [&](std::uint32_t from, std::uint32_t to) { return surface.meetSmoothly(from, to); }, progress);
}

std::vector<RimSide> rimOf(const Surface& surface, std::span<const std::uint32_t> triangles) {
    std::vector<bool> member(surface.mesh().triangles.size());
    std::ranges::for_each(triangles, [&](std::uint32_t triangle) { member[triangle] = true; });
    std::vector<RimSide> rim;
    for (const std::uint32_t triangle : triangles) {
        const Triangle joints = surface.topology().jointsOf(triangle);
        for (int side = 0; side < 3 && !isCollapsed(joints); ++side) {
            if (const std::uint32_t next = surface.neighbourOf(triangle, side);
                next == Surface::none || !member[next]) {
                const std::uint32_t from = joints[side];
                const std::uint32_t to = joints[(side + 1) % 3];
                rim.push_back({from, to, triangle, next, glm::distance(surface.pointOf(from), surface.pointOf(to))});
            }
        }
    }
    return rim;
}

bool risesBeside(const Surface& surface, std::uint32_t triangle, std::uint32_t other) {

    return !surface.meetSmoothly(triangle, other) &&
           glm::dot(middleOf(surface.cornersOf(other)) - surface.cornersOf(triangle)[0], surface.normalOf(triangle)) >
               0;
}

} // namespace partscope
