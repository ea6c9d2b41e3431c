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
#include <span>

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

/// Where a freeform surface is cut, for each of its parameters, into cells that the rule can take in one step.
using Cuts = std::array<std::vector<double>, 2>;

/// Of the line from `from` to `to` along one parameter, at the value `across` of the other: the moment, over the square
/// of `reach`, and then the area.
glm::dvec4 figuresAlong(const GeomAdaptor_Surface& surface, int parameter, double from, double to, double across,
                        const glm::dvec3& apex, double reach) {
    glm::dvec4 sum(0);
    integrate(from, to, 0, [&](double along, double weight) {
        gp_Pnt point;
        gp_Vec alongU;
        gp_Vec alongV;
        surface.D1(parameter == 0 ? along : across, parameter == 0 ? across : along, point, alongU, alongV);
        const glm::dvec3 area = toGlm(alongU.Crossed(alongV));
        const glm::dvec3 offset = (toGlm(point) - apex) / reach;
        sum += weight * glm::dvec4(offset * glm::dot(offset, area), glm::length(area));
    });
    return sum;
}

/// At the knots, and between them until halving changes nothing. None if it does not come to that.
std::optional<Cuts> cutsOf(const TopoDS_Face& face, const glm::dvec3& apex) {
    constexpr double shortestShare = 1e-4;
    const BRepAdaptor_Surface bounded(face);
    const GeomAdaptor_Surface& surface = bounded.Surface();
    std::array knots{TColStd_Array1OfReal(1, surface.NbUIntervals(GeomAbs_CN) + 1),
                     TColStd_Array1OfReal(1, surface.NbVIntervals(GeomAbs_CN) + 1)};
    surface.UIntervals(knots[0], GeomAbs_CN);
    surface.VIntervals(knots[1], GeomAbs_CN);
    double reach = 0;
    for (const double share : {0.0, 0.3, 0.5, 1.0}) {
        const gp_Pnt point = surface.Value(std::lerp(knots[0].First(), knots[0].Last(), share),
                                           std::lerp(knots[1].First(), knots[1].Last(), share));
        reach = std::max(reach, glm::distance(toGlm(point), apex));
    }
    Cuts cuts;
    for (int parameter = 0; parameter < 2; ++parameter) {
        const TColStd_Array1OfReal& own = knots[parameter];
        const TColStd_Array1OfReal& other = knots[1 - parameter];
        std::vector<double> ends(std::make_reverse_iterator(&own.Last() + 1),
                                 std::make_reverse_iterator(&own.First() + 1));
        cuts[parameter] = {own.First()};
        while (!ends.empty()) {
            const double from = cuts[parameter].back();
            const double to = ends.back();
            const double middle = (from + to) / 2;
            double area = 0;
            double change = 0;
            for (int span = 1; span < other.Upper(); ++span) {
                for (const double share : {0.1, 0.5, 0.9}) {
                    const double across = std::lerp(other[span], other[span + 1], share);
                    const auto over = [&](double low, double high) {
                        return figuresAlong(surface, parameter, low, high, across, apex, reach);
                    };
                    const glm::dvec4 whole = over(from, to);
                    area += whole.w;
                    change += glm::length(over(from, middle) + over(middle, to) - whole);
                }
            }
            const double share = (to - from) / (own.Last() - own.First());
            if (change * share <= integrationTolerance * area) {
                cuts[parameter].push_back(to);
                ends.pop_back();
            } else if (share > shortestShare) {
                ends.push_back(middle);
            } else {
                return std::nullopt;
            }
        }
    }
    return cuts;
}

/// The cuts that lie between two values, in either order.
std::span<const double> cutsBetween(const std::vector<double>& cuts, double one, double other) {
    const auto first = std::ranges::upper_bound(cuts, std::min(one, other));
    return {first, std::upper_bound(first, cuts.end(), std::max(one, other))};
}

/// The curve's knots, and where it passes from one cell to the next.
std::vector<double> breaksOf(const Geom2dAdaptor_Curve& curve, const Cuts& cuts) {
    constexpr int samples = 8;
    TColStd_Array1OfReal knots(1, curve.NbIntervals(GeomAbs_CN) + 1);
    curve.Intervals(knots, GeomAbs_CN);
    std::vector<double> breaks(knots.begin(), knots.end());
    for (int step = 0; step < samples * (knots.Upper() - 1); ++step) {
        const auto placeOf = [&](int sample) {
            return std::lerp(knots[step / samples + 1], knots[step / samples + 2], 1.0 * sample / samples);
        };
        for (int parameter = 0; parameter < 2 && !cuts[parameter].empty(); ++parameter) {
            const auto valueAt = [&](double t) { return curve.Value(t).Coord(parameter + 1); };
            const glm::dvec2 range(placeOf(step % samples), placeOf(step % samples + 1));
            const glm::dvec2 values(valueAt(range.x), valueAt(range.y));
            for (const double cut : cutsBetween(cuts[parameter], values.x, values.y)) {
                glm::dvec2 bracket = range;
                for (int halving = 0; halving < 24; ++halving) {
                    const double middle = (bracket.x + bracket.y) / 2;
                    bracket[(valueAt(middle) < cut) == (values.x < cut) ? 0 : 1] = middle;
                }
                breaks.push_back(bracket.x);
            }
        }
    }
    std::ranges::sort(breaks);
    return breaks;
}

/// By Green's theorem: along the border, of the integral across the face up to there. Open CASCADE does the same, but
/// once for each figure, and searches for a step on each strip.
class FaceIntegrator {
public:
    FaceIntegrator(const TopoDS_Face& face, Cuts cuts, const glm::dvec3& apex)
        : face_(face), cuts_(std::move(cuts)), surface_(BRep_Tool::Surface(face)), apex_(apex) {
        const GeomAbs_SurfaceType type = surface_.GetType();
        isAngle_ = {type == GeomAbs_Plane || type > GeomAbs_Torus ? 0 : 1,
                    type == GeomAbs_Sphere || type == GeomAbs_Torus ? 1 : 0};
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
        const std::vector<double> knots = breaksOf(curve, cuts_);
        start_ = start_.value_or(curve.Value(knots.front()).Y());
        for (std::size_t span = 0; span + 1 < knots.size(); ++span) {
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
        const auto [low, high] = std::minmax({*start_, end.Y()});
        width = end.Y() < *start_ ? -width : width;
        const auto add = [&](double v, double weight) {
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
        };
        double from = low;
        for (const double cut : cutsBetween(cuts_[1], low, high)) {
            integrate(std::exchange(from, cut), cut, 0, add);
        }
        if (high > from) {
            integrate(from, high, (high - from) * isAngle_.y, add);
        }
    }

    const TopoDS_Face& face_;
    /// None on a plane, quadric or torus.
    Cuts cuts_;
    GeomAdaptor_Surface surface_;
    glm::dvec3 apex_;
    /// 1 for each of the surface's two parameters that is an angle.
    glm::dvec2 isAngle_{0};
    /// The v from which strips run.
    std::optional<double> start_;
    FaceIntegrals sums_;
};

FaceIntegrals adaptiveIntegralsOver(const TopoDS_Face& face, const glm::dvec3& apex) {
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
    std::optional<Cuts> cuts;
    if (face.NbChildren() > 0) {
        cuts = BRepAdaptor_Surface(face, false).GetType() <= GeomAbs_Torus ? Cuts() : cutsOf(face, apex);
    }
    const std::optional<FaceIntegrals> quick = cuts ? FaceIntegrator(face, *cuts, apex).integrals() : std::nullopt;
    const FaceIntegrals all = quick ? *quick : adaptiveIntegralsOver(face, apex);
    // A face within a solid bounds nothing.
    return face.Orientation() == TopAbs_FORWARD || face.Orientation() == TopAbs_REVERSED ? all
                                                                                         : FaceIntegrals{all.area};
}

} // namespace partscope::cad
