#include "metrology/checks/feature_of_size.h"

#include "geometry/vectors.h"
#include "metrology/datums/datum_frame.h"

namespace partscope {

glm::dvec3 FeatureOfSize::across() const {
    glm::dmat3 products(0);
    for (const ActualFace* face : faces) {
        const std::vector<glm::dvec3> places = face->places();
        const glm::dvec3 mean = meanOf(places);
        std::ranges::for_each(
            places, [&](const glm::dvec3& place) { products += glm::outerProduct(place - mean, place - mean); });
    }
    const glm::dvec3 normal = principalAxesOf(products).axes[0];
    // The points on a sheet's rim may be too nearly in a line to tell.
    return std::abs(glm::dot(normal, *faces.front()->nominal.direction)) > 0.99 ? normal
                                                                                : *faces.front()->nominal.direction;
}

double FeatureOfSize::fitted() const {
    const Primitive& shape = faces.front()->requireShape();
    if (faces.size() == 1) {
        return 2 * shape.radius;
    }
    faces.back()->requireShape();
    return std::abs(glm::dot(meanOf(faces[0]->places()) - meanOf(faces[1]->places()), across()));
}

bool FeatureOfSize::isOpposed() const {
    return faces.size() == 2 || faces.front()->nominal.sweep.value_or(360) > 185;
}

std::vector<std::array<glm::dvec3, 2>> FeatureOfSize::oppositePoints() const {
    const Primitive& shape = faces.front()->requireShape();
    const glm::dvec3 normal = faces.size() == 2 ? across() : glm::dvec3(0);
    std::vector<std::array<glm::dvec3, 2>> pairs;
    for (std::size_t side = 0; side < faces.size(); ++side) {
        const ActualFace& other = *faces[faces.size() - 1 - side];
        const Primitive& otherShape = other.requireShape();
        std::vector<glm::dvec3> places(other.toOutline.size());
        std::ranges::transform(other.toOutline, places.begin(), &SurfacePoint::point);
        const NearPoints near(places);
        // Where one face of a width is the larger, the other's trend must not stand in beyond its outline.
        const auto isBeyond = [&](const glm::dvec3& place) {
            const SurfacePoint& nearest = other.toOutline[near.nearest(place, 1).front()];
            return faces.size() == 2 && nearest.weight == 0 &&
                   glm::length(squareTo(normal, nearest.point - place)) > 0.6 * other.pitch;
        };
        for (const SurfacePoint& own : faces[side]->toOutline) {
            const glm::dvec3 out = own.point - shape.point;
            const glm::dvec3 opposite =
                faces.size() == 2
                    ? own.point - normal * glm::dot(own.point - otherShape.point, otherShape.direction) /
                                      glm::dot(normal, otherShape.direction)
                    : own.point - 2.0 * (shape.kind == Primitive::Kind::Sphere ? out : squareTo(shape.direction, out));
            if (const std::optional<SurfacePoint> found = other.at(opposite); found && !isBeyond(opposite)) {
                pairs.push_back({own.point, found->point});
            }
        }
    }
    return pairs;
}

double FeatureOfSize::envelope(double side) const {
    if (!isOpposed()) {
        return fitted();
    }
    std::vector<std::vector<SurfacePoint>> points;
    Box bounds;
    for (const ActualFace* face : faces) {
        std::ranges::for_each(points.emplace_back(face->contactPoints()),
                              [&](const SurfacePoint& point) { bounds.add(point.point); });
    }
    const bool isRound = faces.size() == 1;
    const auto gauging = [&](const glm::dmat4& motion) {
        std::vector<Gauge> gauges;
        for (std::size_t i = 0; i < faces.size(); ++i) {
            for (const SurfacePoint& point : points[i]) {
                SurfacePoint moved = point;
                moved.point = movedBy(motion, point.point);
                // Round ones start from the fit: from the nominal, steps along tangents may never get there.
                const Offset offset = isRound ? faces[i]->heightOf(moved) : faces[i]->deviationOf(point, motion);
                gauges.push_back({moved.point, side * offset.gradient, side * offset.distance});
            }
        }
        return gauges;
    };
    const std::vector<Gauge> gauges = gauging(DatumFrame{.open = Freedoms(bounds)}.bestFor(gauging));
    return (isRound ? fitted() : drawn) +
           (internal ? -2 : 2) * side * std::ranges::max(gauges, {}, &Gauge::value).value;
}

} // namespace partscope
