#include "compare/deviation/deviation.h"

#include "geometry/parallel.h"

namespace partscope {
namespace {

void leaveOutTable(const Nominal& nominal, const Scan& scan, Deviation& deviation, const Progress& progress) {
    deviation.table = tableAmong(pointsTooFar(scan, deviation), nominal, *deviation.limits.distance);
    if (!deviation.table) {
        return;
    }
    forEachBlock(scan.size(), 1 << 14, progress, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const glm::dvec3 point = scan.pointAt(i);
            if (deviation.distances[i] > 0 && deviation.table->holds(point) &&
                deviation.table->claims(point, *nominal.closestTo(point))) {
                deviation.distances[i] = NAN;
            }
        }
    });
}

} // namespace

Deviation deviationOf(const Nominal& nominal, const Scan& scan, const DeviationLimits& limits,
                      const Progress& progress) {
    Deviation deviation{.distances = std::vector<float>(scan.size(), NAN),
                        .nearest = std::vector<NominalTriangle>(scan.size()),
                        .normals = decltype(Deviation::normals)(scan.size()),
                        .counted = std::vector<bool>(scan.size()),
                        .limits = limits};
    // Neighbours in space visit the same triangles, which are then in the processor's cache.
    constexpr std::size_t batchSize = 1 << 21;
    std::vector<Located> batch;
    for (std::size_t first = 0; first < scan.size(); first += batchSize) {
        batch.resize(std::min(batchSize, scan.size() - first));
        const auto share = [&](std::size_t done) {
            return static_cast<double>(done) / static_cast<double>(scan.size());
        };
        const Progress step = progress.step(share(first), share(first + batch.size()));
        const glm::dvec3 centre = nominal.bounds().centre();
        forEachBlock(batch.size(), 1 << 16, step.silent(), [&](std::size_t begin, std::size_t end) {
            for (auto i = static_cast<std::uint32_t>(begin); i < end; ++i) {
                batch[i] = {scan.pointAt(first + i) - centre, i};
            }
        });
        splitAtMedians(batch, 32, step.silent());
        forEachBlock(batch.size(), 1 << 12, step, [&](std::size_t begin, std::size_t end) {
            // Fetched in a loop of their own, the scattered points arrive several at a time.
            std::vector<glm::dvec3> points(end - begin);
            for (std::size_t i = begin; i < end; ++i) {
                points[i - begin] = scan.pointAt(first + batch[i].number);
            }
            for (std::size_t i = begin; i < end; ++i) {
                const glm::dvec3& point = points[i - begin];
                if (const auto foot = limits.crops(point)
                                          ? std::nullopt
                                          : nominal.closestTo(point, limits.distance.value_or(INFINITY))) {
                    deviation.distances[first + batch[i].number] = static_cast<float>(foot->distance);
                    deviation.nearest[first + batch[i].number] = foot->on;
                    deviation.normals[first + batch[i].number] = foot->normal * Deviation::normalSteps;
                }
            }
        });
    }
    if (limits.distance) {
        leaveOutTable(nominal, scan, deviation, progress.silent());
    }
    for (std::size_t i = 0; i < scan.size(); ++i) {
        if (scan.isRepeat(i)) {
            continue;
        }
        if (std::isnan(deviation.distances[i])) {
            ++(limits.crops(scan.pointAt(i)) ? deviation.cropped : deviation.tooFar);
        } else {
            deviation.counted[i] = true;
        }
    }
    return deviation;
}

std::vector<glm::dvec3> pointsTooFar(const Scan& scan, const Deviation& deviation) {
    std::vector<glm::dvec3> points;
    for (std::size_t i = 0; i < scan.size(); ++i) {
        if (std::isnan(deviation.distances[i]) && !scan.isRepeat(i) && !deviation.limits.crops(scan.pointAt(i))) {
            points.push_back(scan.pointAt(i));
        }
    }
    return points;
}

} // namespace partscope
