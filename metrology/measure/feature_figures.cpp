#include "metrology/measure/feature_figures.h"

#include "features/fit/minimum_zone.h"
#include "geometry/curve.h"
#include "geometry/vectors.h"
#include "metrology/measure/separation.h"

namespace partscope {
namespace {

using Kind = Feature::Kind;

void add(Reading& reading, Quantity quantity, const std::optional<double>& value, bool approximate = false) {
    if (value) {
        reading.figures.push_back({quantity, *value + 0.0, approximate});
    }
}

void addSize(Reading& reading, const Feature& feature) {
    if (feature.diameter) {
        add(reading, Quantity::Diameter, feature.diameter);
        // A facet's worth of doubt must not turn a half circle into a radius.
        const bool radiusFirst = feature.sweep.value_or(360) < 179;
        reading.figures.insert(radiusFirst ? reading.figures.end() - 1 : reading.figures.end(),
                               {Quantity::Radius, *feature.diameter / 2});
    }
}

void addPosition(Reading& reading, const glm::dvec3& point) {
    add(reading, Quantity::X, point.x);
    add(reading, Quantity::Y, point.y);
    add(reading, Quantity::Z, point.z);
}

void readOne(Reading& reading, const LazyFeature& lazy) {
    const Feature& feature = lazy.feature;
    const Kind kind = feature.kind;
    addSize(reading, feature);
    add(reading, Quantity::Angle, feature.coneAngle);
    if (kind == Kind::Point || feature.diameter) {
        addPosition(reading, *feature.centre);
    }
    add(reading, Quantity::Length, feature.length, feature.lengthIsApproximate);
    add(reading, Quantity::Area, feature.area, feature.areaIsApproximate);
    if (kind == Kind::Plane || kind == Kind::Circle || kind == Kind::Cylinder) {
        const Quantity round = kind == Kind::Circle ? Quantity::Roundness : Quantity::Cylindricity;
        add(reading, kind == Kind::Plane ? Quantity::Flatness : round, lazy.form());
    }
    reading.ends = {feature.point};
    if (kind == Kind::Line) {
        reading.ends = {feature.outline.front().start, feature.outline.front().end};
    }
    if (reading.figures.empty()) {
        reading.problem = Diagnostic("no_size", "This feature has no size of its own.");
    }
}

bool areOne(const Feature& a, const Feature& b) {
    return a.kind == b.kind && a.kind != Kind::Point && a.centre == b.centre && a.direction == b.direction &&
           a.size == b.size && a.area == b.area && a.concave == b.concave;
}

void readTwo(Reading& reading, const LazyFeature& first, const LazyFeature& second, const Progress& progress) {
    const Feature& a = first.feature;
    const Feature& b = second.feature;
    // A freeform part may be all one surface, with nothing on it to pick but places.
    const bool places = areOne(a, b) && a.kind == Kind::Surface && a.point != b.point;
    if (areOne(a, b) && !places) {
        reading.problem = Diagnostic("same_feature", "The same feature was picked twice.");
        return;
    }
    const auto square = places ? Ends{a.point, b.point} : squareDistanceBetween(a, b);
    const Gap gap = square ? Gap{*square} : leastGapBetween(first.whole(), second.whole(), progress);
    const auto opening = openingBetween(a, b);
    const double near = 2 * (a.rounding + b.rounding) + (a.scanned || b.scanned ? 0.05 : 1e-7) * (a.size + b.size);
    const bool meet = opening && opening->arms && lengthOf(gap.ends) <= near;
    reading.ends.assign(gap.ends.begin(), gap.ends.end());
    if (meet) {
        add(reading, Quantity::Angle, opening->degrees);
        reading.ends.assign(opening->arms->begin(), opening->arms->end());
    }
    const glm::dvec3 parts = glm::abs(gap.ends[1] - gap.ends[0]);
    add(reading, Quantity::Distance, lengthOf(gap.ends), gap.approximate);
    add(reading, Quantity::DistanceX, parts.x, gap.approximate);
    add(reading, Quantity::DistanceY, parts.y, gap.approximate);
    add(reading, Quantity::DistanceZ, parts.z, gap.approximate);
    if (opening && !meet) {
        add(reading, Quantity::Angle, opening->degrees);
    }
    if (isOriented(b, a)) {
        if (const auto orientation = orientationOf(b.outermost.empty() ? second.whole() : b, a)) {
            add(reading, orientation->parallel ? Quantity::Parallelism : Quantity::Perpendicularity, orientation->zone);
        }
    }
}

void readThree(Reading& reading) {
    double rounding = 0;
    std::vector<glm::dvec3> points;
    for (const Feature& feature : reading.features) {
        if (feature.kind != Kind::Point && feature.kind != Kind::Surface && !feature.diameter) {
            reading.problem = Diagnostic("not_three_points", "Three picks must be points, or features with a centre.");
            return;
        }
        rounding += feature.rounding;
        points.push_back(feature.kind == Kind::Surface ? feature.point : *feature.centre);
    }
    const glm::dvec3 corner = points[1];
    const glm::dvec3 u = points[0] - corner;
    const glm::dvec3 v = points[2] - corner;
    const glm::dvec3 normal = glm::cross(u, v);
    const double longest = std::max({glm::length(u), glm::length(v), glm::distance(u, v)});
    if (glm::length(normal) <= (rounding + 1e-9 * longest) * longest) {
        reading.problem =
            Diagnostic("points_in_line", "The three points lie in a line, so they give no circle or angle.");
        return;
    }
    const glm::dvec3 toCentre =
        glm::cross(glm::dot(u, u) * v - glm::dot(v, v) * u, normal) / (2 * glm::dot(normal, normal));
    reading.constructed = curveFeature(
        arcAbout(corner + toCentre, canonical(glm::normalize(normal)), glm::length(toCentre), corner, corner));
    addSize(reading, *reading.constructed);
    add(reading, Quantity::Angle, glm::degrees(radiansBetween(u, v)));
    addPosition(reading, corner + toCentre);
    reading.ends = {corner + u, corner, corner + v};
}

} // namespace

Reading readingOf(std::span<const LazyFeature> features, const Progress& progress) {
    Reading reading;
    for (const LazyFeature& each : features) {
        reading.features.push_back(each.feature);
    }
    if (features.size() == 1) {
        readOne(reading, features[0]);
    } else if (features.size() == 2) {
        readTwo(reading, features[0], features[1], progress);
    } else if (features.size() == 3) {
        readThree(reading);
    } else {
        reading.problem = Diagnostic("feature_count", "A dimension needs one, two or three features.");
    }
    return reading;
}

std::optional<double> formOf(const Feature& feature, const Progress& progress) {
    if (!feature.rms) {
        return 0;
    }
    if (feature.outermost.empty()) {
        return std::nullopt;
    }
    const auto round = feature.kind == Kind::Circle ? Primitive::Kind::Circle : Primitive::Kind::Cylinder;
    return minimumZone({feature.kind == Kind::Plane ? Primitive::Kind::Plane : round, *feature.centre,
                        *feature.direction, feature.diameter.value_or(0) / 2},
                       feature.outermost, progress)
        .width;
}

} // namespace partscope
