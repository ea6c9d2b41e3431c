#pragma once

#include <TopoDS_Face.hxx>
#include <glm/glm.hpp>

namespace partscope::cad {

struct FaceIntegrals {
    double area = 0;
    /// Of the cone from an apex to the face: negative if the face looks towards it.
    double volume = 0;
    /// That volume times the way from the apex to its centroid.
    glm::dvec3 moment{0};
};

/// To about nine digits.
FaceIntegrals integralsOver(const TopoDS_Face& face, const glm::dvec3& apex);

} // namespace partscope::cad
