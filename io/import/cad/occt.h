#pragma once

#include "geometry/parallel.h"

#include <Adaptor3d_Surface.hxx>
#include <Message_ProgressScope.hxx>
#include <NCollection_IndexedMap.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_ShapeMapHasher.hxx>
#include <TopoDS_Builder.hxx>
#include <TopoDS_Compound.hxx>
#include <gp_Pnt.hxx>
#include <gp_Trsf.hxx>
#include <gp_Vec.hxx>
#include <gp_XY.hxx>

#include <glm/glm.hpp>

#include <algorithm>
#include <numeric>
#include <vector>

// Small bridges between Open CASCADE's types and ours.
namespace partscope::cad {

using NumberedShapes = NCollection_IndexedMap<TopoDS_Shape, TopTools_ShapeMapHasher>;

/// Relative. Given none, Open CASCADE integrates with a fixed rule that is too coarse for splines.
inline constexpr double integrationTolerance = 1e-9;

inline glm::dvec3 toGlm(const gp_XYZ& xyz) {
    return {xyz.X(), xyz.Y(), xyz.Z()};
}

/// A point, vector or direction.
template <typename Triple>
glm::dvec3 toGlm(const Triple& triple) {
    return toGlm(triple.XYZ());
}

inline glm::dmat4 toMatrix(const gp_Trsf& transform) {
    glm::dmat4 matrix(1);
    for (int column = 0; column < 4; ++column) {
        for (int row = 0; row < 3; ++row) {
            matrix[column][row] = transform.Value(row + 1, column + 1);
        }
    }
    return matrix;
}

/// Each shape of this type in `shape` once, in the order of `TopExp::MapShapes`.
inline std::vector<TopoDS_Shape> shapesIn(const TopoDS_Shape& shape, TopAbs_ShapeEnum type) {
    NumberedShapes found;
    TopExp::MapShapes(shape, type, found);
    std::vector<TopoDS_Shape> shapes;
    for (int number = 1; number <= found.Extent(); ++number) {
        shapes.push_back(found(number));
    }
    return shapes;
}

/// The shapes of this type in `shape` that belong to none of the type `owner`.
inline std::vector<TopoDS_Shape> looseShapesIn(const TopoDS_Shape& shape, TopAbs_ShapeEnum type,
                                               TopAbs_ShapeEnum owner) {
    std::vector<TopoDS_Shape> shapes;
    for (TopExp_Explorer found(shape, type, owner); found.More(); found.Next()) {
        shapes.push_back(found.Current());
    }
    return shapes;
}

inline TopoDS_Compound compoundOf(const std::vector<TopoDS_Shape>& shapes) {
    const TopoDS_Builder builder;
    TopoDS_Compound compound;
    builder.MakeCompound(compound);
    for (const TopoDS_Shape& shape : shapes) {
        builder.Add(compound, shape);
    }
    return compound;
}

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

/// Calls `work(index, share)` on all cores for each of `weights`, with that much of `progress` as its share.
template <typename Work>
void forEachShare(const std::vector<double>& weights, const Message_ProgressRange& progress, const Work& work) {
    Message_ProgressScope scope(progress, nullptr, std::max(1.0, std::reduce(weights.begin(), weights.end())));
    std::vector<Message_ProgressRange> shares(weights.size());
    std::ranges::transform(weights, shares.begin(), [&](double weight) { return scope.Next(weight); });
    forEachBlock(weights.size(), 1, {}, [&](std::size_t index, std::size_t) {
        work(index, shares[index]);
        shares[index].Close();
    });
}

/// Calls `work(index)` on all cores for `count` steps of equal weight.
template <typename Work>
void forEachStep(std::size_t count, const Message_ProgressRange& progress, const Work& work) {
    forEachShare(std::vector(count, 1.0), progress,
                 [&](std::size_t index, const Message_ProgressRange&) { work(index); });
}

} // namespace partscope::cad
