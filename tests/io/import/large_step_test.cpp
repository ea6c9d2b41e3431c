#include "analysis/health/health.h"
#include "io/read_model.h"
#include "tests/io/import/cad_files.h"
#include "tests/io/import/import_fixture.h"

#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRepPrimAPI_MakePrism.hxx>
#include <gp_Circ.hxx>
#include <gp_Pln.hxx>

#include <numbers>

namespace partscope::importing {
namespace {

using LargeStep = ImportTest;

/// 3 thick, with a hole in each square of 10.
TopoDS_Shape perforatedPlate(int rows, double radius) {
    BRepBuilderAPI_MakeFace face(BRepBuilderAPI_MakeFace(gp_Pln(), 0, 10 * rows, 0, 10 * rows).Face());
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < rows; ++column) {
            const gp_Circ rim(gp_Ax2(gp_Pnt(5 + 10 * column, 5 + 10 * row, 0), -gp::DZ()), radius);
            face.Add(BRepBuilderAPI_MakeWire(BRepBuilderAPI_MakeEdge(rim)));
        }
    }
    return BRepPrimAPI_MakePrism(face.Face(), gp_Vec(0, 0, 3));
}

TEST_F(LargeStep, APerforatedPlateIsExactAndItsTrianglesAreSound) {
    for (const auto& [rows, radius] : {std::pair(3, 2.5), {11, 2.5}, {11, 4.99}}) {
        const Model model = import(Assembly(perforatedPlate(rows, radius)).step(), "step");
        const double volume = rows * rows * (100 - std::numbers::pi * radius * radius) * 3;
        EXPECT_EQ(warningsOf(model), "");
        EXPECT_NEAR(totalsOf(model).exactVolume, volume, 1e-7 * volume);
        EXPECT_NEAR(totalsOf(model).volume, volume, 0.02 * volume);
        const Health health = healthOf(prepareBody(model.meshes.at(0), Purpose::Measuring));
        EXPECT_EQ(health.boundaryEdges.size() + health.flippedTriangles.size() + health.crossingTriangles.size(), 0U);
    }
}

TEST_F(LargeStep, PartsComeAsDraftsThatGrowAndChangeNothing) {
    constexpr int count = 200;
    Assembly assembly;
    for (int i = 0; i < count; ++i) {
        assembly.place(assembly.addPart(box(1, 1, 1 + i), QString::number(i)), shift(2 * i, 0, 0));
    }
    std::vector<std::size_t> parts;
    const Model model = readModel(write("many.step", assembly.step()), {}, [&](const Model& draft) {
        parts.push_back(totalsOf(draft).parts);
        EXPECT_EQ(totalsOf(draft).solids, 0U);
        EXPECT_EQ(draft.unit, "mm");
    });
    ASSERT_GE(parts.size(), 2U);
    EXPECT_LT(parts.front(), count / 2);
    EXPECT_EQ(parts.back(), count);
    EXPECT_NEAR(totalsOf(model).exactVolume, count * (count + 1) / 2.0, 1e-6);
}

} // namespace
} // namespace partscope::importing
