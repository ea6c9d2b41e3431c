#pragma once

#include "io/import/cad/occt.h"

#include <Adaptor3d_Surface.hxx>
#include <gp_Vec.hxx>
#include <gp_XY.hxx>

namespace partscope::cad {

struct SurfacePoint {
    glm::dvec3 point;
    /// Of unit length, or zero where the surface has no normal of its own, as at a pole or an apex.
    glm::dvec3 normal;
};

inline SurfacePoint pointOn(const Adaptor3d_Surface& surface, const gp_XY& uv) {
    gp_Pnt point;
    gp_Vec alongU;
    gp_Vec alongV;
    surface.D1(uv.X(), uv.Y(), point, alongU, alongV);
    const gp_Vec normal = alongU.Crossed(alongV);
    const bool regular = normal.Magnitude() > 1e-9 * (alongU.SquareMagnitude() + alongV.SquareMagnitude());
    return {toGlm(point), regular ? toGlm(normal) / normal.Magnitude() : glm::dvec3(0)};
}

} // namespace partscope::cad
