#include "scene/pmi/annotated_features.h"

#include "geometry/vectors.h"
#include "scene/pmi/placed_pmi.h"

#include <algorithm>

namespace partscope {
namespace {

bool isRound(const CadFace& face) {
    return face.kind == CadFace::Kind::Cylinder || face.kind == CadFace::Kind::Sphere;
}

/// Near enough to be what a dimension means, wherever within its limits the model has it.
bool isAbout(double value, std::optional<double> nominal) {
    return !nominal || std::abs(value - *nominal) <= 0.3 + 0.03 * *nominal;
}

} // namespace

AnnotatedFeatures::AnnotatedFeatures(const Scene& scene, int model)
    : scene_(scene), model_(model), pmi_(scene.model(model)->file.pmi) {}

std::vector<AnnotatedFeatures::Face> AnnotatedFeatures::facesOf(const Annotation& annotation, bool byEdge) const {
    const glm::dmat4 toOwn = glm::inverse(matrixOf(scene_.placementOf({model_, 0}), scene_.pivotOf({model_, 0})));
    std::vector<Face> faces;
    for (const AnnotatedFace& named : annotation.faces) {
        const Instance* instance = named.node < 0 ? nullptr : scene_.instanceAt({model_, named.node});
        if (!instance && !named.byEdge) {
            return {};
        }
        if (!instance || (named.byEdge && !byEdge)) {
            continue;
        }
        const PlacedBody body{instance->body, toOwn * instance->transform};
        Face face{body.body->mesh.cad->faces[named.face], {}, {}, named.side, instance->isReference};
        double largest = 0;
        double area = 0;
        for (const Triangle& triangle :
             std::span(body.body->mesh.triangles).subspan(face.surface.firstTriangle, face.surface.triangleCount)) {
            const Corners corners = body.cornersInWorld(triangle);
            face.point = areaOf(corners) > largest ? middleOf(corners) : face.point;
            largest = std::max(largest, areaOf(corners));
            face.centre += areaOf(corners) * middleOf(corners);
            area += areaOf(corners);
        }
        face.centre /= area;
        face.surface.point = movedBy(body.transform, face.surface.point);
        face.surface.direction = directionOf(glm::dmat3(body.transform) * face.surface.direction);
        if (area > 0) {
            faces.push_back(face);
        }
    }
    return faces;
}

/// Two by two, the nearest first. Empty unless each flat face finds a partner.
std::vector<AnnotatedFeatures::Face> AnnotatedFeatures::widthsAmong(std::vector<Face> faces,
                                                                    std::optional<double> width) {
    std::erase_if(faces, [](const Face& face) { return face.surface.kind != CadFace::Kind::Plane; });
    const auto gapOf = [](const Face& a, const Face& b) { return glm::dot(b.centre - a.centre, a.surface.direction); };
    std::vector<Face> pairs;
    for (const Face& face : faces) {
        const auto distanceTo = [&](const Face& other) {
            const bool isOpposite = glm::dot(face.surface.direction, other.surface.direction) < -0.99999 &&
                                    isAbout(std::abs(gapOf(face, other)), width);
            // In a row of slots, the rib between two is a width too.
            const bool isLikeFirst = pairs.empty() || std::abs(gapOf(face, other) - gapOf(pairs[0], pairs[1])) < 1e-3;
            return isOpposite && isLikeFirst ? glm::distance(face.centre, other.centre) : INFINITY;
        };
        const Face partner = std::ranges::min(faces, {}, distanceTo);
        if (std::isinf(distanceTo(partner))) {
            return {};
        }
        if (std::ranges::count(pairs, face.point, &Face::point) == 0) {
            pairs.insert(pairs.end(), {face, partner});
        }
    }
    return pairs;
}

/// A face of each side; of several, the two that are as far apart as the dimension says.
std::vector<AnnotatedFeatures::Face> AnnotatedFeatures::endsOf(const std::vector<Face>& faces,
                                                               const Annotation& dimension) {
    const auto valueOf = [&](const Face& a, const Face& b) {
        if (dimension.quantity == Quantity::Angle) {
            return 180 - glm::degrees(radiansBetween(a.surface.direction, b.surface.direction));
        }
        const glm::dvec3 apart = b.surface.point - a.surface.point;
        const CadFace& flat = a.surface.kind == CadFace::Kind::Plane ? a.surface : b.surface;
        return flat.kind == CadFace::Kind::Plane ? std::abs(glm::dot(apart, flat.direction))
                                                 : glm::length(squareTo(flat.direction, apart));
    };
    const bool hasSides = std::ranges::count(faces, 1, &Face::side) > 0;
    std::vector<Face> best;
    double least = INFINITY;
    for (const Face& a : faces) {
        for (const Face& b : faces) {
            const double miss = std::abs(valueOf(a, b) - dimension.nominal.value_or(0));
            if ((hasSides ? a.side < b.side : &a < &b) && miss < least - 1e-6) {
                least = miss;
                best = {a, b};
            }
        }
    }
    return best;
}

PlanFeature AnnotatedFeatures::featureAt(const std::vector<Face>& faces, PlanFeature::Form form) {
    PlanFeature feature{form};
    std::ranges::transform(faces, std::back_inserter(feature.places), &Face::point);
    return feature;
}

AnnotatedFeatures::Subject AnnotatedFeatures::subjectOf(const Annotation& annotation) const {
    using enum Quantity;
    const Quantity quantity = annotation.quantity;
    const bool isDimension = annotation.kind != Annotation::Kind::Tolerance;
    const bool isOfSurface =
        quantity == Profile || quantity == LineProfile || quantity == Runout || quantity == TotalRunout;
    std::vector<Face> faces = facesOf(annotation, isDimension);
    if (faces.empty() && !isOfSurface) {
        // An axis may be named by the rim of its hole.
        faces = facesOf(annotation, true);
        std::erase_if(faces, [](const Face& face) { return !isRound(face.surface); });
    }
    const bool isArea = std::ranges::any_of(faces, &Face::isArea);
    std::vector<Face> round = faces;
    std::erase_if(round, [&](const Face& face) {
        return !isRound(face.surface) ||
               (isDimension && !isAbout(face.surface.radius * (quantity == Radius ? 1 : 2), annotation.nominal));
    });
    if (annotation.kind == Annotation::Kind::Thread || quantity == Radius ||
        (quantity == Size && annotation.isRoundZone)) {
        return {featureAt(round), quantity, isArea};
    }
    // A slot's round ends may be named along with its sides.
    const bool isSlot =
        (quantity == Perpendicularity || quantity == Parallelism || quantity == Angularity) && !round.empty();
    const bool isOfMiddle = quantity == Size || quantity == Distance || quantity == Position || quantity == Symmetry ||
                            isSlot || annotation.modifiers.find_first_of("LM") != std::string::npos;
    if (const std::vector<Face> widths =
            isOfMiddle && !annotation.isRoundZone ? widthsAmong(faces, annotation.nominal) : std::vector<Face>();
        !widths.empty()) {
        // A step's two faces look away from each other without lying opposite.
        const bool overlap = glm::length(squareTo(widths[0].surface.direction, widths[1].centre - widths[0].centre)) <
                             0.25 * std::sqrt(std::min(widths[0].surface.area, widths[1].surface.area));
        if (quantity != Distance || overlap) {
            return {featureAt(widths, PlanFeature::Form::Between), isDimension ? Size : quantity, isArea};
        }
    }
    if (quantity == Angle && !faces.empty() &&
        std::ranges::all_of(faces, [](const Face& face) { return face.surface.kind == CadFace::Kind::Cone; })) {
        return {featureAt({faces.front()}), quantity, isArea};
    }
    if (isDimension) {
        return {featureAt(quantity == Size && !round.empty() ? round : endsOf(faces, annotation)),
                quantity == Size && round.empty() ? Distance : quantity, isArea};
    }
    // A hole's floor and chamfer may be named along with its wall.
    return {
        featureAt(!isOfSurface && !round.empty() && (annotation.isRoundZone || quantity == Position) ? round : faces),
        quantity, isArea};
}

PlanFeature AnnotatedFeatures::datumFeatureOf(const Annotation& datum) const {
    std::vector<Face> faces = facesOf(datum, false);
    PlanFeature targets{PlanFeature::Form::Targets};
    bool allArePlaced = true;
    for (const Annotation& target : pmi_.annotations) {
        if (target.kind != Annotation::Kind::Target || target.text != datum.text || target.owner != datum.owner) {
            continue;
        }
        const std::vector<Face> own = facesOf(target, false);
        const glm::dmat4 toOwn = glm::inverse(matrixOf(scene_.placementOf({model_, 0}), scene_.pivotOf({model_, 0})));
        if (target.point) {
            targets.places.emplace_back(movedBy(toOwn * placementOf(scene_, model_, target), *target.point));
        } else if (!own.empty() && own.front().isArea) {
            targets.places.emplace_back(own.front().surface.kind == CadFace::Kind::Plane ? own.front().centre
                                                                                         : own.front().point);
        } else {
            allArePlaced = false;
        }
        faces.insert(faces.end(), own.begin(), own.end());
    }
    if (allArePlaced && !targets.places.empty()) {
        return targets;
    }
    const std::vector<Face> widths = widthsAmong(faces, std::nullopt);
    return widths.size() == 2 ? featureAt(widths, PlanFeature::Form::Between) : featureAt(faces);
}

PlanFeature AnnotatedFeatures::exceptionsTo(const Annotation& general) const {
    std::vector<Face> faces;
    for (const Annotation& other : pmi_.annotations) {
        const Quantity quantity = other.quantity;
        const bool locates = quantity == Quantity::Position || quantity == Quantity::Profile ||
                             quantity == Quantity::Symmetry || quantity == Quantity::Concentricity;
        if (other.isRequirement() && other.owner == general.owner &&
            ((locates && !other.datums.empty()) || other.lower || !other.fit.empty())) {
            std::ranges::copy_if(facesOf(other, false), std::back_inserter(faces),
                                 [](const Face& face) { return !face.isArea; });
        }
    }
    return featureAt(faces);
}

} // namespace partscope
