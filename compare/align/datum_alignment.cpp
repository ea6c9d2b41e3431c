#include "compare/align/datum_alignment.h"

#include "compare/align/icp.h"
#include "compare/align/motion.h"
#include "compare/align/trimmed_centroid.h"
#include "compare/align/unit_mismatch.h"

#include <numeric>

namespace partscope {
namespace {

/// Of a datum's size: its vertices lie on its shape but for the rounding of an export.
constexpr double datumFormError = 1e-3;
/// Of its radius: the facets of a round datum, from eight to the circle, pass no further inside.
constexpr double datumSag = 0.05;
/// Datums leave all the error to the other faces, so less of the scan need lie on the nominal than after ICP.
constexpr double leastOverlapByDatums = 0.5;

struct Datum {
    Primitive shape;
    /// Sorted.
    DatumFaces faces;
    /// Of the scan, before it is moved.
    std::vector<glm::dvec3> points;
};

std::optional<Primitive> shapeOf(const DatumFaces& faces, const Nominal& nominal, const Progress& progress) {
    std::vector<glm::dvec3> corners;
    std::vector<glm::dvec3> middles;
    Box bounds;
    for (const auto [number, triangle] : faces) {
        const PlacedBody& part = nominal.parts()[number];
        const Mesh& mesh = part.body->mesh;
        if (const CadFace* face = cadFaceOf(mesh, triangle);
            face && (face->kind == CadFace::Kind::Cone || face->kind == CadFace::Kind::Torus)) {
            return std::nullopt;
        }
        for (const glm::dvec3& corner : mesh.cornersOf(mesh.triangles[triangle])) {
            bounds.add(corners.emplace_back(part.inWorld(corner)));
        }
        middles.push_back(meanOf(PointSpan(corners).last(3)));
    }
    // The two rims of a cylinder lie on a sphere as well, so that is tried last.
    for (const auto kind : {Primitive::Kind::Plane, Primitive::Kind::Cylinder, Primitive::Kind::Sphere}) {
        const auto shape = fit(kind, corners, progress);
        // The corners of a box lie on both, but its triangles pass far inside.
        if (shape && rmsOf(*shape, corners) <= datumFormError * bounds.diagonal() &&
            (kind == Primitive::Kind::Plane || rmsOf(*shape, middles) <= datumSag * shape->radius)) {
            return shape;
        }
    }
    return std::nullopt;
}

/// Adds the datum's points to `equations`, and returns the mean square of the distances of those that have a say.
double addPoints(const Datum& datum, const glm::dmat4& pose, double leastReach, MotionEquations& equations) {
    std::vector<double> distances;
    distances.reserve(datum.points.size());
    for (const glm::dvec3& point : datum.points) {
        distances.push_back(offsetFrom(datum.shape, movedBy(pose, point)).distance);
    }
    std::ranges::nth_element(distances, distances.begin() + std::ssize(distances) / 2);
    const double median = distances[distances.size() / 2];
    for (double& distance : distances) {
        distance -= median;
    }
    const double reach = std::max(biweightLimit * robustSpread(distances), leastReach);
    const bool curved = datum.shape.kind != Primitive::Kind::Plane;
    double squares = 0;
    double count = 0;
    for (const glm::dvec3& point : datum.points) {
        const glm::dvec3 there = movedBy(pose, point);
        const auto [distance, gradient] = offsetFrom(datum.shape, there);
        if (const double weight = biweight(distance - median, reach); weight > 0) {
            equations.add(there, gradient, distance, weight);
            squares += std::pow(curved ? distance - median : distance, 2);
            ++count;
        }
    }
    if (curved) {
        equations.allowOffset();
    }
    return squares / count;
}

} // namespace

Alignment alignByDatums(std::span<const DatumFaces> datums, const Nominal& nominal, const Scan& scan,
                        const Progress& progress) {
    const std::vector<glm::dvec3> points = pointsToAlign(scan, 200'000);
    const TrimmedCentroid centroid = trimmedCentroidOf(points);
    if (datums.empty() || !std::isnormal(centroid.radius)) {
        return {.failure = AlignmentFailure::TooFewPoints};
    }
    std::vector<Datum> list;
    for (const DatumFaces& faces : datums) {
        const auto shape = shapeOf(faces, nominal, progress.silent());
        if (!shape) {
            return {.failure = AlignmentFailure::DatumHasNoShape, .failedDatum = list.size()};
        }
        std::ranges::sort(list.emplace_back(Datum{*shape, faces}).faces);
    }
    glm::dmat4 pose(1);
    std::vector<int> fixed;
    double meanSquare = 0;
    // Each better pose tells better which points belong to which face.
    constexpr int rounds = 3;
    for (int round = 0; round < rounds; ++round) {
        const auto feet = feetOf(points, pose, feetOn(nominal), roughlyInPlace * nominal.bounds().diagonal(),
                                 progress.step(0.9 * round / rounds, 0.9 * (round + 1) / rounds));
        for (std::size_t number = 0; number < list.size(); ++number) {
            Datum& datum = list[number];
            datum.points.clear();
            for (std::size_t i = 0; i < points.size(); ++i) {
                if (feet[i] && std::ranges::binary_search(datum.faces, feet[i]->on)) {
                    datum.points.push_back(points[i]);
                }
            }
            // Twice a cylinder's freedoms.
            constexpr std::size_t fewestPoints = 10;
            if (datum.points.size() < fewestPoints) {
                return {.failure = AlignmentFailure::DatumNotMeasured, .failedDatum = number};
            }
        }
        for (int step = 0; step < 8; ++step) {
            progress.throwIfCancelled();
            std::vector sets(list.size(), MotionEquations(movedBy(pose, centroid.centre), centroid.radius));
            meanSquare = 0;
            for (std::size_t i = 0; i < list.size(); ++i) {
                meanSquare +=
                    addPoints(list[i], pose, 1e-5 * centroid.radius, sets[i]) / static_cast<double>(list.size());
            }
            const MotionEquations::InOrder solution = MotionEquations::solvedInOrder(sets);
            pose = solution.move * pose;
            fixed = solution.fixed;
        }
    }
    if (const auto idle = std::ranges::find(fixed, 0); idle != fixed.end()) {
        return {.failure = AlignmentFailure::DatumAddsNothing,
                .failedDatum = static_cast<std::size_t>(idle - fixed.begin())};
    }
    const PointSpan some = PointSpan(points).first(std::min<std::size_t>(points.size(), 20'000));
    Alignment alignment = judged(pose, some, nominal, progress.step(0.9, 1));
    alignment.residual = std::sqrt(meanSquare);
    alignment.poor =
        alignment.residual > poorResidual * nominal.bounds().diagonal() || alignment.overlap < leastOverlapByDatums;
    alignment.ambiguous = std::accumulate(fixed.begin(), fixed.end(), 0) < 6;
    alignment.units = unitMismatchOf(nominal, points, alignment);
    return alignment;
}

} // namespace partscope
