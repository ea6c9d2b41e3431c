#include "analysis/section/cap.h"

#include "geometry/slice/polygon.h"
#include "geometry/vectors.h"

#include <algorithm>

namespace partscope {
namespace {

/// A box that lacks a side is a solid with a gap; half a tube is a sheet.
constexpr double mostBridged = 0.3;

bool isWorthFilling(const Chain& loop) {
    double length = 0;
    double bridged = 0;
    for (std::size_t i = 0; i < loop.triangles.size(); ++i) {
        const double step = glm::distance(loop.points[i], loop.points[i + 1]);
        length += step;
        bridged += loop.triangles[i] == Topology::none ? step : 0;
    }
    return bridged <= mostBridged * length;
}

/// Bridges no longer than `crack` are drawn.
void addOutlines(const Chain& loop, double crack, Cap& cap) {
    const std::size_t steps = loop.triangles.size();
    const auto isGap = [&](std::size_t i) {
        return loop.triangles[i] == Topology::none && glm::distance(loop.points[i], loop.points[i + 1]) > crack;
    };
    std::size_t first = 0;
    while (first < steps && !isGap(first)) {
        ++first;
    }
    bool drawing = false;
    for (std::size_t count = 0; count < steps; ++count) {
        const std::size_t i = (first + count) % steps;
        if (!drawing && !isGap(i)) {
            cap.outlines.push_back({loop.points[i]});
        }
        drawing = !isGap(i);
        if (drawing) {
            cap.outlines.back().push_back(loop.points[i + 1]);
        }
    }
}

/// For when the triangles' winding cannot be trusted: a polygon wholly within an odd number of others is a hole.
void turnByNesting(std::vector<Polygon>& polygons) {
    std::vector<Box> bounds(polygons.size());
    for (std::size_t i = 0; i < polygons.size(); ++i) {
        for (const glm::dvec2& point : polygons[i]) {
            bounds[i].add(glm::dvec3(point, 0));
        }
    }
    for (std::size_t i = 0; i < polygons.size(); ++i) {
        Polygon& inner = polygons[i];
        bool isHole = false;
        for (std::size_t k = 0; k < polygons.size(); ++k) {
            bool within = k != i && bounds[k].contains(bounds[i]) && bounds[k] != bounds[i];
            for (std::size_t step = 1; within && step < inner.size(); step += inner.size() / 16 + 1) {
                within = encloses(polygons[k], (inner[step - 1] + inner[step]) / 2.0);
            }
            isHole ^= within;
        }
        if (isHole != (signedAreaOf(inner) < 0)) {
            std::ranges::reverse(inner);
        }
    }
}

} // namespace

Cap capOf(const PlacedBody& part, const Plane& worldPlane) {
    const Body& body = *part.body;
    const glm::dmat3 axes = frameAbout(worldPlane.normal);
    const glm::dvec3 origin = worldPlane.footOf(movedBy(part.transform, body.bounds.centre()));
    // The loose faces of a CAD file face any way.
    bool windingIsSound = body.solidity.defect != Defect::ReversedFaces && (!body.mesh.cad || body.mesh.cad->closed);
    Cap cap;
    std::vector<Polygon> polygons;
    for (Chain& loop : chainsOf(body, worldPlane.transformed(glm::inverse(part.transform)), CutFor::Drawing)) {
        for (glm::dvec3& point : loop.points) {
            point = worldPlane.footOf(movedBy(part.transform, point));
        }
        addOutlines(loop, 4 * part.rounding(), cap);
        if (isWorthFilling(loop)) {
            windingIsSound &= !loop.hasReversedSteps || body.solidity.volume;
            std::ranges::transform(loop.points, polygons.emplace_back(loop.points.size()).begin(),
                                   [&](const glm::dvec3& point) { return glm::dvec2((point - origin) * axes); });
        }
    }
    if (polygons.empty()) {
        return cap;
    }
    if (!windingIsSound) {
        turnByNesting(polygons);
    }
    const auto inWorld = [&](const glm::dvec2& point) { return origin + axes * glm::dvec3(point, 0); };
    for (const auto& [a, b, c] : trianglesWithin(polygons)) {
        cap.triangles.push_back({inWorld(a), inWorld(b), inWorld(c)});
    }
    return cap;
}

} // namespace partscope
