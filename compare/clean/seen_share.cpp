#include "compare/clean/seen_share.h"

#include "compare/sheet/thin_wall.h"
#include "geometry/sampling.h"

#include <numeric>

namespace partscope {
namespace {

class SeenPlaces {
public:
    SeenPlaces(double area, std::span<const SurfacePoint> points, const ScanQuality& quality)
        : points_(evenSampleOf(points, 100'000)), feet_(feetOf(points_)) {
        double count = 0;
        for (const SurfacePoint& point : points) {
            count += point.weight;
        }
        // Points strewn at random over all of it leave a hundredth further off than the first. A gap under a twentieth
        // of its width, or of a few points, is none.
        const double byChance = 1.5 * area / std::min(count, 100'000.0);
        const bool isSparse = quality.kind == ScanQuality::Kind::Sparse;
        const double patch =
            isSparse ? 0 : count / static_cast<double>(points.size()) * 2 * std::pow(quality.spacing, 2);
        // A scanner's few points on a face were not spread with care, as a measuring machine's are.
        reach_ = std::sqrt(
            std::max({isSparse ? byChance : std::min(byChance, 36 * std::pow(quality.spacing, 2)), area / 400, patch}));
    }

    [[nodiscard]] bool has(const glm::dvec3& place, const glm::dvec3& normal) const {
        constexpr double sameSide = 0.3;
        return std::ranges::any_of(feet_.nearest(place, 12), [&](std::uint32_t index) {
            return glm::distance(feet_.pointOf(index), place) <= reach_ &&
                   glm::dot(glm::dvec3(points_[index].normal), normal) > sameSide;
        });
    }

private:
    static std::vector<glm::dvec3> feetOf(std::span<const SurfacePoint> points) {
        std::vector<glm::dvec3> feet(points.size());
        std::ranges::transform(points, feet.begin(), &SurfacePoint::foot);
        return feet;
    }

    std::vector<SurfacePoint> points_;
    NearPoints feet_;
    double reach_ = 0;
};

template <typename IsSeen>
double shareOf(std::span<const SurfaceSample> places, const SharpEdges& edges, const IsSeen& isSeen) {
    std::vector<SurfaceSample> inner;
    std::ranges::copy_if(places, std::back_inserter(inner),
                         [&](const SurfaceSample& place) { return !edges.stripAt(place.point, place.normal); });
    places = inner.empty() ? places : inner;
    return places.empty()
               ? 0
               : static_cast<double>(std::ranges::count_if(places, isSeen)) / static_cast<double>(places.size());
}

} // namespace

double seenShareOf(std::span<const SurfaceSample> places, double area, std::span<const SurfacePoint> points,
                   const CleanScan& clean) {
    if (points.empty()) {
        return 0;
    }
    const SeenPlaces seen(area, points, clean.quality);
    return shareOf(places, clean.edges,
                   [&](const SurfaceSample& place) { return seen.has(place.point, place.normal); });
}

double seenShareOf(const Nominal& nominal, const CleanScan& clean, const std::optional<Box>& crop) {
    if (clean.points.empty()) {
        return 0;
    }
    const Facets& facets = nominal.facets();
    double area = 0;
    for (std::uint32_t facet = 0; facet < facets.triangles().size(); ++facet) {
        area += areaOf(facets.cornersOf(facet));
    }
    constexpr std::size_t count = 4000;
    std::vector<SurfaceSample> places = sampleSurface(facets, count);
    std::erase_if(places, [&](const SurfaceSample& place) {
        return crop && !crop->contains({place.point, place.point});
    });
    const SeenPlaces seen(area * static_cast<double>(places.size()) / count, clean.points, clean.quality);
    return shareOf(places, clean.edges, [&](const SurfaceSample& place) {
        const auto behind = clean.quality.oneSided ? otherSkinOf(nominal, place.point, place.normal) : std::nullopt;
        return seen.has(place.point, place.normal) || (behind && seen.has(behind->point, behind->normal));
    });
}

} // namespace partscope
