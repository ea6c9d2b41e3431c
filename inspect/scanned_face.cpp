#include "inspect/scanned_face.h"

#include "geometry/extent.h"
#include "geometry/spatial_index.h"

#include <algorithm>
#include <numeric>

namespace partscope {
namespace {

using Kind = Primitive::Kind;

constexpr std::size_t patchSize = 150;

class Scan {
public:
    Scan(const Mesh& mesh, const Progress& progress)
        : cloud_{.origin = mesh.origin, .positions = mesh.positions}, index_(cloud_, progress, 32) {}

    [[nodiscard]] glm::dvec3 pointOf(std::uint32_t number) const {
        return cloud_.origin + glm::dvec3(cloud_.positions[number]);
    }

    [[nodiscard]] std::vector<glm::dvec3> nearest(std::uint32_t seed, std::size_t count) const {
        std::vector<std::uint32_t> order(cloud_.positions.size());
        std::iota(order.begin(), order.end(), 0U);
        const auto last = order.begin() + static_cast<std::ptrdiff_t>(count);
        std::ranges::partial_sort(order, last, {}, [&](std::uint32_t i) {
            return glm::distance(cloud_.positions[i], cloud_.positions[seed]);
        });
        std::vector<glm::dvec3> points(count);
        std::transform(order.begin(), last, points.begin(), [&](std::uint32_t i) { return pointOf(i); });
        return points;
    }

    /// The accepted points that can be reached from `seed` in steps no longer than `step`.
    template <typename Accepts>
    [[nodiscard]] std::vector<glm::dvec3> flood(std::uint32_t seed, double step, const Accepts& accepts) const {
        std::vector<bool> seen(cloud_.positions.size());
        std::vector<glm::dvec3> found{pointOf(seed)};
        for (std::size_t i = 0; i < found.size(); ++i) {
            const glm::dvec3 from = found[i];
            index_.touching({from - cloud_.origin - step, from - cloud_.origin + step}, [&](std::size_t leaf) {
                for (const std::uint32_t number : index_.leaf(leaf)) {
                    if (!seen[number] && glm::distance(pointOf(number), from) <= step) {
                        seen[number] = true;
                        if (accepts(pointOf(number))) {
                            found.push_back(pointOf(number));
                        }
                    }
                }
            });
        }
        found.erase(found.begin());
        return found;
    }

private:
    Mesh cloud_;
    SpatialIndex index_;
};

/// The middle of the plane-fit residuals of small patches: a few may hold an edge, and over few points curvature is
/// slight.
double noiseOf(std::vector<glm::dvec3> patch) {
    constexpr std::ptrdiff_t few = 12;
    std::vector<double> deviations;
    for (const glm::dvec3& centre : std::vector(patch.begin(), patch.begin() + 40)) {
        std::ranges::partial_sort(patch, patch.begin() + few, {},
                                  [&](const glm::dvec3& point) { return glm::distance(point, centre); });
        deviations.push_back(
            std::sqrt(std::max(0.0, spreadOf(std::span(patch).first(few)).values[0]) * few / (few - 3)));
    }
    std::ranges::sort(deviations);
    return deviations[deviations.size() / 2];
}

} // namespace

std::vector<glm::dvec3> scannedFaceAt(const Mesh& scan, std::uint32_t seed, Kind kind, const Progress& progress) {
    if (scan.positions.size() < patchSize) {
        return {};
    }
    const Scan points(scan, progress);
    std::vector<glm::dvec3> face = points.nearest(seed, patchSize);
    const glm::dvec3 centre = face.front();
    const double step = glm::distance(face[16], centre);
    const double noise = std::max(noiseOf(face), roundingOf(scan));
    // A shape fitted to a patch is good a little beyond it, so the reach grows by steps. At first a curved face is a
    // plane.
    double reach = glm::distance(face.back(), centre);
    std::optional<Primitive> shape;
    for (std::size_t before = 0; face.size() > before + before / 200; reach *= 1.5) {
        progress.throwIfCancelled();
        before = face.size();
        shape = fit(kind, face, progress);
        const auto guide = shape ? shape : fit(Kind::Plane, face);
        if (!guide || rmsOf(*guide, face) > 2 * noise) {
            return {};
        }
        const double band = std::max(3.5 * rmsOf(*guide, face), roundingOf(scan));
        face = points.flood(seed, step, [&](const glm::dvec3& point) {
            return glm::distance(point, centre) < 1.5 * reach && std::abs(offsetFrom(*guide, point).distance) < band;
        });
    }
    shape = fit(kind, face, progress);
    // A curved shape must stand clear of the noise, or its radius means nothing.
    const bool curved = face.size() >= patchSize && std::sqrt(spreadOf(face).values[0]) > 8 * noise;
    return shape && rmsOf(*shape, face) < 1.4 * noise && (kind == Kind::Plane || curved) ? face
                                                                                         : std::vector<glm::dvec3>();
}

} // namespace partscope
