#include "compare/sheet/facing.h"

#include "compare/sheet/thin_wall.h"
#include "geometry/parallel.h"
#include "geometry/query/near_points.h"
#include "geometry/sampling.h"
#include "geometry/smoothing.h"

namespace partscope {
namespace {

constexpr std::size_t around = 9;

/// The counted points of a scan. Their places are looked up only once that is needed.
class Skins {
public:
    Skins(const Deviation& deviation, const Nominal& nominal, const Scan& scan)
        : deviation_(deviation), nominal_(nominal), scan_(scan) {
        for (std::uint32_t i = 0; i < scan.size(); ++i) {
            if (deviation.counted[i]) {
                counted.push_back(i);
            }
        }
    }

    [[nodiscard]] NominalPoint footOf(std::uint32_t point) const {
        const glm::dvec3 normal = deviation_.normalAt(point);
        const double distance = deviation_.distances[point];
        return {distance, scan_.pointAt(point) - distance * normal, normal};
    }

    /// Whether some points are so far from their skin that they, or their neighbours, may be the other one's.
    [[nodiscard]] bool mayBeMixedUp() const {
        const auto isDeep = [&](std::uint32_t point) {
            const NominalPoint foot = footOf(point);
            const auto behind = otherSkinOf(nominal_, foot.point, foot.normal);
            return behind && -foot.distance > behind->distance / 3;
        };
        std::vector<std::uint32_t> inside;
        std::ranges::copy_if(counted, std::back_inserter(inside),
                             [&](std::uint32_t point) { return deviation_.distances[point] < 0; });
        const auto deepest =
            std::span(inside).first(std::min(inside.size(), std::max<std::size_t>(inside.size() / 50, 2000)));
        std::ranges::nth_element(inside, inside.begin() + std::ssize(deepest), {},
                                 [&](std::uint32_t point) { return deviation_.distances[point]; });
        return std::ranges::any_of(evenSampleOf(deepest, 5000), isDeep);
    }

    std::vector<std::uint32_t> nearestTo(const glm::dvec3& place, const Progress& progress) {
        if (!near_) {
            std::vector<glm::dvec3> places(counted.size());
            std::ranges::transform(counted, places.begin(), [&](std::uint32_t point) { return scan_.pointAt(point); });
            near_.emplace(places, progress.silent());
        }
        std::vector<std::uint32_t> nearest = near_->nearest(place, around);
        std::ranges::for_each(nearest, [&](std::uint32_t& index) { index = counted[index]; });
        return nearest;
    }

    /// The points on sheet that face against their skin. None if the normals seem flipped or random instead: then the
    /// other skin has its own points, or neighbours face both ways.
    std::optional<std::vector<std::uint32_t>> facingAway(std::span<const glm::vec3> facings, const Progress& progress) {
        const auto facesAway = [&](std::uint32_t point) {
            return glm::dot(facings[point], deviation_.normalAt(point)) < -0.5F;
        };
        std::vector<std::uint32_t> away;
        std::ranges::copy_if(counted, std::back_inserter(away), facesAway);
        const std::vector<std::uint32_t> tried = evenSampleOf(away, 500);
        const auto isBelievable = [&](std::uint32_t point) {
            const NominalPoint foot = footOf(point);
            const auto behind = otherSkinOf(nominal_, foot.point, foot.normal);
            if (!behind || std::ranges::count_if(nearestTo(scan_.pointAt(point), progress), facesAway) < 7) {
                return false;
            }
            const NominalPoint nearest = footOf(nearestTo(behind->point, progress).front());
            return glm::dot(nearest.normal, behind->normal) < 0.5 ||
                   glm::distance(nearest.point, behind->point) > behind->distance;
        };
        return 2 * std::ranges::count_if(tried, isBelievable) >= std::ssize(tried) ? std::optional(away) : std::nullopt;
    }

    /// Whether two neighbours lie in one surface: 1 if on the same skin, -1 if on opposite ones, and else 0.
    [[nodiscard]] int linkBetween(std::uint32_t a, std::uint32_t b) const {
        const glm::dvec3 normal = deviation_.normalAt(a);
        const double cosine = glm::dot(normal, glm::dvec3(deviation_.normalAt(b)));
        const glm::dvec3 step = scan_.pointAt(b) - scan_.pointAt(a);
        const double rise = std::abs(glm::dot(step, normal));
        if (std::abs(cosine) < 0.9 || rise > 0.5 * glm::length(step)) {
            return 0;
        }
        const double wall = glm::dot(footOf(a).point - footOf(b).point, normal);
        return cosine > 0 ? 1 : (rise < 0.2 * wall ? -1 : 0);
    }

    /// Of each unbroken surface, the points on the skin that fewer are on.
    std::vector<std::uint32_t> outvoted(const Progress& progress) {
        std::vector<std::int8_t> sides(scan_.size());
        std::vector<std::uint32_t> losers;
        for (const std::uint32_t seed : counted) {
            if (sides[seed] != 0) {
                continue;
            }
            sides[seed] = 1;
            std::vector<std::uint32_t> surface{seed};
            std::ptrdiff_t votes = 0;
            for (std::size_t i = 0; i < surface.size(); ++i) {
                progress.throwIfCancelled();
                const std::uint32_t point = surface[i];
                votes += sides[point];
                for (const std::uint32_t other : nearestTo(scan_.pointAt(point), progress)) {
                    if (const int link = sides[other] == 0 ? linkBetween(point, other) : 0) {
                        sides[other] = static_cast<std::int8_t>(link * sides[point]);
                        surface.push_back(other);
                    }
                }
            }
            std::ranges::copy_if(surface, std::back_inserter(losers),
                                 [&](std::uint32_t point) { return (sides[point] > 0) != (votes >= 0); });
        }
        return losers;
    }

    std::vector<std::uint32_t> counted;

private:
    const Deviation& deviation_;
    const Nominal& nominal_;
    const Scan& scan_;
    std::optional<NearPoints> near_;
};

} // namespace

std::vector<glm::vec3> facingsOf(const Scan& scan) {
    std::vector<glm::vec3> facings;
    for (std::size_t number = 0; number < scan.parts().size(); ++number) {
        const PlacedBody& part = scan.parts()[number];
        const Mesh& mesh = part.body->mesh;
        if (mesh.isCloud() && mesh.normals.empty()) {
            continue;
        }
        facings.resize(scan.size());
        const auto own = std::span(facings).subspan(scan.firstOf(number), mesh.positions.size());
        if (mesh.isCloud()) {
            std::ranges::copy(mesh.normals, own.begin());
        }
        for (const Triangle& triangle : mesh.triangles) {
            const glm::vec3 normal = normalOf(mesh, triangle);
            std::ranges::for_each(triangle, [&](std::uint32_t vertex) { own[vertex] += normal; });
        }
        const glm::dmat3 outward =
            glm::transpose(glm::inverse(glm::dmat3(part.transform))) * (isInsideOut(*part.body) ? -1.0 : 1.0);
        std::ranges::for_each(own, [&](glm::vec3& facing) { facing = unitOrZero(outward * glm::dvec3(facing)); });
    }
    return facings;
}

void matchByFacing(Deviation& deviation, const Nominal& nominal, const Scan& scan, const Progress& progress) {
    Skins skins(deviation, nominal, scan);
    const std::vector<glm::vec3> facings = facingsOf(scan);
    std::optional<std::vector<std::uint32_t>> misplaced =
        facings.empty() ? std::nullopt : skins.facingAway(facings, progress);
    if (!misplaced && skins.mayBeMixedUp()) {
        std::vector<NominalPoint> feet;
        std::ranges::transform(evenSampleOf(skins.counted, 4000), std::back_inserter(feet),
                               [&](std::uint32_t point) { return skins.footOf(point); });
        misplaced = seesOneSkin(nominal, feet) ? std::optional(skins.outvoted(progress)) : std::nullopt;
    }
    forEachBlock(misplaced ? misplaced->size() : 0, 1 << 12, progress, [&](std::size_t begin, std::size_t end) {
        for (const std::uint32_t point : std::span(*misplaced).subspan(begin, end - begin)) {
            if (const auto foot = acrossTheWall(nominal, skins.footOf(point))) {
                deviation.distances[point] = static_cast<float>(foot->distance);
                deviation.nearest[point] = foot->on;
                deviation.normals[point] = foot->normal * Deviation::normalSteps;
            }
        }
    });
}

} // namespace partscope
