#include "metrology/actual/actual_face.h"

#include "compare/clean/denoise.h"
#include "compare/clean/seen_share.h"
#include "compare/sheet/trim_edges.h"
#include "features/part_feature.h"
#include "geometry/sampling.h"
#include "geometry/vectors.h"
#include "metrology/actual/unmeasurable.h"
#include "metrology/concerns.h"

namespace partscope {
namespace {

/// With fewer of a scanner's points, noise decides the fit. A measuring machine needs only three on a plane.
constexpr std::size_t fewestPoints = 20;
constexpr std::size_t fewestProbed = 3;
/// So few averaged points may all lie along the middle of a face, and tell neither its lean nor how much was seen.
constexpr std::size_t fewAveraged = 1000;
/// Of a face's area. A fit to a smaller patch tilts too easily.
constexpr double leastCovered = 0.25;
// On a shorter arc, a small error of form is a large one of radius. A feature that is itself short needs a share.
constexpr double leastDegreesRound = 120;
constexpr double leastShareRound = 0.45;

Primitive primitiveOf(const Feature& face) {
    const CadFace& surface = *face.surface;
    if (face.kind == FeatureKind::Cone) {
        const double radius = glm::dot(*face.centre - surface.point, surface.direction) * std::tan(surface.halfAngle);
        return {Primitive::Kind::Cone, *face.centre, surface.direction, radius, surface.halfAngle};
    }
    const auto round = face.kind == FeatureKind::Sphere ? Primitive::Kind::Sphere : Primitive::Kind::Cylinder;
    return {face.kind == FeatureKind::Plane ? Primitive::Kind::Plane : round, *face.centre,
            face.direction.value_or(glm::dvec3(0, 0, 1)), surface.radius};
}

Offset facing(const glm::vec3& normal, const Offset& offset) {
    return glm::dot(offset.gradient, glm::dvec3(normal)) < 0 ? Offset{-offset.distance, -offset.gradient} : offset;
}

bool isExact(const Feature& face) {
    return face.surface && face.kind != FeatureKind::Surface;
}

/// Each once.
std::vector<SurfacePoint> cornersUnder(std::span<const SurfacePoint> points, const ActualSamples& samples) {
    std::vector<SurfacePoint> corners;
    for (const SurfacePoint& point : points) {
        for (const glm::dvec3& corner : samples.triangles[point.number]) {
            corners.push_back(point);
            corners.back().point = corner;
        }
    }
    const auto placeOf = [](const SurfacePoint& at) { return std::tuple(at.point.x, at.point.y, at.point.z); };
    std::ranges::sort(corners, {}, placeOf);
    corners.erase(std::ranges::unique(corners, {}, placeOf).begin(), corners.end());
    return corners;
}

/// Of a dense scan's points that are clear of the edges.
std::vector<std::uint32_t> numbersOn(std::span<const NominalTriangle> triangles, const Measurement& measured) {
    std::vector<std::uint32_t> numbers;
    for (std::uint32_t i = 0; i < measured.scan.size(); ++i) {
        const NominalTriangle& on = measured.deviation.nearest[i];
        if (on >= triangles.front() && on <= triangles.back() && measured.clean.onFace[i] &&
            std::ranges::binary_search(triangles, on)) {
            numbers.push_back(i);
        }
    }
    return numbers;
}

/// Averaged over the nominal, points would take on the shape of its facets, and lose a little of a shift or a lean.
/// This averages them over a surface that has neither.
std::vector<SurfacePoint> averagedOver(const Primitive& surface, std::span<const NominalTriangle> triangles,
                                       const Measurement& measured, const Progress& progress) {
    const Deviation& deviation = measured.deviation;
    const auto measure = [&](std::uint32_t i) {
        const Offset offset = facing(deviation.normalAt(i), offsetFrom(surface, measured.scan.pointAt(i)));
        return PlacedPoints::Point{offset.gradient, static_cast<float>(offset.distance), i};
    };
    const PlacedPoints points(measured.scan, numbersOn(triangles, measured), measure, progress);
    const double noise = std::max(noiseOf(points), roundingNoiseOn(*measured.nominal));
    return denoised(points, {}, 0, noise, measured.cleaning, progress).points;
}

} // namespace

ActualFace::ActualFace(const PartFace& face, std::uint32_t part, const Measurement& measured, const Progress& progress)
    : nominal(face.feature) {
    std::ranges::transform(face.triangles, std::back_inserter(triangles), [&](std::uint32_t triangle) {
        return NominalTriangle{part, triangle};
    });
    const PlacedBody& body = measured.nominal->parts()[part];
    const auto cornersOf = [&](std::uint32_t i) {
        return body.cornersInWorld(body.body->mesh.triangles[face.triangles[i]]);
    };
    double area = 0;
    for (std::uint32_t i = 0; i < face.triangles.size(); ++i) {
        area += areaOf(cornersOf(i));
    }
    std::vector<SurfaceSample> all = sampleSurface(face.triangles.size(), cornersOf, 1000);
    const double outward = (glm::determinant(glm::dmat3(body.transform)) < 0) != isInsideOut(*body.body) ? -1 : 1;
    std::vector<glm::dvec3> extent;
    for (SurfaceSample& place : all) {
        place.normal *= outward;
        extent.push_back(place.point);
    }
    gather(measured, progress);
    const ScanQuality& quality = measured.clean.quality;
    const bool isSparse = quality.kind == ScanQuality::Kind::Sparse;
    const bool isNarrow = quality.kind == ScanQuality::Kind::Dense && !points.empty() && points.size() < fewAveraged &&
                          points.front().kind != SurfacePoint::Kind::Trim;
    const std::vector<SurfacePoint> unaveraged = isNarrow ? unaveragedPoints(measured) : facets;
    covered = seenShareOf(all, area, unaveraged.empty() ? points : unaveraged, measured.clean);
    masked = std::ranges::any_of(
        measured.masked, [&](const NominalTriangle& place) { return std::ranges::binary_search(triangles, place); });
    const std::size_t needed = isSparse || !facets.empty() ? fewestProbed : fewestPoints;
    if (masked && (count < needed || covered < leastCovered)) {
        throw Refusal(maskingWarning());
    }
    if (count < needed || extent.empty()) {
        throw unmeasurable::tooFewPoints(count, needed);
    }
    pitch = std::sqrt(area * std::max(covered, 0.01) / static_cast<double>(points.size()));
    reach_ = isSparse || !facets.empty() ? 2 * pitch : quality.edgeStrip + std::max(8 * quality.spacing, 2 * pitch);
    fit(isSparse, progress);
    if (isNarrow && shape) {
        refit(unaveraged, measured.cleaning.strayLimit * quality.noise, progress);
    }

    std::vector<glm::dvec3> feet;
    for (const SurfacePoint& point : points) {
        const Offset height = heightOf(point);
        feet.push_back(point.point - height.distance * height.gradient);
        residuals_.push_back(height.distance);
    }
    trend_ = HeightTrend(feet, residuals_, extent, quality.kind == ScanQuality::Kind::Dense);
    feet_.emplace(feet, progress);
    for (std::size_t i = 0; i < points.size(); ++i) {
        residuals_[i] -= trend_.at(feet[i]);
    }
    findPrecision(quality);
    carryTo(face.rim);
}

void ActualFace::gather(const Measurement& measured, const Progress& progress) {
    const CleanScan& clean = measured.clean;
    bool isTrim = false;
    for (const NominalTriangle& triangle : triangles) {
        for (SurfacePoint point : clean.pointsOn(triangle)) {
            if (point.kind == SurfacePoint::Kind::Trim) {
                isTrim = true;
                point.point += usualShortfall * clean.quality.spacing * glm::dvec3(point.normal);
                point.distance += static_cast<float>(usualShortfall * clean.quality.spacing);
            }
            if (point.kind != SurfacePoint::Kind::AtEdge) {
                points.push_back(point);
            }
        }
    }
    const bool isCurved = isExact(nominal) && nominal.kind != FeatureKind::Plane;
    if (isTrim) {
        std::erase_if(points, [](const SurfacePoint& point) { return point.kind != SurfacePoint::Kind::Trim; });
    } else if (isCurved && clean.quality.kind == ScanQuality::Kind::Dense && points.size() >= fewestPoints) {
        points = averagedOver(refined(primitiveOf(nominal), evenSampleOf(places(), 2000), progress), triangles,
                              measured, progress);
    } else if (isCurved && clean.quality.kind == ScanQuality::Kind::Model && !measured.samples->triangles.empty()) {
        // Facets cut across a curve: only their corners have its size.
        facets = std::exchange(points, cornersUnder(points, *measured.samples));
    }
    double weight = 0;
    for (SurfacePoint& point : points) {
        const Offset offset = deviationOf(point, glm::dmat4(1));
        point.distance = static_cast<float>(offset.distance);
        point.normal = offset.gradient;
        // A trim point is the outermost of many.
        weight += isTrim ? 4 : point.weight;
    }
    count = static_cast<std::size_t>(weight);
}

void ActualFace::fit(bool isSparse, const Progress& progress) {
    try {
        if (!isExact(nominal)) {
            throw unmeasurable::notFromAScan();
        }
        const Primitive drawn = primitiveOf(nominal);
        if (const int needed = Adjustable(drawn).freedoms(); isSparse && std::ssize(points) < needed) {
            throw unmeasurable::tooFewPoints(count, needed);
        }
        if (covered < leastCovered) {
            throw unmeasurable::barelyCovered(covered);
        }
        if (nominal.kind == FeatureKind::Cylinder || nominal.kind == FeatureKind::Cone) {
            requireEnoughOfTheWayRound(nominal, places());
        }
        shape = refined(drawn, places(), progress);
    } catch (const Refusal& refusal) {
        whyNoShape_ = refusal.diagnostic;
    }
}

/// Those that lie within the noise of the range that the averaged ones have.
std::vector<SurfacePoint> ActualFace::unaveragedPoints(const Measurement& measured) const {
    const auto [low, high] = std::ranges::minmax(points, {}, &SurfacePoint::distance);
    const double noise = measured.cleaning.strayLimit * measured.clean.quality.noise;
    std::vector<SurfacePoint> found;
    for (const std::uint32_t i : numbersOn(triangles, measured)) {
        SurfacePoint point{measured.scan.pointAt(i), measured.deviation.normalAt(i), measured.deviation.distances[i]};
        point.distance = static_cast<float>(deviationOf(point, glm::dmat4(1)).distance);
        if (point.distance > low.distance - noise && point.distance < high.distance + noise) {
            found.push_back(point);
        }
    }
    return found;
}

void ActualFace::refit(std::span<const SurfacePoint> unaveraged, double noise, const Progress& progress) {
    const auto heightOver = [&](const SurfacePoint& point) { return std::abs(heightOf(point).distance); };
    const double limit = noise + heightOver(std::ranges::max(points, {}, heightOver));
    for (int round = 0; round < 2; ++round) {
        std::vector<glm::dvec3> near = places();
        for (const SurfacePoint& point : unaveraged) {
            if (heightOver(point) < limit) {
                near.push_back(point.point);
            }
        }
        shape = refined(*shape, near, progress);
    }
}

void ActualFace::findPrecision(const ScanQuality& quality) {
    const auto size = static_cast<double>(points.size());
    // The largest of so many normal deviates.
    const double extreme = std::sqrt(2 * std::log(size + 4));
    if (quality.kind == ScanQuality::Kind::Dense) {
        std::vector<float> errors(points.size());
        std::ranges::transform(points, errors.begin(), &SurfacePoint::error);
        const auto high = errors.begin() + std::ssize(errors) * 9 / 10;
        std::ranges::nth_element(errors, high);
        const bool isTrim = points.front().kind == SurfacePoint::Kind::Trim;
        precision.noise = extreme * *high;
        precision.mean = isTrim ? *high : 3 * quality.noise / std::sqrt(count);
        // Averaging takes about a tenth off a bump.
        const double bump = std::abs(std::ranges::max(residuals_, {}, [](double each) { return std::abs(each); }));
        precision.peak = precision.noise + 0.1 * bump + precision.mean;
        return;
    }
    // Neighbours differ by their noise, and by about as much as can hide between them.
    double squares = 0;

    for (std::uint32_t i = 0; i < points.size(); i += static_cast<std::uint32_t>(points.size() / 500 + 1)) {
        squares += std::pow(residuals_[i] - residuals_[feet_->nearest(feet_->pointOf(i), 2).back()], 2);
    }
    const double roughness = std::sqrt(squares / 2 / std::ceil(size / std::floor(size / 500 + 1)));
    precision.peak = extreme * roughness;
    precision.mean = 3 * roughness / std::sqrt(size);
}

void ActualFace::carryTo(PointSpan rim) {
    toOutline = points;
    double length = 0;
    double longest = 0;
    for (std::size_t i = 0; i < rim.size(); i += 2) {
        const double step = glm::distance(rim[i], rim[i + 1]);
        length += step;
        if (step > longest) {
            longest = step;
            lengthwise = (rim[i + 1] - rim[i]) / step;
        }
    }
    if (covered < 2 * leastCovered || points.front().kind == SurfacePoint::Kind::Trim) {
        return;
    }
    for (std::size_t i = 0; i < rim.size(); i += 2) {
        const double steps = std::ceil(glm::distance(rim[i], rim[i + 1]) / std::max(pitch, length / 2000));
        for (double step = 0; step < steps; ++step) {
            if (std::optional<SurfacePoint> carried = at(glm::mix(rim[i], rim[i + 1], step / steps))) {
                carried->weight = 0;
                toOutline.push_back(*carried);
            }
        }
    }
}

const Primitive& ActualFace::requireShape() const {
    if (!shape) {
        throw Refusal(*whyNoShape_);
    }
    return *shape;
}

/// On the plane through them, of which the nearer count more; but never beyond the highest or the lowest.
double ActualFace::residualAmong(std::span<const std::uint32_t> nearest, const glm::dvec3& foot) const {
    const glm::dmat3 frame = frameAbout(points[nearest.front()].normal);
    glm::dmat3 products(0);
    glm::dvec3 right(0);
    for (const std::uint32_t i : nearest) {
        const glm::dvec2 at = (feet_->pointOf(i) - foot) * frame / pitch;
        const double weight = std::pow(glm::dot(at, at) + 0.01, -2);
        products += weight * glm::outerProduct(glm::dvec3(1, at), glm::dvec3(1, at));
        right += weight * residuals_[i] * glm::dvec3(1, at);
    }
    const double ridge = 1e-2 * (products[1][1] + products[2][2]) + 1e-12;
    products[1][1] += ridge;
    products[2][2] += ridge;
    const auto [low, high] = std::ranges::minmax(nearest, {}, [&](std::uint32_t i) { return residuals_[i]; });
    return std::clamp((glm::inverse(products) * right).x, residuals_[low], residuals_[high]);
}

std::optional<SurfacePoint> ActualFace::at(const glm::dvec3& place) const {
    Offset base{0, glm::dvec3(0)};
    if (isExact(nominal)) {
        base = shape ? offsetFrom(*shape, place) : offsetFrom(*nominal.surface, place);
    }
    const glm::dvec3 foot = place - base.distance * base.gradient;
    const std::vector<std::uint32_t> nearest = feet_->nearest(foot, 7);
    if (glm::distance(feet_->pointOf(nearest.front()), foot) > reach_) {
        return std::nullopt;
    }
    SurfacePoint point = points[nearest.front()];
    const double height = residualAmong(nearest, foot) + trend_.at(foot);
    point.normal = isExact(nominal) ? glm::vec3(facing(point.normal, base).gradient) : point.normal;
    point.point = foot + height * glm::dvec3(point.normal);
    point.distance = static_cast<float>(isExact(nominal) ? deviationOf(point, glm::dmat4(1)).distance : height);
    return point;
}

Offset ActualFace::deviationOf(const SurfacePoint& point, const glm::dmat4& motion) const {
    return isExact(nominal) ? facing(point.normal, offsetFrom(*nominal.surface, movedBy(motion, point.point)))
                            : partscope::deviationOf(point, motion);
}

Offset ActualFace::heightOf(const SurfacePoint& point) const {
    return shape ? facing(point.normal, offsetFrom(*shape, point.point)) : Offset{point.distance, point.normal};
}

std::vector<SurfacePoint> ActualFace::contactPoints() const {
    std::vector<SurfacePoint> steady = toOutline;
    const double extreme = std::sqrt(2 * std::log(static_cast<double>(points.size()) + 4));
    for (SurfacePoint& point : steady) {
        const Offset height = heightOf(point);
        const double residual = height.distance - trend_.at(point.point - height.distance * height.gradient);
        const double noise = std::clamp(residual, -extreme * point.error, extreme * point.error);
        point.point -= noise * height.gradient;
        point.distance -= static_cast<float>(noise);
    }
    return steady;
}

std::vector<glm::dvec3> ActualFace::places() const {
    std::vector<glm::dvec3> all(points.size());
    std::ranges::transform(points, all.begin(), &SurfacePoint::point);
    return all;
}

Offset deviationOf(const SurfacePoint& point, const glm::dmat4& motion) {
    const glm::dvec3 normal = point.normal;
    return {point.distance + glm::dot(movedBy(motion, point.point) - point.point, normal), normal};
}

void requireEnoughOfTheWayRound(const Feature& nominal, PointSpan points) {
    const double sweep = sweepOf({Primitive::Kind::Cylinder, *nominal.centre, *nominal.direction}, points);
    if (sweep < std::min(leastDegreesRound, leastShareRound * nominal.sweep.value_or(360))) {
        throw Refusal(Diagnostic("short_arc", "The points go only %1° round the feature.").with(std::round(sweep)));
    }
}

} // namespace partscope
