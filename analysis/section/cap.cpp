#include "analysis/section/cap.h"

#include "geometry/slice/loops.h"
#include "geometry/vectors.h"

#include <algorithm>

namespace partscope {
namespace {

using FlatSegment = std::array<glm::dvec2, 2>;

/// A box that lacks a side is a solid with a gap; half a tube is a sheet.
constexpr double mostBridged = 0.3;

/// Works in the plane's own axes, from its point nearest to the part's middle.
class Slicer {
public:
    Slicer(const PlacedBody& part, const Plane& plane) : body_(*part.body), axes_(frameAbout(plane.normal)) {
        const glm::dvec3 middle = part.transform * glm::dvec4(body_.bounds.centre(), 1);
        origin_ = plane.footOf(middle);
        linear_ = glm::transpose(axes_) * glm::dmat3(part.transform);
        shift_ = (part.inWorld(glm::dvec3(0)) - origin_) * axes_;
        upward_ = {linear_[0].z, linear_[1].z, linear_[2].z};
        tolerance_ = roundingOf(body_) * glm::length(upward_);
    }

    [[nodiscard]] double tolerance() const { return tolerance_; }

    [[nodiscard]] glm::dvec3 inWorld(const glm::dvec2& point) const {
        return origin_ + axes_[0] * point.x + axes_[1] * point.y;
    }

    [[nodiscard]] std::vector<FlatSegment> segments() const {
        std::vector<FlatSegment> found;
        const SpatialIndex& index = body_.index;
        if (index.empty()) {
            for (const Triangle& triangle : body_.mesh.triangles) {
                slice(triangle, found);
            }
        } else if (!body_.mesh.isCloud() && straddles(index.bounds())) {
            for (std::size_t leaf = 0; leaf < index.leafCount(); ++leaf) {
                if (straddles(index.leafBounds(leaf))) {
                    for (const std::uint32_t triangle : index.leaf(leaf)) {
                        slice(body_.mesh.triangles[triangle], found);
                    }
                }
            }
        }
        return found;
    }

private:
    [[nodiscard]] double heightOf(const glm::dvec3& position) const { return glm::dot(upward_, position) + shift_.z; }

    [[nodiscard]] bool straddles(const Box& box) const {
        return std::abs(heightOf(box.centre())) <= box.extentAlong(upward_) / 2 + 2 * tolerance_;
    }

    /// Both triangles at an edge get the very same point, as it depends on nothing but the edge's ends.
    [[nodiscard]] glm::dvec2 crossingOf(const glm::dvec3& kept, const glm::dvec3& removed) const {
        const double low = heightOf(kept);
        const double high = heightOf(removed);
        return linear_ * (high <= tolerance_ ? removed : glm::mix(kept, removed, low / (low - high))) + shift_;
    }

    void slice(const Triangle& triangle, std::vector<FlatSegment>& found) const {
        const auto isKept = [&](std::size_t i) { return heightOf(body_.mesh.positions[triangle[i]]) < -tolerance_; };
        const std::array kept{isKept(0), isKept(1), isKept(2)};
        if (kept[0] != kept[1] || kept[1] != kept[2]) {
            addSegment(body_.mesh.cornersOf(triangle), kept, found);
        }
    }

    void addSegment(const Corners& corners, const std::array<bool, 3>& kept, std::vector<FlatSegment>& found) const {
        FlatSegment segment{};
        for (std::size_t i = 0; i < 3; ++i) {
            const std::size_t next = (i + 1) % 3;
            if (kept[i] && !kept[next]) {
                segment[1] = crossingOf(corners[i], corners[next]);
            } else if (!kept[i] && kept[next]) {
                segment[0] = crossingOf(corners[next], corners[i]);
            }
        }
        if (segment[0] != segment[1]) {
            found.push_back(segment);
        }
    }

    const Body& body_;
    glm::dmat3 axes_;
    glm::dvec3 origin_{0};
    /// From a position of the mesh.
    glm::dmat3 linear_{1};
    glm::dvec3 shift_{0};
    glm::dvec3 upward_{0};
    double tolerance_ = 0;
};

bool isWorthFilling(const BridgedLoop& loop) {
    double length = 0;
    double bridged = 0;
    for (std::size_t i = 0; i < loop.isBridge.size(); ++i) {
        const double step = glm::distance(loop.points[i], loop.points[i + 1]);
        length += step;
        bridged += loop.isBridge[i] ? step : 0;
    }
    return bridged <= mostBridged * length;
}

void addOutlines(const BridgedLoop& loop, const Slicer& slicer, Cap& cap) {
    const std::size_t steps = loop.isBridge.size();
    const auto isGap = [&](std::size_t i) {
        return loop.isBridge[i] && glm::distance(loop.points[i], loop.points[i + 1]) > 4 * slicer.tolerance();
    };
    std::size_t first = 0;
    while (first < steps && !isGap(first)) {
        ++first;
    }
    bool drawing = false;
    for (std::size_t count = 0; count < steps; ++count) {
        const std::size_t i = (first + count) % steps;
        if (!drawing && !isGap(i)) {
            cap.outlines.push_back({slicer.inWorld(loop.points[i])});
        }
        drawing = !isGap(i);
        if (drawing) {
            cap.outlines.back().push_back(slicer.inWorld(loop.points[i + 1]));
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
    const Slicer slicer(part, worldPlane);
    // The loose faces of a CAD file face any way.
    bool windingIsSound = body.solidity.defect != Defect::ReversedFaces && (!body.mesh.cad || body.mesh.cad->closed);
    Cap cap;
    std::vector<Polygon> polygons;
    for (BridgedLoop& loop : loopsThrough(slicer.segments())) {
        addOutlines(loop, slicer, cap);
        if (isWorthFilling(loop)) {
            windingIsSound &= !loop.hasReversedSteps || body.solidity.volume;
            polygons.push_back(std::move(loop.points));
        }
    }
    if (polygons.empty()) {
        return cap;
    }
    if (!windingIsSound) {
        turnByNesting(polygons);
    }
    const auto triangles = trianglesWithin(polygons);
    cap.triangles.reserve(triangles.size());
    for (const auto& [a, b, c] : triangles) {
        cap.triangles.push_back({slicer.inWorld(a), slicer.inWorld(b), slicer.inWorld(c)});
    }
    return cap;
}

} // namespace partscope
