#include "compare/deviation/local_deviation.h"

#include "compare/deviation/actual_samples.h"
#include "geometry/parallel.h"
#include "geometry/query/near_points.h"
#include "geometry/vectors.h"

#include <glm/gtx/norm.hpp>

namespace partscope {
namespace {

/// The cosine between the normals of two places on the same side. That at a cube's corner is 0.58 to its faces.
constexpr double sameSide = 0.3;
/// Of the nominal's size: how far beside a scanned mesh a place still counts as measured. It closes cracks only.
constexpr double reachBesideMesh = 1.0 / 500;
/// Of the nominal's size: however sparse a cloud is, a few stray points do not measure a part.
constexpr double longestReach = 1.0 / 25;

/// How far off the actual is where it closes in the space before a place, as the cap on a filled bore does.
std::optional<double> coverOver(const glm::dvec3& place, const glm::dvec3& normal, const Nominal& actual,
                                const Nominal& nominal, const DeviationLimits& limits) {
    for (const double share : {0.005, 0.01, 0.02, 0.04, 0.08, 0.16}) {
        const auto cover = actual.facets().footOf(place + share * nominal.bounds().diagonal() * normal);
        if (cover && cover->distance < 0 && !limits.crops(cover->point)) {
            const auto foot = nominal.facets().footOf(cover->point, limits.distance.value_or(INFINITY));
            if (foot && 2 * foot->distance > glm::distance(cover->point, place)) {
                return foot->distance;
            }
        }
    }
    return std::nullopt;
}

} // namespace

struct LocalDeviation::Feet {
    Mesh cloud;
    decltype(Deviation::normals) normals;
    std::vector<float> distances;
    Bvh tree;

    /// The radius that holds a dozen feet around nine in ten of them. Even if they are strewn at random, a gap of that
    /// size is no accident.
    [[nodiscard]] double spacing() const {
        const std::vector<glm::vec3>& places = cloud.positions;
        std::vector<double> squares;
        for (std::size_t i = 0; i < places.size(); i += places.size() / 1000 + 1) {
            std::array<double, 12> nearest{};
            nearest.fill(INFINITY);
            tree.around(places[i], nearest.back(), [&](std::uint32_t other) {
                const double square = glm::distance2(places[i], places[other]);
                if (square < nearest.back() && square > 0) {
                    nearest.back() = square;
                    std::ranges::sort(nearest);
                }
            });
            squares.push_back(nearest.back());
        }
        std::ranges::sort(squares);
        return squares.empty() ? 0 : std::sqrt(squares[squares.size() * 9 / 10]);
    }
};

LocalDeviation::LocalDeviation(const Nominal& nominal, const Scan& scan, const Deviation& deviation,
                               const Progress& progress)
    : nominal_(nominal), limits_(deviation.limits) {
    const double size = nominal.bounds().diagonal();
    if (scan.isSurface()) {
        surface_.emplace(scan.parts(), progress);
        coarse_ = isCoarse(nominal, scan);
        reach_ = reachBesideMesh * size;
        return;
    }
    const auto feet = std::make_shared<Feet>(Feet{{.origin = nominal.bounds().centre()}});
    // More than this would not show.
    constexpr std::size_t most = 2'000'000;
    const std::size_t stretches = std::min(most, scan.size());
    std::vector<std::uint32_t> points;
    points.reserve(stretches);
    for (std::size_t i = 0, k = 0; i < stretches; ++i) {
        // Of each stretch the worst, so that no peak is lost.
        std::optional<std::size_t> worst;
        for (; (k + 1) * stretches <= scan.size() * (i + 1); ++k) {
            if (deviation.counted[k] &&
                (!worst || std::abs(deviation.distances[k]) > std::abs(deviation.distances[*worst]))) {
                worst = k;
            }
        }
        if (worst) {
            points.push_back(static_cast<std::uint32_t>(*worst));
        }
    }
    Mesh& cloud = feet->cloud;
    cloud.positions.resize(points.size());
    feet->normals.resize(points.size());
    feet->distances.resize(points.size());
    forEachBlock(points.size(), 1 << 14, progress.step(0, 0.3), [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const glm::dvec3 normal =
                glm::dvec3(feet->normals[i] = deviation.normals[points[i]]) * (1 / Deviation::normalSteps);
            const double distance = feet->distances[i] = deviation.distances[points[i]];
            cloud.positions[i] = scan.pointAt(points[i]) - distance * normal - cloud.origin;
        }
    });
    // There are far fewer places to ask about than feet, so large leaves, which are quick to make, pay.
    feet->tree = Bvh(cloud, progress.step(0.3, 1), 64);
    // The feet are on the exact surface, and the places on its triangles.
    reach_ = std::hypot(std::min(feet->spacing(), longestReach * size), nominal.sag());
    feet_ = feet;
}

struct LocalDeviation::Cleaned {
    NearPoints feet;
    /// The normal, and then the distance.
    std::vector<glm::vec4> values;
    double reach;
};

void LocalDeviation::useCleaned(std::span<const SurfacePoint> cleaned, double reach, const Progress& progress) {
    std::vector<glm::dvec3> feet;
    std::vector<glm::vec4> values;
    for (const SurfacePoint& point : cleaned) {
        feet.push_back(point.foot());
        values.emplace_back(point.normal, point.distance);
    }
    cleaned_ = std::make_shared<Cleaned>(Cleaned{NearPoints(feet, progress), std::move(values), reach + reach_});
}

std::optional<double> LocalDeviation::at(const glm::dvec3& place, const glm::dvec3& normal) const {
    const std::optional<double> own = fromScan(place, normal);
    for (const std::uint32_t index : own&& cleaned_ ? cleaned_->feet.nearest(place, 6) : std::vector<std::uint32_t>()) {
        const glm::dvec4 value = cleaned_->values[index];
        if (glm::distance(cleaned_->feet.pointOf(index), place) <= cleaned_->reach &&
            glm::dot(glm::dvec3(value), normal) > sameSide) {
            return value.w;
        }
    }
    return own;
}

std::optional<double> LocalDeviation::fromScan(const glm::dvec3& place, const glm::dvec3& normal) const {
    if (surface_) {
        const std::optional<double> above = fromSurface(place, normal);
        if (above || !coarse_) {
            return above;
        }
        return surface_->hasInside() ? fromSolid(place) : coverOver(place, normal, *surface_, nominal_, limits_);
    }
    double least = reach_ * reach_;
    std::optional<double> distance;
    const Mesh& cloud = feet_->cloud;
    const glm::vec3 from(place - cloud.origin);
    feet_->tree.around(from, least, [&](std::uint32_t foot) {
        const double square = glm::distance2(cloud.positions[foot], from);
        if (square < least && glm::dot(glm::dvec3(feet_->normals[foot]), normal) > sameSide * Deviation::normalSteps) {
            least = square;
            distance = feet_->distances[foot];
        }
    });
    return distance;
}

std::optional<double> LocalDeviation::fromSurface(const glm::dvec3& place, const glm::dvec3& normal) const {
    // Slides over the scan to the point that lies straight above or below the place.
    double height = 0;
    for (int round = 0; round < 4; ++round) {
        const auto onScan = surface_->closestTo(place + height * normal, limits_.distance.value_or(INFINITY));
        if (!onScan) {
            break;
        }
        const NominalPoint foot = *nominal_.closestTo(onScan->point);
        // On a scanned surface that is square to this one, as beyond an edge, the height means nothing.
        const bool alongside = std::abs(glm::dot(onScan->normal, normal)) > sameSide;
        if (glm::distance(foot.point, place) <= reach_ + (alongside ? std::abs(foot.distance) : 0) &&
            glm::dot(foot.normal, normal) > sameSide) {
            const bool leftOut =
                std::abs(foot.distance) > limits_.distance.value_or(INFINITY) || limits_.crops(onScan->point);
            const glm::dvec3 aside = squareTo(normal, onScan->point - place);
            if (glm::length(aside) <= reach_ || (round == 3 && glm::distance(foot.point, place) <= reach_)) {
                return leftOut ? std::nullopt : std::optional(foot.distance);
            }
        }
        const double along = glm::dot(onScan->point - place, normal);
        height = alongside ? glm::dot(onScan->point - place, onScan->normal) / glm::dot(normal, onScan->normal) : along;
    }
    return std::nullopt;
}

std::optional<double> LocalDeviation::fromSolid(const glm::dvec3& place) const {
    const auto onScan = surface_->closestTo(place, limits_.distance.value_or(INFINITY));
    return onScan && !limits_.crops(place) && !limits_.crops(onScan->point) ? std::optional(-onScan->distance)
                                                                            : std::nullopt;
}

double LocalDeviation::swappedDepthAt(const NominalPoint& place, double side) const {
    const auto isSwapped = [&](double depth) {
        const glm::dvec3 point = place.point + side * depth * place.normal;
        return surface_->facets().surround(point) == (side > 0) && nominal_.facets().surround(point) == (side < 0) &&
               !nominal_.closestTo(point, 0.999 * depth);
    };
    // Any nearer, a point could lie between a curved face and its triangles.
    double depth = 2 * (nominal_.sag() + surface_->sag()) + reach_ / 20;
    if (!isSwapped(depth)) {
        return 0;
    }
    while (depth < nominal_.bounds().diagonal() && isSwapped(2 * depth)) {
        depth *= 2;
    }
    for (double step = depth / 2; step > 1e-3 * depth; step /= 2) {
        depth += isSwapped(depth + step) ? step : 0;
    }
    return side * depth;
}

std::vector<SurfacePoint> LocalDeviation::missingSurface(const Progress& progress) const {
    std::vector<SurfacePoint> missing;
    const Facets& facets = nominal_.facets();
    const std::size_t count = surface_ && surface_->hasInside() ? facets.triangles().size() : 0;
    double area = 0;
    for (std::size_t facet = 0; facet < count; facet += count / 20'000 + 1) {
        progress.throwIfCancelled();
        const Corners corners = facets.cornersOf(static_cast<std::uint32_t>(facet));
        area += areaOf(corners);
        NominalPoint place = *nominal_.closestTo(middleOf(corners));
        if (limits_.crops(place.point)) {
            continue;
        }
        // Where parts touch, the face of either may have answered.
        place.normal *= glm::dot(place.normal, crossOfSides(corners)) < 0 && nominal_.parts().size() > 1 ? -1 : 1;
        const NominalPoint nearest = *surface_->closestTo(place.point);
        double distance = 0;
        // A scanner rounds edges off, and leaves the nominal's outside.
        if (nearest.distance > (coarse_ ? 1 : 5) * reach_ && !fromSurface(place.point, place.normal)) {
            distance = -nearest.distance;
        } else if (coarse_ && nominal_.hasInside() && !limits_.distance &&
                   (glm::dot(nearest.normal, place.normal) < 0.9 || nominal_.parts().size() > 1)) {
            distance = swappedDepthAt(place, 1) + swappedDepthAt(place, -1);
        }
        if (distance != 0) {
            missing.push_back({.point = place.point + distance * place.normal,
                               .normal = place.normal,
                               .distance = static_cast<float>(distance),
                               .weight = static_cast<float>(areaOf(corners)),
                               .on = place.on,
                               .kind = SurfacePoint::Kind::AtEdge});
        }
    }
    for (SurfacePoint& point : missing) {
        point.weight /= static_cast<float>(area);
    }
    return missing;
}

} // namespace partscope
