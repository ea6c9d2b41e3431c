#include "tests/io/import/import_fixture.h"

namespace partscope::importing {
namespace {

QByteArray x3d(const QByteArray& unit) {
    return R"(<?xml version="1.0"?><X3D profile="Interchange" version="3.3"><head><unit name="u" )" + unit +
           R"(/></head><Scene><Shape><Box size="10 20 30"/></Shape></Scene></X3D>)";
}

using X3dImport = ImportTest;

TEST_F(X3dImport, TheDeclaredUnitOfLengthCounts) {
    const Model model = import(x3d(R"(category="length" conversionFactor="0.0254")"), "x3d");
    EXPECT_EQ(model.unit, "in");
    EXPECT_TRUE(near(totalsOf(model).bounds.size(), {254, 508, 762}));
}

TEST_F(X3dImport, AnglesInDegreesAreRefused) {
    EXPECT_THAT(refusal(x3d(R"(category="angle" conversionFactor="0.0174533")"), "x3d"), HasSubstr("radians"));
}

} // namespace
} // namespace partscope::importing
