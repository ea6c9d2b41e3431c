#include "metrology/actual/actual_features.h"

#include "features/fit/primitive.h"
#include "geometry/curve.h"
#include "geometry/vectors.h"

#include <numbers>

namespace partscope {
namespace {

using Kind = FeatureKind;
using Wanted = ActualFeatures::Wanted;

/// The cosine of a quarter of a degree: an end face that was drawn square is nearer to it than that.
constexpr double squareCosine = 0.99999;
/// A section's circle passes this share of its diameter outside the facets of a ten-sided hole.
constexpr double facetSag = 1.0 / 40;
// A hole may taper, so a circle takes only the wall's nearest points, and none from beyond a share of its length.
constexpr std::size_t leastInBand = 60;
constexpr std::size_t bandsInWall = 8;
constexpr double widestBand = 1.0 / 3;

glm::dvec3 onSurface(const CadFace& surface, const glm::dvec3& point) {
    const Offset offset = offsetFrom(surface, point);
    return point - offset.distance * offset.gradient;
}

glm::dvec3 onAxis(const glm::dvec3& centre, const glm::dvec3& direction, const glm::dvec3& point) {
    return point + squareTo(direction, centre - point);
}

/// With what the nominal's feature is, and nothing that belongs to its exact shape.
Feature likenessOf(const Feature& nominal) {
    return {.kind = nominal.kind,
            .centre = nominal.centre,
            .direction = nominal.direction,
            .rms = 0,
            .point = nominal.point,
            .size = nominal.size,
            .sweep = nominal.sweep,
            .concave = nominal.concave,
            .scanned = true};
}

std::vector<glm::dvec3> placesAlong(const CadEdge& curve) {
    const std::vector<glm::dvec3> points = pointsAlong(curve);
    return points.size() > 2 ? points : std::vector{curve.start, (curve.start + curve.end) / 2.0, curve.end};
}

} // namespace

ActualFeatures::ActualFeatures(const Design& design, const Measurement& measured, Progress progress)
    : design_(design), measured_(measured), progress_(std::move(progress)) {}

const ActualFace& ActualFeatures::faceOf(const PartFace& face, const Part& part) {
    const std::uint32_t number = design_.numberOf(part);
    return faces_.try_emplace({number, face.triangles.front()}, face, number, measured_, progress_).first->second;
}

std::vector<PartFace> ActualFeatures::facesThrough(PointSpan places, double reach, const Part& part) {
    std::vector<PartFace> faces = design_.measurer->facesThrough(part, places, reach, progress_);
    std::erase_if(faces, [](const PartFace& face) { return face.feature.kind == Kind::Surface; });
    return faces;
}

SurfaceIntersection ActualFeatures::intersectionOf(std::span<const PartFace> faces, const PartAnchor& anchor,
                                                   ActualFeature& actual) {
    const Part& part = *design_.partOf(anchor);
    SurfaceIntersection intersection;
    for (const PartFace& face : faces) {
        intersection.surfaces.push_back(surfaceOf(actual.faces.emplace_back(&faceOf(face, part))->requireShape()));
    }
    if (anchor.anchor.cut) {
        const Plane cut = anchor.anchor.cut->transformed(part.transform);
        intersection.surfaces.push_back({.kind = CadFace::Kind::Plane, .point = cut.point, .direction = cut.normal});
    }
    return intersection;
}

ActualFeature ActualFeatures::faceOf(const PartAnchor& anchor, Wanted wanted) {
    const Part& part = *design_.partOf(anchor);
    const std::optional<PartFace> face = design_.measurer->faceOf(part, anchor.anchor, progress_);
    if (!face) {
        throw Refusal(Diagnostic("not_a_face", "This is not one whole face of the nominal."));
    }
    const Feature& nominal = face->feature;
    const ActualFace& found = faceOf(*face, part);
    ActualFeature actual{likenessOf(nominal), {&found}};
    Feature& feature = actual.feature;
    if (nominal.kind == Kind::Surface) {
        feature.point = placeOn(feature, feature.point);
        feature.centre.reset();
        return actual;
    }
    const Primitive& shape = found.requireShape();
    feature.surface = surfaceOf(shape);
    feature.point = onSurface(*feature.surface, feature.point);
    feature.outermost = found.places();
    if (nominal.kind == Kind::Sphere) {
        feature.centre = shape.point;
    } else {
        feature.direction = shape.direction;
        feature.centre = nominal.kind == Kind::Plane ? onSurface(*feature.surface, *nominal.centre)
                                                     : onAxis(shape.point, shape.direction, *nominal.centre);
    }
    feature.diameter = nominal.diameter ? std::optional(2 * shape.radius) : std::nullopt;
    feature.coneAngle = nominal.coneAngle ? std::optional(glm::degrees(2 * shape.halfAngle)) : std::nullopt;
    if (wanted == Wanted::Extent && nominal.length) {
        findEnds(actual, *face, part);
    }
    return actual;
}

/// Where the axis passes through the flat faces at the ends.
void ActualFeatures::findEnds(ActualFeature& actual, const PartFace& face, const Part& part) {
    Feature& feature = actual.feature;
    const glm::dvec3 axis = *feature.direction;
    const glm::dvec3 nominalAxis = *face.feature.direction;
    const auto [low, high] =
        std::ranges::minmax(face.rim, {}, [&](const glm::dvec3& point) { return glm::dot(point, nominalAxis); });
    std::vector<glm::dvec3> ends;
    for (const glm::dvec3& place : {low, high}) {
        const std::vector<PartFace> faces = facesThrough(std::array{place}, 0, part);
        const auto end = std::ranges::find_if(faces, [&](const PartFace& each) {
            return each.feature.kind == Kind::Plane &&
                   std::abs(glm::dot(*each.feature.direction, nominalAxis)) > squareCosine;
        });
        if (end == faces.end()) {
            throw Refusal(Diagnostic("no_flat_ends", "It does not end in two flat faces that are square to its axis."));
        }
        const Primitive& flat = actual.faces.emplace_back(&faceOf(*end, part))->requireShape();
        ends.push_back(*feature.centre -
                       axis * offsetFrom(flat, *feature.centre).distance / glm::dot(axis, flat.direction));
    }
    feature.centre = (ends[0] + ends[1]) / 2.0;
    feature.length = glm::distance(ends[0], ends[1]);
}

glm::dvec3 ActualFeatures::cornerAt(const glm::dvec3& corner, const PartAnchor& anchor, ActualFeature& actual) {
    return intersectionOf(facesThrough(std::array{corner}, 0, *design_.partOf(anchor)), anchor, actual)
        .nearestTo(corner, 3);
}

ActualFeature ActualFeatures::lineOf(const Feature& nominal, const PartAnchor& anchor, Wanted wanted) {
    const CadEdge& line = nominal.outline.front();
    ActualFeature actual{likenessOf(nominal)};
    std::array ends{line.start, line.end};
    if (wanted == Wanted::Extent) {
        ends = {cornerAt(line.start, anchor, actual), cornerAt(line.end, anchor, actual)};
        actual.feature.length = glm::distance(ends[0], ends[1]);
    } else {
        const SurfaceIntersection intersection =
            intersectionOf(facesThrough(placesAlong(line), 0, *design_.partOf(anchor)), anchor, actual);
        ends = {intersection.nearestTo(line.start, 2), intersection.nearestTo(line.end, 2)};
    }
    Feature& feature = actual.feature;
    feature.outline = {lineBetween(ends[0], ends[1])};
    feature.centre = (ends[0] + ends[1]) / 2.0;
    feature.direction = directionOf(ends[1] - ends[0]);
    feature.point = placeOn(feature, feature.point);
    return actual;
}

ActualFeature ActualFeatures::circleOf(const Feature& nominal, const PartAnchor& anchor, Wanted wanted) {
    const Part& part = *design_.partOf(anchor);
    std::vector<glm::dvec3> places = placesAlong(nominal.outline.front());

    std::vector<PartFace> faces = facesThrough(places, facetSag * *nominal.diameter, part);
    ActualFeature actual{likenessOf(nominal)};
    Feature& feature = actual.feature;
    const auto wall = std::ranges::find(faces, Kind::Cylinder, [](const PartFace& face) { return face.feature.kind; });
    std::optional<Primitive> circle;
    if (wall != faces.end()) {

        const ActualFace& found = *actual.faces.emplace_back(&faceOf(*wall, part));
        const Primitive& shape = found.requireShape();
        std::vector<glm::dvec3> band = found.places();
        const auto along = [&](const glm::dvec3& point) {
            return std::abs(glm::dot(point - *nominal.centre, *nominal.direction));
        };
        const std::size_t count = std::min(band.size(), std::max(leastInBand, band.size() / bandsInWall));
        std::ranges::nth_element(band, band.begin() + static_cast<std::ptrdiff_t>(count - 1), {}, along);
        band.resize(count);
        if (along(std::ranges::min(band, {}, along)) > widestBand * *wall->feature.length) {
            throw unmeasurable::missed();
        }
        if (!found.facets.empty()) {
            std::erase_if(band,
                          [&](const glm::dvec3& point) { return along(point) > widestBand * *wall->feature.length; });
        }
        requireEnoughOfTheWayRound(nominal, band);
        circle = refined({Primitive::Kind::Circle, onAxis(shape.point, shape.direction, *nominal.centre),
                          shape.direction, shape.radius},
                         band, progress_);

        feature.outermost = std::move(band);
        faces.erase(wall);
    }
    if (!circle || wanted != Wanted::Size) {
        SurfaceIntersection intersection = intersectionOf(faces, anchor, actual);
        if (circle) {
            intersection.surfaces.push_back(
                surfaceOf({Primitive::Kind::Cylinder, circle->point, circle->direction, circle->radius}));
        }
        for (glm::dvec3& place : places) {
            place = intersection.nearestTo(place, 2);
        }
        const std::optional<Primitive> rim = fit(Primitive::Kind::Circle, places, progress_);
        if (!rim) {
            throw unmeasurable::noSharpIntersection();
        }
        circle = Primitive{rim->kind, rim->point, circle.value_or(*rim).direction, circle.value_or(*rim).radius};
    }
    feature.centre = circle->point;
    feature.direction = circle->direction;
    feature.diameter = 2 * circle->radius;
    if (nominal.sweep > 359.99) {
        feature.length = 2 * std::numbers::pi * circle->radius;
    }
    feature.point = placeOn(feature, feature.point);
    return actual;
}

ActualFeature ActualFeatures::of(const PartAnchor& anchor, Wanted wanted) {
    if (anchor.anchor.takes == Anchor::Takes::Middle) {
        PartAnchor whole = anchor;
        whole.anchor.takes = Anchor::Takes::Whole;
        ActualFeature actual = of(whole, Wanted::Extent);
        actual.feature = actual.feature.centre ? pointFeature(*actual.feature.centre) : actual.feature;
        return actual;
    }
    const auto itsPart = [this](const PartAnchor& each) { return *design_.partOf(each); };
    const Feature nominal = design_.measurer->read(itsPart, {anchor}, progress_).features.front();
    if (anchor.anchor.takes == Anchor::Takes::Spot) {
        return {pointFeature(placeOn({.kind = Kind::Surface}, nominal.point))};
    }
    if (nominal.kind == Kind::Point) {
        ActualFeature actual;
        const glm::dvec3 corner = cornerAt(*nominal.centre, anchor, actual);
        actual.feature = pointFeature(corner);
        return actual;
    }
    if (nominal.kind == Kind::Line || nominal.kind == Kind::Circle) {
        if (nominal.outline.size() != 1) {
            throw unmeasurable::noSharpIntersection();
        }
        return nominal.kind == Kind::Line ? lineOf(nominal, anchor, wanted) : circleOf(nominal, anchor, wanted);
    }
    return faceOf(anchor, wanted);
}

glm::dvec3 ActualFeatures::placeOn(const Feature& actual, const glm::dvec3& place) const {
    switch (actual.kind) {
    case Kind::Point:
        return *actual.centre;
    case Kind::Line:
        return onAxis(*actual.centre, *actual.direction, place);
    case Kind::Circle:
        return *actual.centre +
               directionOf(squareTo(*actual.direction, place - *actual.centre)) * *actual.diameter / 2.0;
    case Kind::Surface: {
        const NominalPoint foot = deviationAt(place);
        return foot.point + foot.distance * foot.normal;
    }
    default:
        return onSurface(*actual.surface, place);
    }
}

NominalPoint ActualFeatures::deviationAt(const glm::dvec3& place) const {
    std::optional<NominalPoint> foot = measured_.nominal->closestTo(place);
    const std::optional<double> distance = foot ? measured_.local->at(foot->point, foot->normal) : std::nullopt;
    if (!distance) {
        throw unmeasurable::missed();
    }
    foot->distance = *distance;
    return *foot;
}

} // namespace partscope
