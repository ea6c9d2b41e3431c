#include "io/import/cad/exact_bounds.h"

#include "io/import/cad/occt.h"

#include <BRepAdaptor_Curve.hxx>
#include <BRepAdaptor_Surface.hxx>
#include <BRepTopAdaptor_FClass2d.hxx>
#include <BRep_Tool.hxx>
#include <Poly_PolygonOnTriangulation.hxx>
#include <Poly_Triangulation.hxx>
#include <Precision.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS.hxx>

#include <algorithm>
#include <optional>

namespace partscope::cad {
namespace {

constexpr double nowhere = -std::numeric_limits<double>::infinity();

/// The search of one face for its highest point, along its edges and inside it.
class Climb {
public:
    Climb(const TopoDS_Face& face, const std::vector<glm::dvec3>& nodes, const glm::dvec3& up, double floor)
        : face_(face), nodes_(nodes), up_(up), floor_(floor),
          triangulation_(BRep_Tool::Triangulation(face, location_)) {}

    [[nodiscard]] double alongEdges() const {
        double best = nowhere;
        for (TopExp_Explorer edges(face_, TopAbs_EDGE); edges.More(); edges.Next()) {
            const TopoDS_Edge& edge = TopoDS::Edge(edges.Current());
            const auto polygon = BRep_Tool::PolygonOnTriangulation(edge, triangulation_, location_);
            if (polygon && polygon->HasParameters() && !BRep_Tool::Degenerated(edge)) {
                best = std::max(best, alongEdge(edge, *polygon));
            }
        }
        return best;
    }

    /// Only a point above `known` is checked for lying inside the face.
    [[nodiscard]] double inside(double known) const {
        const GeomAbs_SurfaceType type = BRepAdaptor_Surface(face_, false).GetType();
        // A surface made of straight lines is highest somewhere on its boundary.
        if (type == GeomAbs_Plane || type == GeomAbs_Cylinder || type == GeomAbs_Cone ||
            type == GeomAbs_SurfaceOfExtrusion || !triangulation_->HasUVNodes()) {
            return known;
        }
        const BRepAdaptor_Surface surface(face_);
        std::optional<BRepTopAdaptor_FClass2d> outline;
        for (const int node : highestNodes()) {
            const glm::dvec2 peak = ascend(surface, triangulation_->UVNode(node));
            if (const double found = height(surface.Value(peak.x, peak.y));
                found > known + Precision::Confusion() / 100) {
                if (!outline) {
                    outline.emplace(face_, Precision::PConfusion());
                }
                known = outline->Perform({peak.x, peak.y}) == TopAbs_OUT ? known : found;
            }
        }
        return known;
    }

private:
    [[nodiscard]] double height(const gp_Pnt& point) const { return glm::dot(toGlm(point), up_); }
    [[nodiscard]] double nodeHeight(int node) const { return glm::dot(nodes_[node - 1], up_); }

    /// Narrows in between the neighbours of each node that is at least as high as they are.
    [[nodiscard]] double alongEdge(const TopoDS_Edge& edge, const Poly_PolygonOnTriangulation& polygon) const {
        double best = nowhere;
        std::optional<BRepAdaptor_Curve> curve;
        for (int index = 1; index <= polygon.NbNodes() && polygon.NbNodes() > 2; ++index) {
            const int before = std::max(index - 1, 1);
            const int after = std::min(index + 1, polygon.NbNodes());
            const double here = nodeHeight(polygon.Node(index));
            const auto [lower, higher] =
                std::minmax({nodeHeight(polygon.Node(before)), nodeHeight(polygon.Node(after))});
            if (here < floor_ || here < higher || here == lower) {
                continue;
            }
            if (!curve) {
                curve.emplace(edge);
            }
            double from = polygon.Parameter(before);
            double to = polygon.Parameter(after);
            constexpr int narrowings = 20;
            for (int round = 0; round < narrowings; ++round) {
                const double left = std::lerp(from, to, 0.49);
                const double right = std::lerp(from, to, 0.51);
                height(curve->Value(left)) < height(curve->Value(right)) ? from = left : to = right;
            }
            best = std::max(best, height(curve->Value((from + to) / 2)));
        }
        return best;
    }

    /// Several, because one may be at a pole or on the wrong side of a seam.
    [[nodiscard]] std::vector<int> highestNodes() const {
        constexpr std::size_t most = 6;
        std::vector<int> found;
        for (int node = 1; node <= std::ssize(nodes_); ++node) {
            if (nodeHeight(node) >= floor_) {
                found.push_back(node);
            }
        }
        std::ranges::sort(found, std::greater(), [&](int node) { return nodeHeight(node); });
        found.resize(std::min(found.size(), most));
        return found;
    }

    /// A compass search, which needs no derivatives and so passes through singular points.
    [[nodiscard]] glm::dvec2 ascend(const BRepAdaptor_Surface& surface, const gp_Pnt2d& start) const {
        const glm::dvec2 low(surface.FirstUParameter(), surface.FirstVParameter());
        const glm::dvec2 high(surface.LastUParameter(), surface.LastVParameter());
        glm::dvec2 at(start.X(), start.Y());
        double best = height(surface.Value(at.x, at.y));
        constexpr int rounds = 200;
        double stride = 1.0 / 16;
        for (int round = 0; round < rounds && stride > 1e-7; ++round) {
            const glm::dvec2 from = at;
            for (const glm::dvec2 way : {glm::dvec2(1, 0), glm::dvec2(-1, 0), glm::dvec2(0, 1), glm::dvec2(0, -1)}) {
                const glm::dvec2 next = glm::clamp(at + stride * way * (high - low), low, high);
                if (const double found = height(surface.Value(next.x, next.y)); found > best) {
                    best = found;
                    at = next;
                }
            }
            stride /= at == from ? 2 : 1;
        }
        return at;
    }

    const TopoDS_Face& face_;
    const std::vector<glm::dvec3>& nodes_;
    glm::dvec3 up_;
    /// Nodes below this are too low to be near the highest point.
    double floor_;
    TopLoc_Location location_;
    Handle(Poly_Triangulation) triangulation_;
};

double highest(const std::vector<glm::dvec3>& points, const glm::dvec3& up) {
    double best = nowhere;
    for (const glm::dvec3& point : points) {
        best = std::max(best, glm::dot(point, up));
    }
    return best;
}

} // namespace

ExactBounds::ExactBounds(const TopoDS_Shape& shape, double deflection) : deflection_(deflection) {
    for (const TopoDS_Shape& face : shapesIn(shape, TopAbs_FACE)) {
        TopLoc_Location location;
        if (const auto triangulation = BRep_Tool::Triangulation(TopoDS::Face(face), location)) {
            Patch& patch = patches_.emplace_back(Patch{TopoDS::Face(face)});
            for (int node = 1; node <= triangulation->NbNodes(); ++node) {
                patch.nodes.push_back(toGlm(triangulation->Node(node).Transformed(location.Transformation())));
            }
        }
    }
}

double ExactBounds::reach(const glm::dvec3& direction) const {
    std::vector<double> tops;
    double best = nowhere;
    for (const Patch& patch : patches_) {
        best = std::max(best, tops.emplace_back(highest(patch.nodes, direction)));
    }
    // The mesher keeps to its deflection only roughly.
    const double floor = best - 4 * deflection_;
    for (std::size_t index = 0; index < patches_.size(); ++index) {
        if (tops[index] >= floor) {
            const Climb climb(patches_[index].face, patches_[index].nodes, direction, floor);
            best = climb.inside(std::max(best, climb.alongEdges()));
        }
    }
    return best;
}

Box ExactBounds::after(const glm::dmat3& linear) const {
    Box box;
    for (int axis = 0; axis < 3; ++axis) {
        const glm::dvec3 row = glm::transpose(linear)[axis];
        const double scale = glm::length(row);
        box.min[axis] = -scale * reach(-row / scale);
        box.max[axis] = scale * reach(row / scale);
    }
    return box;
}

} // namespace partscope::cad
