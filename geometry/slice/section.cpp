#include "geometry/slice/section.h"

#include "geometry/slice/exact_cut.h"
#include "geometry/slice/polygon.h"

#include <algorithm>

namespace partscope {
namespace {

struct ClosedOutline {
    Outline* outline;
    Box bounds;
    /// Its sign follows the triangles' winding.
    double area;
};

/// Seen from the side that the normal points to, with Z up where it can be.
glm::dmat3 axesFor(const glm::dvec3& normal) {
    const glm::dvec3 level = glm::cross(glm::dvec3(0, 0, 1), normal);
    const glm::dvec3 right = glm::length(level) > 1e-9 ? glm::normalize(level) : glm::dvec3(1, 0, 0);
    return {right, glm::cross(normal, right), normal};
}

bool surrounds(const ClosedOutline& outer, const ClosedOutline& inner) {
    if (!outer.bounds.contains(inner.bounds)) {
        return false;
    }
    // The middle of a step, as loops may touch at a corner.
    return encloses(outer.outline->points, (inner.outline->points[0] + inner.outline->points[1]) / 2.0);
}

/// The area of one part's loops, which it turns the right way round. A loop within material is a hole, unless the
/// winding can be trusted and says that it is a body buried there.
double areaWithin(std::vector<ClosedOutline> loops, bool trustWinding) {
    std::ranges::sort(loops, std::greater(), [](const ClosedOutline& loop) { return std::abs(loop.area); });
    std::vector<bool> materialInside;
    double area = 0;
    for (std::size_t i = 0; i < loops.size(); ++i) {
        std::size_t parent = i;
        while (parent > 0 && !surrounds(loops[parent - 1], loops[i])) {
            --parent;
        }
        const bool inMaterial = parent > 0 && materialInside[parent - 1];
        const bool hole = inMaterial && !(trustWinding && (loops[parent - 1].area > 0) == (loops[i].area > 0));
        materialInside.push_back(!hole);
        area += (inMaterial ? (hole ? -1 : 0) : 1) * std::abs(loops[i].area);
        if (hole != (loops[i].area < 0)) {
            std::ranges::reverse(loops[i].outline->points);
        }
    }
    return area;
}

void addPart(Section& section, const PlacedBody& part, std::size_t number, const Plane& plane,
             const Progress& progress) {
    const Body& body = *part.body;
    const Plane local = plane.transformed(glm::inverse(part.transform));
    const std::vector<Chain> chains = chainsOf(body, local, CutFor::Measuring, progress);
    std::vector<Outline> outlines(chains.size());
    std::vector<ClosedOutline> loops;
    for (std::size_t i = 0; i < chains.size(); ++i) {
        const ExactChain exact = body.mesh.cad ? onExactSurfaces(body, local, chains[i]) : ExactChain{chains[i].points};
        section.approximate |= !exact.exact;
        Outline& outline = outlines[i] = {.closed = chains[i].closed, .part = number};
        Box bounds;
        for (const glm::dvec3& point : exact.points) {
            const glm::dvec2 flat = glm::dvec3(part.transform * glm::dvec4(point, 1)) * section.axes;
            section.perimeter += outline.points.empty() ? 0 : glm::distance(outline.points.back(), flat);
            outline.points.push_back(flat);
            bounds.add(glm::dvec3(flat, 0));
        }
        if (outline.closed) {
            loops.push_back({&outline, bounds, signedAreaOf(outline.points)});
        }
    }
    const double area = areaWithin(loops, body.solidity.volume.has_value());
    section.area = section.area && loops.size() == outlines.size() ? std::optional(*section.area + area) : std::nullopt;
    std::ranges::move(outlines, std::back_inserter(section.outlines));
}

} // namespace

Section cut(std::span<const PlacedBody> parts, const Plane& plane, const Progress& progress) {
    Section section{.axes = axesFor(plane.normal), .area = 0.0};
    for (std::size_t i = 0; i < parts.size(); ++i) {
        progress.report(static_cast<double>(i) / static_cast<double>(parts.size()));
        addPart(section, parts[i].material(progress.silent()), i, plane, progress.silent());
    }
    return section;
}

} // namespace partscope
