#include "io/import/cad/face_integrals.h"

#include "io/import/cad/occt.h"
#include <BRepAdaptor_Surface.hxx>
#include <BRepGProp.hxx>
#include <BRepGProp_Domain.hxx>
#include <BRepGProp_Face.hxx>
#include <BRepGProp_Vinert.hxx>
#include <BRep_Tool.hxx>
#include <GProp_GProps.hxx>
#include <Geom2dAdaptor_Curve.hxx>
#include <GeomAdaptor_Surface.hxx>
#include <TColStd_Array1OfReal.hxx>
#include <TopoDS.hxx>

namespace partscope::cad {

namespace {

/// Places from -1 to 1, with their weights.
constexpr std::array<glm::dvec2, 6> gaussRule{{{-0.9324695142031521, 0.1713244923791704},
                                               {-0.6612093864662645, 0.3607615730481386},
                                               {-0.2386191860831969, 0.4679139345726910},
                                               {0.2386191860831969, 0.4679139345726910},
                                               {0.6612093864662645, 0.3607615730481386},
                                               {0.9324695142031521, 0.1713244923791704}}};
/// In radians: over this, the rule has twelve digits of the waves that a quadric or torus gives.
constexpr double widestStep = 0.55;

/// Calls `add(place, weight)`.
template <typename Add>
void integrate(double from, double to, double radians, const Add& add) {
    const int steps = static_cast<int>(std::clamp(std::ceil(radians / widestStep), 1.0, 1000.0));
    const double half = (to - from) / steps / 2;
    for (int step = 0; step < steps; ++step) {
        for (const glm::dvec2& node : gaussRule) {
            add(from + (2 * step + 1 + node.x) * half, node.y * half);
        }
    }
}

/// By Green's theorem: along the border, of the integral across the face up to there. Open CASCADE does the same, but
/// once for each figure, and searches for a step that is known here.
class ElementaryFace {
public:
    ElementaryFace(const TopoDS_Face& face, const glm::dvec3& apex)
        : face_(face), surface_(BRep_Tool::Surface(face)), apex_(apex) {
        const GeomAbs_SurfaceType type = surface_.GetType();
        isAngle_ = {type == GeomAbs_Plane ? 0 : 1, type == GeomAbs_Sphere || type == GeomAbs_Torus ? 1 : 0};
    }

    /// None if an edge has no curve on the face.
    std::optional<FaceIntegrals> integrals() {
        for (TopExp_Explorer edges(face_, TopAbs_EDGE); edges.More(); edges.Next()) {
            const TopoDS_Edge& edge = TopoDS::Edge(edges.Current());
            double first = 0;
            double last = 0;
            const Handle(Geom2d_Curve) curve = BRep_Tool::CurveOnSurface(edge, face_, first, last);
            if (curve.IsNull()) {
                return std::nullopt;
            }
            if (edge.Orientation() == TopAbs_FORWARD || edge.Orientation() == TopAbs_REVERSED) {
                addBorder({curve, first, last}, edge.Orientation() == TopAbs_FORWARD ? 1 : -1);
            }
        }
        sums_.area = std::abs(sums_.area);
        return sums_;
    }

private:
    void addBorder(const Geom2dAdaptor_Curve& curve, double sense) {
        TColStd_Array1OfReal knots(1, curve.NbIntervals(GeomAbs_CN) + 1);
        curve.Intervals(knots, GeomAbs_CN);
        start_ = start_.value_or(curve.Value(knots.First()).Y());
        for (int span = 1; span < knots.Upper(); ++span) {
            const gp_Vec2d chord(curve.Value(knots[span]), curve.Value(knots[span + 1]));
            double radians = std::abs(chord.X()) * isAngle_.x + std::abs(chord.Y()) * isAngle_.y;
            if (curve.GetType() == GeomAbs_Circle || curve.GetType() == GeomAbs_Ellipse) {
                radians += knots[span + 1] - knots[span];
            } else if (curve.GetType() != GeomAbs_Line) {
                // A rational span may be a third of a circle.
                radians +=
                    curve.GetType() == GeomAbs_BSplineCurve && !curve.IsRational() ? widestStep / 2 : 6 * widestStep;
            }
            integrate(knots[span], knots[span + 1], radians, [&](double t, double weight) {
                gp_Pnt2d at;
                gp_Vec2d along;
                curve.D1(t, at, along);
                if (along.X() != 0) {
                    addStrip(at, -sense * weight * along.X());
                }
            });
        }
    }

    void addStrip(const gp_Pnt2d& end, double width) {
        integrate(*start_, end.Y(), std::abs(end.Y() - *start_) * isAngle_.y, [&](double v, double weight) {
            gp_Pnt point;
            gp_Vec alongU;
            gp_Vec alongV;
            surface_.D1(end.X(), v, point, alongU, alongV);
            const glm::dvec3 area = toGlm(alongU.Crossed(alongV));
            const glm::dvec3 offset = toGlm(point) - apex_;
            const double volume = width * weight * glm::dot(offset, area) / 3;
            sums_.area += width * weight * glm::length(area);
            sums_.volume += volume;
            sums_.moment += 0.75 * volume * offset;
        });
    }

    const TopoDS_Face& face_;
    GeomAdaptor_Surface surface_;
    glm::dvec3 apex_;
    /// 1 for each of the surface's two parameters that is an angle.
    glm::dvec2 isAngle_{0};
    /// The v from which strips run.
    std::optional<double> start_;
    FaceIntegrals sums_;
};

FaceIntegrals freeformIntegralsOver(const TopoDS_Face& face, const glm::dvec3& apex) {
    GProp_GProps properties;
    BRepGProp::SurfaceProperties(face, properties, integrationTolerance);
    BRepGProp_Face surface(face);
    BRepGProp_Domain outline(face);
    BRepGProp_Vinert cone;
    cone.SetLocation({apex.x, apex.y, apex.z});
    face.NbChildren() == 0 ? cone.Perform(surface, integrationTolerance)
                           : cone.Perform(surface, outline, integrationTolerance);
    return {std::abs(properties.Mass()), cone.Mass(), cone.Mass() * (toGlm(cone.CentreOfMass()) - apex)};
}

} // namespace

FaceIntegrals integralsOver(const TopoDS_Face& face, const glm::dvec3& apex) {
    const bool isElementary = face.NbChildren() > 0 && BRepAdaptor_Surface(face, false).GetType() <= GeomAbs_Torus;
    const std::optional<FaceIntegrals> quick = isElementary ? ElementaryFace(face, apex).integrals() : std::nullopt;
    const FaceIntegrals all = quick ? *quick : freeformIntegralsOver(face, apex);
    // A face within a solid bounds nothing.
    return face.Orientation() == TopAbs_FORWARD || face.Orientation() == TopAbs_REVERSED ? all
                                                                                         : FaceIntegrals{all.area};
}

} // namespace partscope::cad
