#include "tests/io/import/import_fixture.h"

namespace partscope::importing {
namespace {

/// A 1 by 2 rectangle, placed twice: plainly, and with `properties`.
QByteArray fbx(const QByteArray& upAxis, const QByteArray& centimetres, const QByteArray& properties = "") {
    return R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {
    FBXHeaderVersion: 1003
    FBXVersion: 7400
}
GlobalSettings:  {
    Version: 1000
    Properties70:  {
        P: "UpAxis", "int", "Integer", "",)" +
           upAxis + R"(
        P: "UnitScaleFactor", "double", "Number", "",)" +
           centimetres + R"(
    }
}
Objects:  {
    Geometry: 1, "Geometry::", "Mesh" {
        Vertices: *12 {
            a: 0,0,0,1,0,0,1,2,0,0,2,0
        }
        PolygonVertexIndex: *4 {
            a: 0,1,2,-4
        }
    }
    Model: 2, "Model::plain", "Mesh" {
        Version: 232
    }
    Model: 3, "Model::moved", "Mesh" {
        Version: 232
        Properties70:  {
            )" +
           properties + R"(
        }
    }
}
Connections:  {
    C: "OO",2,0
    C: "OO",3,0
    C: "OO",1,2
    C: "OO",1,3
}
)";
}

using FbxImport = ImportTest;

TEST_F(FbxImport, KeepsTheDeclaredUnitAndTheFilesAxes) {
    const Model model = import(fbx("2", "2.54"), "fbx");
    EXPECT_EQ(model.unit, "in");
    EXPECT_EQ(model.up, Axis::Z);
    EXPECT_TRUE(near(totalsOf(model).bounds.max, {25.4, 50.8, 0}, 1e-9));
    EXPECT_EQ(model.meshes.size(), 1);
    EXPECT_EQ(totalsOf(model).parts, 2);
}

TEST_F(FbxImport, PivotsMoveAPartWithoutAddingNodes) {
    const Model model = import(fbx("1", "0.1", R"(P: "RotationPivot", "Vector3D", "Vector", "",5,0,0
            P: "Lcl Rotation", "Lcl Rotation", "", "A",0,0,180
            P: "GeometricTranslation", "Vector3D", "Vector", "",0,0,7)"),
                               "fbx");
    ASSERT_EQ(model.nodes.size(), 3);
    EXPECT_EQ(model.nodes[2].name, "moved");
    EXPECT_TRUE(near(totalsOf(model).bounds.max, {10, 2, 7}, 1e-5));
    EXPECT_TRUE(near(totalsOf(model).bounds.min, {0, -2, 0}, 1e-5));
}

TEST_F(FbxImport, TruncationIsNeverSilent) {
    expectNoSilentLoss(fbx("1", "1"), "fbx", 100);
}

} // namespace
} // namespace partscope::importing
