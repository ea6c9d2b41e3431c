#pragma once

#include "geometry/box.h"

#include <TopoDS_Face.hxx>

#include <vector>

namespace partscope::cad {

/// Finds tight boxes of a tessellated shape's exact surfaces. The triangles tell where the farthest point lies, and
/// only there is the surface searched. Open CASCADE's own search is slower, and overshoots on trimmed faces.
class ExactBounds {
public:
    ExactBounds() = default;
    /// `deflection` is how far the triangles may lie from the surfaces.
    ExactBounds(const TopoDS_Shape& shape, double deflection);

    /// The box of the shape after `linear`.
    [[nodiscard]] Box after(const glm::dmat3& linear) const;

private:
    /// The greatest dot product of a point of the shape with the unit vector `direction`.
    [[nodiscard]] double reach(const glm::dvec3& direction) const;

    struct Patch {
        TopoDS_Face face;
        std::vector<glm::dvec3> nodes;
    };

    std::vector<Patch> patches_;
    double deflection_ = 0;
};

} // namespace partscope::cad
