#include "compare/clean/clean_scan.h"

#include "compare/clean/denoise.h"
#include "compare/sheet/thin_wall.h"
#include "compare/sheet/trim_edges.h"

namespace partscope {
namespace {

// With fewer points, or a wider spacing as a share of the nominal's size, a point's neighbours span whole faces.
constexpr std::size_t fewestToAverage = 2000;
constexpr double widestToAverage = 1.0 / 50;

PlacedPoints countedPointsOf(const Scan& scan, const Deviation& deviation, const Progress& progress) {
    std::vector<std::uint32_t> numbers;
    for (std::uint32_t i = 0; i < scan.size(); ++i) {
        if (deviation.counted[i]) {
            numbers.push_back(i);
        }
    }
    return {scan, numbers,
            [&](std::uint32_t i) {
                return PlacedPoints::Point{deviation.normalAt(i), deviation.distances[i], i};
            },
            progress};
}

void addAsTheyAre(CleanScan& clean, const Scan& scan, const Deviation& deviation, bool forFaces) {
    for (std::uint32_t i = 0; i < scan.size(); ++i) {
        if (deviation.counted[i]) {
            SurfacePoint point{
                scan.pointAt(i), deviation.normalAt(i), deviation.distances[i], 0, 1, deviation.nearest[i], i};
            if (!forFaces || clean.edges.stripAt(point.foot(), point.normal)) {
                point.kind = SurfacePoint::Kind::AtEdge;
            }
            clean.points.push_back(point);
        }
    }
}

void addDense(CleanScan& clean, const Nominal& nominal, const PlacedPoints& points, const Deviation& deviation,
              const Cleaning& cleaning, const Progress& progress) {
    ScanQuality& quality = clean.quality;
    quality.noise = std::max(noiseOf(points), roundingNoiseOn(nominal));
    quality.edgeStrip = cleaning.edgeStrip * quality.spacing;
    clean.edges = SharpEdges(nominal, points, quality.edgeStrip, progress.step(0, 0.1));
    Denoised found = denoised(points, clean.edges, quality.edgeStrip, quality.noise, cleaning, progress.step(0.1, 1));
    quality.strays = found.strays;
    clean.points = std::move(found.points);
    for (SurfacePoint& point : clean.points) {
        point.on = deviation.nearest[point.number];
    }
    clean.onFace.resize(deviation.counted.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        clean.onFace[points[i].number] = found.onFace[i] != 0;
    }
    std::vector<NominalPoint> feet;
    for (const std::uint32_t index : points.sample(4000)) {
        feet.push_back({points[index].distance, points.footOf(index), points[index].normal});
    }
    quality.oneSided = cleaning.facing && seesOneSkin(nominal, feet);
    if (quality.oneSided) {
        const TrimEdges trims = trimEdgesOf(nominal, points, clean.edges, progress.silent());
        const auto isAskedFor = [&](const glm::dvec3& place) { return !deviation.limits.crops(place); };
        std::ranges::copy_if(trims.points, std::back_inserter(clean.points), isAskedFor, &SurfacePoint::foot);
        clean.missesARim = std::ranges::any_of(trims.missed, isAskedFor);
    }
}

} // namespace

std::span<const SurfacePoint> CleanScan::pointsOn(const NominalTriangle& triangle) const {
    return std::ranges::equal_range(points, triangle, {}, &SurfacePoint::on);
}

CleanScan cleanScanOf(const Nominal& nominal, const Scan& scan, const Deviation& deviation,
                      const ActualSamples* between, const Cleaning& cleaning, const Progress& progress) {
    CleanScan clean;
    const bool isModel = between && between->allOver;
    const PlacedPoints points = isModel ? countedPointsOf(between->scan, between->deviation, progress.step(0, 0.3))
                                        : countedPointsOf(scan, deviation, progress.step(0, 0.3));
    clean.quality.spacing = points.spacing();
    if (isModel) {
        clean.quality.kind = ScanQuality::Kind::Model;
        clean.edges = SharpEdges(nominal, points, points.spacing() / 4, progress.step(0.3, 1));
        addAsTheyAre(clean, scan, deviation, false);
    } else if (cleaning.neighbours <= 1 || points.size() < fewestToAverage || !(points.spacing() > 0) ||
               points.spacing() > widestToAverage * nominal.bounds().diagonal()) {
        clean.quality.kind = ScanQuality::Kind::Sparse;
        addAsTheyAre(clean, scan, deviation, true);
    } else {
        addDense(clean, nominal, points, deviation, cleaning, progress.step(0.3, 1));
    }
    // The few large triangles of a scanned mesh close its holes, and join noisy vertices.
    if (between) {
        const std::size_t first = clean.points.size();
        addAsTheyAre(clean, between->scan, between->deviation, isModel);
        const double noise = cleaning.strayLimit * clean.quality.noise;
        const auto isNoise = [&](const SurfacePoint& point) { return std::abs(point.distance) < noise; };
        clean.points.erase(
            std::remove_if(clean.points.begin() + static_cast<std::ptrdiff_t>(first), clean.points.end(), isNoise),
            clean.points.end());
    }
    std::ranges::stable_sort(clean.points, {}, &SurfacePoint::on);
    return clean;
}

} // namespace partscope
