#include "features/holes/bores.h"

#include "features/faces/faceted_faces.h"
#include "geometry/vectors.h"

#include <numbers>

namespace partscope {
namespace {

/// Of the part's size: less than the smallest bore that a dense mesh resolves.
constexpr double passedOver = 0.006;
/// Trying every triangle of a larger stretch takes seconds.
constexpr std::size_t denseTriangles = 50'000;

/// Whether the surface bends towards its outside across some side of the triangle.
bool isInAValley(const Surface& surface, std::uint32_t triangle) {
    const glm::dvec3 normal = surface.normalOf(triangle);
    const glm::dvec3 corner = surface.cornersOf(triangle)[0];
    return std::ranges::any_of(std::array{0, 1, 2}, [&](int side) {
        const std::uint32_t next = surface.neighbourOf(triangle, side);
        return surface.meetSmoothly(triangle, next) &&
               std::ranges::any_of(surface.cornersOf(next), [&](const glm::dvec3& point) {
                   return glm::dot(point - corner, normal) > surface.tolerance() / 4;
               });
    });
}

/// Where no cylinder grows from `seed`, none will from the like triangles right beside it. Passing over those makes the
/// cost of a dense surface depend on its shape, and not on how finely it is divided.
void passOverNeighbours(const Surface& surface, std::uint32_t seed, std::vector<bool>& settled) {
    const glm::dvec3 centre = surface.cornersOf(seed)[0];
    const double longest = std::min(2 * longestSideOf(surface.cornersOf(seed)), passedOver * surface.extent());
    std::vector<std::uint32_t> pending{seed};
    while (!pending.empty()) {
        const std::uint32_t triangle = pending.back();
        pending.pop_back();
        for (int side = 0; side < 3; ++side) {
            const std::uint32_t next = surface.neighbourOf(triangle, side);
            if (next == Surface::none || settled[next] || !surface.meetSmoothly(seed, next)) {
                continue;
            }
            const auto corners = surface.cornersOf(next);
            if (longestSideOf(corners) < longest && glm::distance(corners[0], centre) < passedOver * surface.extent()) {
                settled[next] = true;
                pending.push_back(next);
            }
        }
    }
}

std::vector<Bore> piecesOfBores(const Surface& surface, const Progress& progress) {
    std::vector<Bore> bores;
    const std::size_t count = surface.mesh().triangles.size();
    std::vector<bool> settled(count);
    std::vector<bool> triedWhole(count);
    std::vector<bool> onDenseStretch(count);
    for (std::uint32_t triangle = 0; triangle < count; ++triangle) {
        if (triangle % 4096 == 0) {
            progress.report(triangle / static_cast<double>(count));
        }
        const CadFace* exact = exactFaceOf(surface.mesh(), triangle);
        if (settled[triangle] ||
            (exact ? exact->kind != CadFace::Kind::Cylinder || !exact->concave : !isInAValley(surface, triangle))) {
            continue;
        }
        auto face = exact ? exactFaceAt(surface, triangle) : std::nullopt;
        if (!face && !triedWhole[triangle]) {
            const std::vector<std::uint32_t> stretch = smoothStretchAt(surface, triangle);
            for (const std::uint32_t each : stretch) {
                triedWhole[each] = true;
                onDenseStretch[each] = stretch.size() > denseTriangles;
            }
            face = cylinderOver(surface, stretch);
        }
        face = face ? face : facetedFaceAt(surface, triangle, Primitive::Kind::Cylinder);
        for (const std::uint32_t each : face ? std::span(face->triangles) : std::span<std::uint32_t>()) {
            settled[each] = true;
        }
        if (face && face->concave) {
            Bore& bore = bores.emplace_back(Bore{*face});
            for (const glm::dvec3& point : surface.pointsOf(face->triangles)) {
                bore.cover(point);
            }
        } else if (onDenseStretch[triangle]) {
            passOverNeighbours(surface, triangle, settled);
        }
    }
    return bores;
}

/// Whether the wall ends in a rim of its own at the height of `point`, as it does where two bodies touch.
bool hasRimAt(const Surface& surface, const Bore& bore, const glm::dvec3& point, double tolerance) {
    const Topology& topology = surface.topology();
    const auto isLevel = [&](std::uint32_t joint) {
        return std::abs(glm::dot(surface.pointOf(joint) - point, bore.shape.direction)) < tolerance;
    };
    double length = 0;
    for (const std::uint32_t triangle : bore.triangles) {
        const Triangle joints = topology.jointsOf(triangle);
        for (std::size_t side = 0; side < 3; ++side) {
            const std::uint32_t from = joints[side];
            const std::uint32_t to = joints[(side + 1) % 3];
            const auto turnsAway = [&](std::uint32_t other) {
                return std::ranges::count(topology.jointsOf(other), to) > 0 &&
                       std::abs(glm::dot(surface.normalOf(other), bore.shape.direction)) > 0.5;
            };
            if (isLevel(from) && isLevel(to) && std::ranges::any_of(topology.trianglesAt(from), turnsAway)) {
                length += glm::distance(surface.pointOf(from), surface.pointOf(to));
            }
        }
    }
    return length > std::numbers::pi * bore.shape.radius;
}

/// A slit or a crossing hole can cut a wall into pieces that do not touch.
std::vector<Bore> withPiecesJoined(const Surface& surface, std::vector<Bore> pieces) {
    const double tolerance = 10 * surface.tolerance();
    // Pieces of one wall overlap along any direction; an odd one keeps the holes of a row apart.
    const auto reachOf = [](const Bore& bore) {
        const double first = glm::dot(bore.end(0), oddDirection);
        const double second = glm::dot(bore.end(1), oddDirection);
        return glm::dvec2(std::min(first, second), std::max(first, second));
    };
    std::ranges::stable_sort(pieces, {}, [&](const Bore& bore) { return reachOf(bore).x; });
    std::vector<Bore> bores;
    std::ptrdiff_t passed = 0;
    for (const Bore& piece : pieces) {
        const auto isBehind = [&](const Bore& bore) { return reachOf(bore).y < reachOf(piece).x - 2 * tolerance; };
        passed = std::partition(bores.begin() + passed, bores.end(), isBehind) - bores.begin();
        const auto whole = std::find_if(bores.begin() + passed, bores.end(), [&](const Bore& bore) {
            if (std::abs(bore.shape.radius - piece.shape.radius) > tolerance) {
                return false;
            }
            const glm::dvec3 from = (piece.end(0) - bore.shape.point) * frameAbout(bore.shape.direction);
            const glm::dvec3 to = (piece.end(1) - bore.shape.point) * frameAbout(bore.shape.direction);
            const double overlap =
                std::min(std::max(from.z, to.z), bore.stretch.y) - std::max(std::min(from.z, to.z), bore.stretch.x);
            if (std::max(glm::length(glm::dvec2(from)), glm::length(glm::dvec2(to))) > tolerance ||
                overlap < -tolerance) {
                return false;
            }
            const glm::dvec3 junction = bore.end(from.z + to.z > bore.stretch.x + bore.stretch.y ? 1 : 0);
            const bool endToEnd = overlap < tolerance && piece.stretch.y - piece.stretch.x > 2 * tolerance;
            return !endToEnd || !hasRimAt(surface, bore, junction, tolerance) ||
                   !hasRimAt(surface, piece, junction, tolerance);
        });
        if (whole == bores.end()) {
            bores.push_back(piece);
        } else {
            whole->cover(piece.end(0));
            whole->cover(piece.end(1));
            whole->triangles.insert(whole->triangles.end(), piece.triangles.begin(), piece.triangles.end());
        }
    }
    return bores;
}

} // namespace

std::vector<Bore> boresOf(const Surface& surface, const Progress& progress) {
    return withPiecesJoined(surface, piecesOfBores(surface, progress));
}

} // namespace partscope
