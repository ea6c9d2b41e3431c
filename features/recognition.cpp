#include "features/recognition.h"

#include "geometry/vectors.h"

#include <algorithm>

namespace partscope {
namespace {

/// Of 18°: the way out of the material is known only from facets.
constexpr double sameOutwardCosine = 0.95;
/// An edit may add draft, but a feature that has turned further is another.
constexpr double mostTiltDegrees = 3;
/// One side of four may have gained or lost its wall.
constexpr double walledSlack = 0.25;
/// The factor by which an edit may resize a feature that also moves.
constexpr double mostGrowth = 1.5;
/// One that stays on its line or in its plane has few rivals, and may change more.
constexpr double mostGrowthOfLine = 4;
constexpr double mostGrowthOfPlane = 3;
/// Of its size: a face that has moved further sideways has left its place.
constexpr double mostShift = 0.25;
/// A surface of no shape is known only by its size and place, so these must change less.
constexpr double mostGrowthOfSurface = 1.25;
constexpr double mostShiftOfSurface = 0.1;

bool isWithin(double factor, double a, double b) {
    return a <= factor * b && b <= factor * a;
}

bool hasAxis(FeatureKind kind) {
    return kind == FeatureKind::Circle || kind == FeatureKind::Cylinder || kind == FeatureKind::Cone;
}

bool facesTheSameWay(const Anchor& anchor, const PickedFeature& picked) {
    const PartFeature& found = *picked.found;
    const glm::dvec3 outward =
        directionOf(outwardAt(found, anchor.kind == FeatureKind::Circle ? carriedPoint(anchor, found) : picked.point));
    const bool bothKnown = outward != glm::dvec3(0) && anchor.outward != glm::dvec3(0);
    const auto& direction = found.feature.direction;
    return (!bothKnown || glm::dot(outward, directionOf(anchor.outward)) > sameOutwardCosine) &&
           (!direction || std::abs(glm::dot(*direction, anchor.direction)) > std::cos(glm::radians(mostTiltDegrees))) &&
           (found.feature.scanned || std::abs(found.walled - anchor.walled) < walledSlack);
}

/// Whether two stretches of one line, given by their lengths, share more than half of the shorter.
bool overlap(double first, double second, double betweenMiddles) {
    return std::abs(betweenMiddles) < std::max(first, second) / 2;
}

/// Whether the feature still covers its old place, as a look-alike beside it could not.
bool keepsItsPlace(const Anchor& anchor, const PickedFeature& picked, double tolerance) {
    const Feature& feature = picked.found->feature;
    const glm::dvec3 moved = picked.found->middle - anchor.centre;
    const double along = glm::dot(moved, anchor.direction);
    const double across = glm::length(squareTo(anchor.direction, moved));
    const double diameter = feature.diameter.value_or(0);
    const double length = feature.length.value_or(0);
    const double missed = glm::distance(picked.point, carriedPoint(anchor, *picked.found));
    const bool sameBore =
        isWithin(mostGrowth, diameter, anchor.diameter) && across < std::min(diameter, anchor.diameter) / 2;
    switch (feature.kind) {
    case FeatureKind::Point:
        return true;
    case FeatureKind::Line:
        return overlap(length, anchor.length, along) &&
               isWithin(across <= tolerance ? mostGrowthOfLine : mostGrowth, length, anchor.length);
    case FeatureKind::Circle:
    case FeatureKind::Sphere:
        return sameBore;
    case FeatureKind::Cylinder:
        return sameBore && overlap(length, anchor.length, along) &&
               (isWithin(1.001, diameter, anchor.diameter) || isWithin(mostGrowth, length, anchor.length));
    case FeatureKind::Cone:
        return isWithin(mostGrowth, feature.size, anchor.size) && glm::length(moved) < mostShift * anchor.size;
    case FeatureKind::Plane: {
        const double width = feature.area.value_or(0.1 * feature.size * feature.size) / feature.size;
        const bool covers = missed <= tolerance + (feature.scanned ? feature.size / 20 : 0) || across < width / 2;
        const bool stayed = std::abs(along) <= tolerance + 3 * feature.rms.value_or(0);
        return covers && (stayed ? isWithin(mostGrowthOfPlane, feature.size, anchor.size)
                                 : isWithin(mostGrowth, feature.size, anchor.size) && across < mostShift * anchor.size);
    }
    case FeatureKind::Surface:
        break;
    }
    return isWithin(mostGrowthOfSurface, feature.size, anchor.size) &&
           glm::length(moved) < mostShiftOfSurface * anchor.size;
}

} // namespace

double searchReachOf(const Anchor& anchor, double extent) {
    return std::max(anchor.size / 2, extent / 4);
}

glm::dvec3 carriedPoint(const Anchor& anchor, const PartFeature& found) {
    const Feature& feature = found.feature;
    const glm::dvec3 from = anchor.point - anchor.centre;
    if (anchor.kind == FeatureKind::Plane) {
        return found.middle + squareTo(*feature.direction, anchor.point - found.middle);
    }
    if (anchor.kind == FeatureKind::Line) {
        return anchor.point + squareTo(anchor.direction, found.middle - anchor.point);
    }
    const double growth = anchor.diameter > 0 ? feature.diameter.value_or(0) / anchor.diameter : 1;
    return found.middle + from + (growth - 1) * (hasAxis(anchor.kind) ? squareTo(anchor.direction, from) : from);
}

bool isUnchanged(const Anchor& anchor, const PartFeature& found, double tolerance) {
    const Feature& feature = found.feature;
    return feature.kind == anchor.kind && glm::distance(found.middle, anchor.centre) <= tolerance &&
           std::abs(feature.size - anchor.size) <= tolerance &&
           glm::length(glm::cross(feature.direction.value_or(glm::dvec3(0)), anchor.direction)) < 1e-4 &&
           glm::distance(outwardAt(found, anchor.point), anchor.outward) < 0.3;
}

std::optional<PickedFeature> recognised(const Anchor& anchor, std::span<const PickedFeature> candidates, double extent,
                                        double tolerance) {
    // Further than half way to a look-alike, it may be that one.
    const double furthest =
        std::max(tolerance, std::min(searchReachOf(anchor, extent), anchor.room.value_or(INFINITY) / 2));
    std::vector<std::pair<double, const PickedFeature*>> matches;
    for (const PickedFeature& each : candidates) {
        if (isUnchanged(anchor, *each.found, tolerance)) {
            return each;
        }
        const glm::dvec3 moved = carriedPoint(anchor, *each.found) - anchor.point;
        const double shift =
            glm::length(anchor.kind == FeatureKind::Cylinder ? squareTo(anchor.direction, moved) : moved);
        if (each.found->feature.kind == anchor.kind && shift < furthest && facesTheSameWay(anchor, each) &&
            keepsItsPlace(anchor, each, tolerance)) {
            matches.emplace_back(shift, &each);
        }
    }
    std::ranges::sort(matches);
    const auto rivalsTheBest = [&](const auto& match) {
        return match.first <= 2 * matches.front().first + tolerance &&
               glm::distance(match.second->found->middle, matches.front().second->found->middle) > tolerance;
    };
    return matches.empty() || std::ranges::any_of(matches, rivalsTheBest) ? std::nullopt
                                                                          : std::optional(*matches.front().second);
}

} // namespace partscope
