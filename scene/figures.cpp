#include "scene/figures.h"

#include "geometry/extent.h"

#include <numbers>

namespace partscope {
namespace {

/// Adds the points of an arc that reach furthest along each world axis.
void addExtremes(const CadEdge& arc, const glm::dmat4& transform, Box& box) {
    const glm::dvec3 first = arc.start - arc.centre;
    const glm::dvec3 second = glm::cross(arc.direction, first);
    const glm::dvec3 u = transform * glm::dvec4(first, 0);
    const glm::dvec3 v = transform * glm::dvec4(second, 0);
    const glm::dvec3 centre = transform * glm::dvec4(arc.centre, 1);
    for (int axis = 0; axis < 3; ++axis) {
        for (int halfTurns = 0; halfTurns < 3; ++halfTurns) {
            const double angle = std::atan2(v[axis], u[axis]) + halfTurns * std::numbers::pi;
            if (angle >= 0 && angle * arc.radius <= arc.length) {
                box.add(centre + std::cos(angle) * u + std::sin(angle) * v);
            }
        }
    }
}

Box tightBounds(const Instance& instance) {
    if (instance.boundsAreTight) {
        return instance.bounds;
    }
    const Mesh& mesh = instance.body->mesh;
    Box box = boundsOf(mesh, instance.transform);
    if (mesh.cad) {
        for (const CadEdge& edge : mesh.cad->edges) {
            if (edge.kind == CadEdge::Kind::Circle) {
                addExtremes(edge, instance.transform, box);
            }
        }
    }
    return box;
}

/// A shape of planes, cylinders and cones reaches furthest at its edges.
bool isBoundedByLinesAndArcs(const CadShape& shape) {
    using Face = CadFace::Kind;
    using Edge = CadEdge::Kind;
    return std::ranges::all_of(shape.faces,
                               [](const CadFace& face) {
                                   return face.kind == Face::Plane || face.kind == Face::Cylinder ||
                                          face.kind == Face::Cone;
                               }) &&
           std::ranges::all_of(
               shape.edges, [](const CadEdge& edge) { return edge.kind == Edge::Line || edge.kind == Edge::Circle; });
}

void addSurface(const Instance& instance, Figures& figures) {
    const Body& body = *instance.body;
    const glm::dmat3 linear(instance.transform);
    const auto scale = uniformScale(linear);
    figures.triangles += body.mesh.triangles.size();
    figures.area = figures.area.value_or(0) + (scale ? body.area * *scale * *scale : areaOf(body.mesh, linear));
    if (const auto& cad = body.mesh.cad) {
        figures.solids += cad->solids.size();
        figures.areaIsApproximate |= !scale;
        figures.boundsAreApproximate |= !instance.boundsAreTight && !isBoundedByLinesAndArcs(*cad);
    }
}

} // namespace

Figures figuresOf(std::span<const Instance* const> instances, const Progress& progress) {
    Figures figures{.parts = instances.size()};
    double volume = 0;
    for (const Instance* instance : instances) {
        progress.throwIfCancelled();
        const Body& body = *instance->body;
        figures.bounds.add(tightBounds(*instance));
        if (body.mesh.isCloud()) {
            figures.points += body.mesh.positions.size();
        } else {
            addSurface(*instance, figures);
        }
        if (body.solidity.volume) {
            volume += *body.solidity.volume * std::abs(glm::determinant(glm::dmat3(instance->transform)));
        } else if (figures.defect == Defect::None) {
            figures.defect = body.solidity.defect;
            if (body.solidity.defectAt) {
                figures.defectAt = instance->transform * glm::dvec4(*body.solidity.defectAt, 1);
            }
        }
    }
    if (figures.defect == Defect::None && !instances.empty()) {
        figures.volume = volume;
    }
    return figures;
}

Box tightBounds(std::span<const Instance* const> instances) {
    Box box;
    for (const Instance* instance : instances) {
        box.add(tightBounds(*instance));
    }
    return box;
}

} // namespace partscope
