#include "compare/deviation/face_points.h"

#include "geometry/parallel.h"
#include "geometry/query/closest.h"
#include "geometry/query/surface_sample.h"
#include "geometry/sampling.h"

#include <glm/gtx/norm.hpp>

namespace partscope {
namespace {

/// Of the nominal's size: a scanner rounds an edge over about this width.
constexpr double roundedEdge = 1.0 / 200;
/// Nearly the worst of the neighbours' points, but not a stray.
constexpr std::size_t neighboursPercentile = 97;
/// Of a face's area, as a squared reach: a gap a twentieth of its width does not change a fit.
constexpr double leastGap = 1.0 / 400;

class Rim {
public:
    explicit Rim(PointSpan ends)
        : ends_(ends),
          tree_(ends.size() / 2, [&](std::size_t step) { return boxAround(ends[2 * step], ends[2 * step + 1]); }) {
        for (std::size_t i = 0; i < ends.size(); i += 2) {
            length_ += glm::distance(ends[i], ends[i + 1]);
        }
    }

    [[nodiscard]] double length() const { return length_; }

    [[nodiscard]] bool isWithin(double reach, const glm::dvec3& point) const {
        double squared = reach * reach;
        tree_.around(point, squared, [&](std::size_t step) {
            if (glm::distance2(closestOnSegment(ends_[2 * step], ends_[2 * step + 1], point), point) <= squared) {
                // Ends the search.
                squared = -1;
            }
        });
        return squared < 0;
    }

private:
    PointSpan ends_;
    double length_ = 0;
    Bvh tree_;
};

struct FaceArea {
    double area = 0;
    /// Spread evenly over it.
    std::vector<SurfaceSample> places;
};

FaceArea faceAreaOf(const PlacedBody& part, std::span<const std::uint32_t> triangles) {
    const Mesh& mesh = part.body->mesh;
    const auto cornersOf = [&](std::uint32_t i) { return part.cornersInWorld(mesh.triangles[triangles[i]]); };
    FaceArea face{.places = sampleSurface(triangles.size(), cornersOf, 1000)};
    for (std::uint32_t i = 0; i < triangles.size(); ++i) {
        face.area += areaOf(cornersOf(i));
    }
    return face;
}

/// How far off the neighbouring faces are. One that is sunk has points that lie nearer to this face than to its own.
template <typename IsOwn>
double neighboursOffset(const Rim& rim, double reach, const Scan& scan, const Deviation& deviation,
                        const IsOwn& isOwn) {
    std::vector<float> offsets;
    for (std::size_t i = 0; i < scan.size(); i += scan.size() / 50'000 + 1) {
        if (deviation.counted[i] && !isOwn(i) && rim.isWithin(reach, scan.pointAt(i))) {
            offsets.push_back(std::abs(deviation.distances[i]));
        }
    }
    std::ranges::sort(offsets);
    return offsets.empty() ? 0 : offsets[offsets.size() * neighboursPercentile / 100];
}

double coveredFraction(const FaceArea& face, const std::vector<glm::dvec3>& points, const Nominal& nominal) {
    std::vector<glm::dvec3> feet = evenSampleOf(points, 3000);
    if (feet.empty() || face.places.empty()) {
        return 0;
    }
    for (glm::dvec3& foot : feet) {
        foot = nominal.facets().footOf(foot)->point;
    }
    // Points strewn at random over all of the face leave a hundredth of it further off than this.
    const double squaredReach = face.area * std::max(1.5 / static_cast<double>(feet.size()), leastGap);
    const auto covered = std::ranges::count_if(face.places, [&](const SurfaceSample& place) {
        return std::ranges::any_of(
            feet, [&](const glm::dvec3& foot) { return glm::distance2(foot, place.point) < squaredReach; });
    });
    return static_cast<double>(covered) / static_cast<double>(face.places.size());
}

} // namespace

FacePoints facePointsOf(std::uint32_t part, std::span<const std::uint32_t> triangles, PointSpan rim,
                        const Nominal& nominal, const Scan& scan, const Deviation& deviation,
                        const Progress& progress) {
    const PlacedBody& placed = nominal.parts()[part];
    std::vector<bool> member(placed.body->mesh.triangles.size());
    std::ranges::for_each(triangles, [&](std::uint32_t triangle) { member[triangle] = true; });
    const auto isOwn = [&](std::size_t i) {
        return deviation.counted[i] && deviation.nearest[i].part == part && member[deviation.nearest[i].triangle];
    };
    std::vector<std::size_t> own;
    for (std::size_t i = 0; i < scan.size(); ++i) {
        if (isOwn(i)) {
            own.push_back(i);
        }
    }
    FaceArea face = faceAreaOf(placed, triangles);
    if (own.empty() || !(face.area > 0)) {
        return {};
    }
    const Rim border(rim);
    const double widest = face.area / std::max(2 * border.length(), std::sqrt(face.area));
    const double spacing = std::sqrt(face.area / static_cast<double>(own.size()));
    const double rounded = std::max(2 * spacing, roundedEdge * nominal.bounds().diagonal());
    const double margin = std::min(widest, rounded + neighboursOffset(border, widest, scan, deviation, isOwn));

    std::vector<char> clear(own.size());
    forEachBlock(own.size(), 1 << 14, progress, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const double reach = std::hypot(margin, deviation.distances[own[i]]);
            clear[i] = border.isWithin(reach, scan.pointAt(own[i])) ? 0 : 1;
        }
    });
    FacePoints found;
    for (std::size_t i = 0; i < own.size(); ++i) {
        if (clear[i] != 0) {
            found.points.push_back(scan.pointAt(own[i]));
            found.numbers.push_back(own[i]);
            found.furthest = std::max<double>(found.furthest, std::abs(deviation.distances[own[i]]));
        }
    }
    std::erase_if(face.places, [&](const SurfaceSample& place) { return border.isWithin(margin, place.point); });
    found.covered = coveredFraction(face, found.points, nominal);
    return found;
}

} // namespace partscope
