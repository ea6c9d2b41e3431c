#include "compare/deviation/local_deviation.h"

#include "compare/deviation/actual_samples.h"
#include "geometry/parallel.h"
#include "geometry/query/facets.h"
#include "geometry/vectors.h"

#include <glm/gtx/norm.hpp>

namespace partscope {
namespace {

/// The cosine between the normals of two places on the same side. That at a cube's corner is 0.58 to its faces.
constexpr double sameSide = 0.3;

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
    struct Measured {
        /// From `centre`.
        glm::vec3 place;
        glm::vec3 normal;
        float distance;
    };

    glm::dvec3 centre{0};
    std::vector<Measured> list;
    BoxTree tree;

    /// The radius that holds a dozen feet around nine in ten of them. Even if they are strewn at random, a gap of that
    /// size is no accident.
    [[nodiscard]] double spacing() const {
        std::vector<double> squares;
        for (std::size_t i = 0; i < list.size(); i += list.size() / 1000 + 1) {
            std::array<double, 12> nearest{};
            nearest.fill(INFINITY);
            tree.around(centre + glm::dvec3(list[i].place), nearest.back(), [&](std::uint32_t other) {
                const double square = glm::distance2(list[i].place, list[other].place);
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
        reach_ = size / 500;
        return;
    }
    const auto feet = std::make_shared<Feet>(Feet{nominal.bounds().centre()});
    // More than this would not show.
    constexpr std::size_t most = 2'000'000;
    std::vector<Located> points;
    const std::size_t stretches = std::min(most, scan.size());
    for (std::size_t i = 0; i < stretches; ++i) {
        // Of each stretch the worst, so that no peak is lost.
        std::optional<std::size_t> worst;
        for (std::size_t k = scan.size() * i / stretches; k < scan.size() * (i + 1) / stretches; ++k) {
            if (deviation.counted[k] &&
                (!worst || std::abs(deviation.distances[k]) > std::abs(deviation.distances[*worst]))) {
                worst = k;
            }
        }
        if (worst) {
            points.push_back({scan.pointAt(*worst) - feet->centre, static_cast<std::uint32_t>(*worst)});
        }
    }
    splitAtMedians(points, 64, progress.silent());
    feet->list.resize(points.size());
    forEachBlock(points.size(), 1 << 12, progress.step(0.1, 0.8), [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const SignedFoot foot = *nominal.facets().footOf(scan.pointAt(points[i].number));
            feet->list[i] = {foot.point - feet->centre, foot.normal, deviation.distances[points[i].number]};
        }
    });
    const auto boxOf = [&](std::uint32_t i) {
        const glm::dvec3 place = feet->centre + glm::dvec3(feet->list[i].place);
        return Box{place, place};
    };
    feet->tree = BoxTree(feet->list.size(), nominal.bounds(), boxOf, progress.step(0.8, 1));
    // A few stray points do not measure a part.
    reach_ = std::min(feet->spacing(), size / 25);
    feet_ = feet;
}

std::optional<double> LocalDeviation::at(const glm::dvec3& place, const glm::dvec3& normal) const {
    if (surface_) {
        const std::optional<double> above = fromSurface(place, normal);
        if (above || !coarse_) {
            return above;
        }
        return surface_->hasInside() ? fromSolid(place) : coverOver(place, normal, *surface_, nominal_, limits_);
    }
    double least = reach_ * reach_;
    std::optional<double> distance;
    feet_->tree.around(place, least, [&](std::uint32_t number) {
        const Feet::Measured& foot = feet_->list[number];
        const double square = glm::distance2(feet_->centre + glm::dvec3(foot.place), place);
        if (square < least && glm::dot(glm::dvec3(foot.normal), normal) > sameSide) {
            least = square;
            distance = foot.distance;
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

} // namespace partscope
