#include "tests/io/import/import_fixture.h"

namespace partscope::importing {
namespace {

/// A rectangle of 10 x 20 that starts at `x`.
QByteArray face(double x = 0) {
    return QString("0 3DFACE 10 %1 20 0 30 0 11 %2 21 0 31 0 12 %2 22 20 32 0 13 %1 23 20 33 0 ")
        .arg(x, 0, 'f')
        .arg(x + 10, 0, 'f')
        .toUtf8();
}

QByteArray block(const QByteArray& name, const QByteArray& entities) {
    return "0 BLOCK 2 " + name + " 10 0 20 0 30 0 " + entities + "0 ENDBLK ";
}

/// In millimetres. Spaces stand for line ends.
QByteArray dxf(const QByteArray& entities, const QByteArray& blocks = {}) {
    QByteArray text = "0 SECTION 2 HEADER 9 $INSUNITS 70 4 0 ENDSEC 0 SECTION 2 BLOCKS " + blocks +
                      "0 ENDSEC 0 SECTION 2 ENTITIES " + entities + "0 ENDSEC 0 EOF ";
    return text.replace(' ', '\n');
}

using DxfImport = ImportTest;

TEST_F(DxfImport, AShiftedBlockIsPlaced) {
    const Model model = import(dxf("0 INSERT 2 B 10 100 20 0 30 0 41 1.0 50 0.0 ", block("B", face())), "dxf");
    EXPECT_TRUE(near(totalsOf(model).bounds.max, {110, 20, 0}));
    EXPECT_EQ(warningsOf(model), "");
}

TEST_F(DxfImport, BlocksThatWouldBeMisplacedAreRefused) {
    const QByteArray blocks = block("B", face()) + block("A", "0 INSERT 2 B 10 50 ");
    for (const char* insert : {"B 50 90", "B 41 2", "B 70 3 44 50", "B 230 -1", "A"}) {
        EXPECT_THAT(refusal(dxf("0 INSERT 10 100 2 " + QByteArray(insert) + ' ', blocks), "dxf"), HasSubstr("Explode"))
            << insert;
    }
}

TEST_F(DxfImport, BlocksWithoutSurfacesOrWithoutUseDoNoHarm) {
    const QByteArray blocks = block("Label", "0 TEXT 1 a ") + block("Spare", "0 3DSOLID ");
    const Model model = import(dxf(face() + "0 INSERT 2 Label 50 90 ", blocks), "dxf");
    EXPECT_NEAR(totalsOf(model).area, 200, 1e-6);
    EXPECT_EQ(warningsOf(model), "");
}

TEST_F(DxfImport, SolidsThatCannotBeReadAreNamed) {
    EXPECT_THAT(warningsOf(import(dxf(face() + "0 3DSOLID 1 x 0 MESH 8 0 "), "dxf")), HasSubstr("3DSOLID, MESH"));
    EXPECT_THAT(refusal(dxf("0 3DSOLID 1 x "), "dxf"), HasSubstr("3DSOLID"));
}

TEST_F(DxfImport, RoundingFarFromZeroIsStatedOrRefused) {
    EXPECT_THAT(import(dxf(face(100'000.123)), "dxf").warnings, Contains(says("coordinates_rounded", "0.006 mm")));
    EXPECT_THAT(test::problemOf([&] { import(dxf(face(40'000'000.123)), "dxf"); }).value(),
                says("too_far_from_zero", "2.4 mm"));
}

} // namespace
} // namespace partscope::importing
