#include "io/import/cad/exact_face.h"

#include "io/import/cad/occt.h"

#include <BRepAdaptor_Surface.hxx>
#include <BRepGProp.hxx>
#include <BRep_Tool.hxx>
#include <GProp_GProps.hxx>
#include <GeomAdaptor_SurfaceOfLinearExtrusion.hxx>
#include <GeomAdaptor_SurfaceOfRevolution.hxx>
#include <GeomLib_IsPlanarSurface.hxx>
#include <gp_Cone.hxx>
#include <gp_Cylinder.hxx>
#include <gp_Pln.hxx>
#include <gp_Sphere.hxx>
#include <gp_Torus.hxx>

namespace partscope::cad {
namespace {

/// A point of the face's surface, and the outward normal there at any length.
struct Sample {
    glm::dvec3 point;
    glm::dvec3 outward;
};

Sample sampleOf(const BRepAdaptor_Surface& surface) {
    // Off the middle, where a symmetric surface might be singular.
    constexpr double share = 0.43;
    gp_Pnt point;
    gp_Vec alongU;
    gp_Vec alongV;
    surface.D1(std::lerp(surface.FirstUParameter(), surface.LastUParameter(), share),
               std::lerp(surface.FirstVParameter(), surface.LastVParameter(), share), point, alongU, alongV);
    const glm::dvec3 normal = toGlm(alongU.Crossed(alongV));
    return {toGlm(point), surface.Face().Orientation() == TopAbs_REVERSED ? -normal : normal};
}

CadFace plane(const gp_Pln& exact, const Sample& sample) {
    const glm::dvec3 normal = toGlm(exact.Axis().Direction());
    const glm::dvec3 point = sample.point - normal * glm::dot(sample.point - toGlm(exact.Location()), normal);
    return {.kind = CadFace::Kind::Plane,
            .point = point,
            .direction = glm::dot(normal, sample.outward) < 0 ? -normal : normal};
}

CadFace elementary(const Adaptor3d_Surface& surface, const Sample& sample) {
    switch (surface.GetType()) {
    case GeomAbs_Plane:
        return plane(surface.Plane(), sample);
    case GeomAbs_Cylinder: {
        const gp_Cylinder exact = surface.Cylinder();
        return {CadFace::Kind::Cylinder, false, toGlm(exact.Location()), toGlm(exact.Axis().Direction()),
                exact.Radius()};
    }
    case GeomAbs_Cone: {
        const gp_Cone exact = surface.Cone();
        const glm::dvec3 apex = toGlm(exact.Apex());
        const glm::dvec3 axis = toGlm(exact.Axis().Direction());
        return {.kind = CadFace::Kind::Cone,
                .point = apex,
                .direction = glm::dot(sample.point - apex, axis) < 0 ? -axis : axis,
                .halfAngle = std::abs(exact.SemiAngle())};
    }
    case GeomAbs_Sphere: {
        const gp_Sphere exact = surface.Sphere();
        return {CadFace::Kind::Sphere, false, toGlm(exact.Location()), toGlm(exact.Position().Direction()),
                exact.Radius()};
    }
    case GeomAbs_Torus: {
        const gp_Torus exact = surface.Torus();
        return {.kind = CadFace::Kind::Torus,
                .point = toGlm(exact.Location()),
                .direction = toGlm(exact.Axis().Direction()),
                .radius = exact.MajorRadius(),
                .tubeRadius = exact.MinorRadius()};
    }
    default:
        return {};
    }
}

/// IGES writes cylinders and the like as swept curves, and planes as splines.
CadFace recognised(const BRepAdaptor_Surface& surface, const Sample& sample) {
    CadFace face = elementary(surface, sample);
    if (surface.GetType() == GeomAbs_SurfaceOfRevolution) {
        face = elementary(GeomAdaptor_SurfaceOfRevolution(surface.BasisCurve(), surface.AxeOfRevolution()), sample);
    } else if (surface.GetType() == GeomAbs_SurfaceOfExtrusion) {
        face = elementary(GeomAdaptor_SurfaceOfLinearExtrusion(surface.BasisCurve(), surface.Direction()), sample);
    } else if (face.kind == CadFace::Kind::Freeform) {
        if (const GeomLib_IsPlanarSurface flat(BRep_Tool::Surface(surface.Face())); flat.IsPlanar()) {
            face = plane(flat.Plan(), sample);
        }
    }
    return face;
}

bool isConcave(const CadFace& face, const Sample& sample) {
    if (face.kind == CadFace::Kind::Plane || face.kind == CadFace::Kind::Freeform) {
        return false;
    }
    const glm::dvec3 offset = sample.point - face.point;
    const glm::dvec3 fromAxis = offset - face.direction * glm::dot(offset, face.direction);
    const glm::dvec3 fromCore = face.kind == CadFace::Kind::Sphere  ? offset
                                : face.kind == CadFace::Kind::Torus ? offset - face.radius * glm::normalize(fromAxis)
                                                                    : fromAxis;
    return glm::dot(fromCore, sample.outward) < 0;
}

} // namespace

CadFace describeFace(const TopoDS_Face& face) {
    const BRepAdaptor_Surface surface(face);
    const Sample sample = sampleOf(surface);
    CadFace exact = recognised(surface, sample);
    exact.concave = isConcave(exact, sample);
    GProp_GProps properties;
    BRepGProp::SurfaceProperties(face, properties, integrationTolerance);
    exact.area = std::abs(properties.Mass());
    return exact;
}

} // namespace partscope::cad
