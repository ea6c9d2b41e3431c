#include "features/faces/face_feature.h"

#include "geometry/sampling.h"
#include "geometry/vectors.h"

#include <algorithm>
#include <set>

namespace partscope {
namespace {

/// Returns the centroid of the triangles.
glm::dvec3 addTriangles(PartFeature& found, const Surface& surface, std::vector<std::uint32_t> triangles) {
    Feature& feature = found.feature;
    std::ranges::sort(triangles);
    std::set<const CadFace*> faces;
    glm::dvec3 moment(0);
    Box box;
    double area = 0;
    for (const std::uint32_t triangle : triangles) {
        const Corners corners = surface.cornersOf(triangle);
        const double own = areaOf(corners);
        area += own;
        moment += middleOf(corners) * own;
        box.add(boxAround(corners));
        faces.insert(cadFaceOf(surface.mesh(), triangle));
        if (triangles.size() <= mostShown) {
            feature.pieces.push_back(corners);
        }
    }
    feature.size = box.diagonal();
    feature.area = area;
    feature.areaIsApproximate = feature.kind != FeatureKind::Plane && feature.kind != FeatureKind::Surface;
    if (!faces.contains(nullptr)) {
        feature.area = 0;
        feature.areaIsApproximate = false;
        std::ranges::for_each(faces, [&](const CadFace* face) { *feature.area += face->area; });
    }
    found.triangles = std::move(triangles);
    return area > 0 ? moment / area : box.centre();
}

void addRim(PartFeature& found, const Surface& surface, const std::vector<RimSide>& rim) {
    double length = 0;
    double walled = 0;
    for (const RimSide& side : rim) {
        length += side.length;
        walled += side.outside != Surface::none && risesBeside(surface, side.inside, side.outside) ? side.length : 0;
    }
    found.walled = length > 0 ? walled / length : 0;
    for (const RimSide& side : evenSampleOf(rim, mostShown)) {
        found.rim.insert(found.rim.end(), {surface.pointOf(side.from), surface.pointOf(side.to)});
    }
}

/// A CAD cylinder or cone ends at the exact circles and corners of its rim, unless a slanting curve goes further.
void makeLengthExact(PartFeature& found, const Surface& surface, const PartEdges& edges,
                     const std::vector<RimSide>& rim) {
    Feature& feature = found.feature;
    const glm::dvec3 axis = *feature.direction;
    std::vector<glm::dvec3> places;
    if (feature.kind == FeatureKind::Cone) {
        places.push_back(feature.surface->point);
    }
    for (const RimSide& side : rim) {
        const CadEdge* curve = edges.curveAlong(side.from, side.to);
        if (curve && curve->kind == CadEdge::Kind::Circle) {
            places.push_back(curve->centre);
        } else if (curve) {
            places.push_back(edges.cornerAt(side.from).value_or(curve->start));
        }
    }
    std::array ends{-*feature.length / 2, *feature.length / 2};
    const auto along = [&](const glm::dvec3& point) { return glm::dot(point - found.middle, axis); };
    for (double& end : ends) {
        const auto exact = std::ranges::find_if(
            places, [&](const glm::dvec3& place) { return std::abs(along(place) - end) < surface.tolerance() / 4; });
        feature.lengthIsApproximate |= exact == places.end();
        end = exact == places.end() ? end : along(*exact);
    }
    feature.length = ends[1] - ends[0];
    feature.centre = found.middle += axis * (ends[0] + ends[1]) / 2.0;
}

} // namespace

PartFeature faceFeature(const Surface& surface, const PartEdges& edges, const Face& face) {
    PartFeature found = fittedFeature(face.shape, surface.pointsOf(face.triangles));
    Feature& feature = found.feature;
    const glm::dvec3 centroid = addTriangles(found, surface, face.triangles);
    const std::vector<RimSide> rim = rimOf(surface, found.triangles);
    addRim(found, surface, rim);
    feature.concave = feature.surface->concave = face.concave;
    if (feature.kind == FeatureKind::Plane) {
        feature.centre = found.middle += squareTo(face.shape.direction, centroid - found.middle);
        found.outward = face.shape.direction;
    } else {
        found.radial = face.concave ? -1 : 1;
    }
    if (exactFaceOf(surface.mesh(), face.triangles.front())) {
        feature.rms.reset();
        feature.outermost.clear();
        if (feature.length) {
            makeLengthExact(found, surface, edges, rim);
        }
    }
    return found;
}

PartFeature otherFaceFeature(const Surface& surface, std::vector<std::uint32_t> triangles) {
    PartFeature found{.feature = {FeatureKind::Surface}};
    if (const CadFace* torus = exactFaceOf(surface.mesh(), triangles.front())) {
        found.feature.surface = *torus;
        found.feature.concave = torus->concave;
        found.radial = torus->concave ? -1 : 1;
    }
    found.middle = addTriangles(found, surface, std::move(triangles));
    addRim(found, surface, rimOf(surface, found.triangles));
    return found;
}

Feature wholeFace(const Surface& surface, const PartEdges& edges, const PartFeature& found) {
    Feature feature = found.feature;
    feature.pieces.resize(found.triangles.size());
    std::ranges::transform(found.triangles, feature.pieces.begin(),
                           [&](std::uint32_t triangle) { return surface.cornersOf(triangle); });
    if (!feature.surface) {
        return feature;
    }
    std::set<const CadEdge*> seen;
    for (const RimSide& side : rimOf(surface, found.triangles)) {

        const bool insideOut =
            glm::dot(crossOfSides(surface.cornersOf(side.inside)), surface.normalOf(side.inside)) < 0;
        CadEdge chord = lineBetween(surface.pointOf(insideOut ? side.to : side.from),
                                    surface.pointOf(insideOut ? side.from : side.to));
        const glm::dvec3 middle = (chord.start + chord.end) / 2.0;
        if (const CadEdge* curve = edges.curveAlong(side.from, side.to); !curve) {
            if (surface.mesh().cad || std::abs(offsetFrom(*feature.surface, middle).distance) > surface.tolerance()) {
                chord.kind = CadEdge::Kind::Freeform;
            }
            feature.outline.push_back(chord);
        } else if (seen.insert(curve).second) {
            const bool forward = glm::dot(tangentOf(*curve, middle), chord.direction) > 0;
            feature.outline.push_back(forward ? *curve : reversedCurve(*curve));
        }
    }
    return feature;
}

} // namespace partscope
