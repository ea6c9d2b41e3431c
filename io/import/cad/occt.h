#pragma once

#include <NCollection_IndexedMap.hxx>
#include <TopExp.hxx>
#include <TopExp_Explorer.hxx>
#include <TopTools_ShapeMapHasher.hxx>
#include <TopoDS_Builder.hxx>
#include <TopoDS_Compound.hxx>
#include <gp_Pnt.hxx>
#include <gp_Trsf.hxx>

#include <glm/glm.hpp>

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

} // namespace partscope::cad
