#pragma once

#include "geometry/box.h"

#include <cstdint>
#include <string>
#include <vector>

namespace partscope {

/// The exact surface of a face. A field that does not apply to the kind is zero.
struct CadFace {
    enum class Kind : std::uint32_t { Plane, Cylinder, Cone, Sphere, Torus, Freeform };

    Kind kind = Kind::Freeform;
    /// Whether the material lies outside a curved surface, as around a hole.
    bool concave = false;
    /// A point of the plane or axis; the centre of a sphere or torus; the apex of a cone.
    glm::dvec3 point{0};
    /// The outward normal of a plane; the axis otherwise, for a cone the way that it widens.
    glm::dvec3 direction{0};
    double radius = 0;
    double tubeRadius = 0;
    /// Between a cone's axis and its surface, in radians.
    double halfAngle = 0;
    double area = 0;
    /// The face's stretch of `Mesh::triangles`.
    std::uint32_t firstTriangle = 0;
    std::uint32_t triangleCount = 0;
    /// Its number in a STEP file, by which annotations name it.
    int entity = 0;
};

/// The exact curve of an edge. A field that does not apply to the kind is zero.
struct CadEdge {
    enum class Kind : std::uint32_t { Line, Circle, Ellipse, Freeform };

    Kind kind = Kind::Freeform;
    /// A seam only closes a round surface, on itself or between its halves, and is not drawn.
    bool seam = false;
    glm::dvec3 start{0};
    glm::dvec3 end{0};
    glm::dvec3 centre{0};
    /// Along a line; the normal about which a circle or ellipse runs anticlockwise.
    glm::dvec3 direction{0};
    double radius = 0;
    double minorRadius = 0;
    double length = 0;
    /// The edge's polyline: a stretch of `CadShape::edgePoints`.
    std::uint32_t firstPoint = 0;
    std::uint32_t pointCount = 0;
    /// Whether its two faces meet without a corner, as at a fillet.
    bool tangent = false;
};

struct CadSolid {
    double area = 0;
    double volume = 0;
    glm::dvec3 centroid{0};
};

/// What a CAD file says exactly about one part. Doubles are in the part's own frame, without `Mesh::origin` taken off.
struct CadShape {
    std::vector<CadFace> faces;
    std::vector<CadEdge> edges;
    /// Relative to `Mesh::origin`, like the mesh's positions.
    std::vector<glm::vec3> edgePoints;
    std::vector<CadSolid> solids;
    /// Whether every face belongs to a closed solid, so that the solids' volumes are the part's.
    bool closed = false;
    /// The tight box of the exact surfaces.
    Box bounds;
    /// The whole shape in Open CASCADE's binary BRep form: the exact definition of freeform faces and edges.
    std::string brep;
};

} // namespace partscope
