#include "inspect/holes.h"

#include "geometry/extent.h"
#include "inspect/faces.h"

#include <algorithm>
#include <map>
#include <numbers>

namespace partscope {
namespace {

/// A cylindrical face, and the stretch of its axis that it covers.
struct Bore : Face {
    glm::dvec2 stretch{INFINITY, -INFINITY};

    void cover(const glm::dvec3& point) {
        const double along = glm::dot(point - shape.point, shape.direction);
        stretch = {std::min(stretch.x, along), std::max(stretch.y, along)};
    }

    [[nodiscard]] glm::dvec3 end(int which) const { return shape.point + stretch[which] * shape.direction; }
};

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
    const auto longestSide = [](const std::array<glm::dvec3, 3>& corners) {
        const auto& [a, b, c] = corners;
        return std::max({glm::distance(a, b), glm::distance(b, c), glm::distance(c, a)});
    };
    const glm::dvec3 centre = surface.cornersOf(seed)[0];
    const double longest = std::min(2 * longestSide(surface.cornersOf(seed)), 0.006 * surface.extent());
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
            if (longestSide(corners) < longest && glm::distance(corners[0], centre) < 0.006 * surface.extent()) {
                settled[next] = true;
                pending.push_back(next);
            }
        }
    }
}

std::vector<Bore> boresOf(const Surface& surface, const Progress& progress) {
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
                onDenseStretch[each] = stretch.size() > 50'000;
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
        const glm::dvec3 odd(0.5413, 0.6917, 0.4779);
        const double first = glm::dot(bore.end(0), odd);
        const double second = glm::dot(bore.end(1), odd);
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

/// The share of the way round that has a wall at some depth.
double shareAround(const Surface& surface, const Bore& bore) {
    constexpr int sectors = 360;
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
    return static_cast<double>(std::ranges::count(covered, true)) / sectors;
}

/// At an end with a floor, the surface beyond most of the rim faces back into the hole.
std::array<bool, 2> floorsOf(const Surface& surface, Bore bore) {
    std::ranges::sort(bore.triangles);
    const glm::dvec3 axis = bore.shape.direction;
    std::array<double, 2> facingBack{};
    for (const std::uint32_t triangle : bore.triangles) {
        const auto corners = surface.cornersOf(triangle);
        for (int side = 0; side < 3; ++side) {
            const std::uint32_t next = surface.neighbourOf(triangle, side);
            if (next == Surface::none || std::ranges::binary_search(bore.triangles, next)) {
                continue;
            }
            const glm::dvec3 edge = corners[(side + 1) % 3] - corners[side];
            const glm::dvec3 back = corners[(side + 2) % 3] - corners[side];
            const bool atHighEnd = glm::dot(back - edge * glm::dot(back, edge) / glm::dot(edge, edge), axis) < 0;
            if (glm::dot(surface.normalOf(next), axis) * (atHighEnd ? 1 : -1) < -1e-3) {
                facingBack[atHighEnd ? 1 : 0] += glm::length(glm::cross(edge, axis));
            }
        }
    }
    const double halfRound = std::numbers::pi * bore.shape.radius;
    return {facingBack[0] > halfRound, facingBack[1] > halfRound};
}

std::vector<Hole> ownHolesOf(const Body& body, const Progress& progress) {
    const Surface surface(body, progress.step(0, 0.2));
    std::vector<Hole> holes;
    for (const Bore& bore : withPiecesJoined(surface, boresOf(surface, progress.step(0.2, 1)))) {
        if (shareAround(surface, bore) > 0.76) {
            const auto [low, high] = floorsOf(surface, bore);
            holes.push_back({(bore.end(0) + bore.end(1)) / 2.0, bore.shape.direction * (low ? -1.0 : 1.0),
                             2 * bore.shape.radius, bore.stretch.y - bore.stretch.x, !low && !high});
        }
    }
    return holes;
}

} // namespace

glm::dvec3 canonical(const glm::dvec3& direction) {
    const int largest = std::ranges::max({0, 1, 2}, {}, [&](int axis) { return std::abs(direction[axis]); });
    // Adding zero turns -0 into 0.
    return (direction[largest] < 0 ? -direction : direction) + 0.0;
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
            const glm::dvec3 direction = glm::normalize(linear * hole.direction);
            holes.push_back({part.transform * glm::dvec4(hole.centre, 1),
                             hole.through ? canonical(direction) : direction + 0.0, hole.diameter * *scale,
                             hole.depth * *scale, hole.through, static_cast<std::size_t>(&part - parts.data())});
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
