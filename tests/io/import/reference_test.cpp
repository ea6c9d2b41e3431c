#include "io/export_scene.h"
#include "io/import/cad/occt.h"
#include "io/read_model.h"
#include "scene/edits.h"
#include "scene/figures.h"
#include "tests/io/import/cad_files.h"
#include "tests/io/import/import_fixture.h"

#include <BRepBuilderAPI_MakeEdge.hxx>
#include <QRegularExpression>

namespace partscope::importing {
namespace {

class Reference : public ImportTest {
protected:
    Scene sceneOf(const QByteArray& content, const QString& format) {
        library = test::libraryOf(import(content, format));
        return {withModel({}, "/model"), library};
    }

    /// With the entity that `pattern` numbers marked invisible.
    static QByteArray hiding(QByteArray step, const QString& pattern) {
        const QByteArray id = QRegularExpression("(#\\d+) = " + pattern).match(QString(step)).captured(1).toUtf8();
        return step.insert(step.lastIndexOf("ENDSEC;"),
                           "#9000 = STYLED_ITEM('',()," + id + ");\n#9001 = INVISIBILITY((#9000));\n");
    }

    Library library;
    TopoDS_Shape sheet = cad::shapesIn(box(50, 50, 50, {-5, 0, 0}), TopAbs_FACE)[0];
};

TEST_F(Reference, ALooseFaceAndACurveAreShownButNotMeasuredUntilTakenIn) {
    const TopoDS_Shape curve = BRepBuilderAPI_MakeEdge(gp_Pnt(0, 0, 0), gp_Pnt(90, 0, 0)).Shape();
    const Assembly part(cad::compoundOf({box(1, 2, 3), sheet, curve}));
    for (const auto& [content, format] : {std::pair(part.step(), "step"), {part.iges(), "iges"}}) {
        const Scene scene = sceneOf(content, format);
        EXPECT_EQ(scene.visibleInstances().size(), 3U) << format;
        const Figures figures = figuresOf(scene.countedInstances());
        EXPECT_TRUE(near(figures.bounds.size(), {1, 2, 3}));
        EXPECT_NEAR(figures.volume.value_or(0), 6, 1e-9);
        EXPECT_THAT(exportScene(scene, {}, path("part.stl"), Axis::Z), Contains(says("reference_left_out", 2.0)));
        EXPECT_EQ(totalsOf(readModel(path("part.stl"))).triangles, 12);
        const Scene all(withReferenceTakenIn(scene, {{1, 0}}, true), library);
        EXPECT_TRUE(near(figuresOf(all.countedInstances()).bounds.size(), {95, 50, 50}));
    }
}

TEST_F(Reference, SurfacesAloneAndAHousingThatDoesNotCloseAreParts) {
    EXPECT_EQ(sceneOf(brepOf(sheet), "brep").countedInstances().size(), 1U);
    std::vector<TopoDS_Shape> shapes = cad::shapesIn(box(9, 9, 9), TopAbs_FACE);
    shapes.back() = box(1, 1, 1, {2, 2, 2});
    EXPECT_EQ(sceneOf(brepOf(cad::compoundOf(shapes)), "brep").countedInstances().size(), 2U);
}

TEST_F(Reference, AnInvisibleBodyIsHiddenAndStaysOutWhenShown) {
    Assembly two(box(7, 7, 7));
    two.place(two.addPart(box(1, 2, 3), "shown"));
    const Scene scene = sceneOf(hiding(two.step(), "MANIFOLD_SOLID_BREP"), "step");
    const PartRef hidden = scene.instances().at(0).part;
    EXPECT_FALSE(scene.isShown(hidden));
    EXPECT_TRUE(near(scene.bounds().size(), {1, 2, 3}));
    const Scene shown(withShown(scene, {hidden}), library);
    EXPECT_TRUE(near(shown.bounds().size(), {7, 7, 7}));
    EXPECT_NEAR(figuresOf(shown.countedInstances()).volume.value_or(0), 6, 1e-9);
    EXPECT_FALSE(Scene(asSeenFrom(shown.document(), viewpointOf(scene.document(), {})), library).isShown(hidden));
}

TEST_F(Reference, AFileThatHidesEverythingStillShowsIt) {
    EXPECT_EQ(sceneOf(hiding(Assembly(box(1, 2, 3)).step(), "MANIFOLD_SOLID_BREP"), "step").countedInstances().size(),
              1U);
}

TEST_F(Reference, BlankedSurfacesAreHidden) {
    Assembly both(box(1, 2, 3));
    both.place(both.addPart(sheet, "sheet"));
    QByteArrayList lines = both.iges().split('\n');
    // The last trimmed surface. Its status starts in column 65 of the first of its two lines.
    std::next(std::find_if(lines.rbegin(), lines.rend(), [](const QByteArray& line) {
        return line.startsWith("     144");
    }))->replace(64, 2, "01");
    const Scene scene = sceneOf(lines.join('\n'), "iges");
    EXPECT_EQ(scene.instances().size(), 2U);
    EXPECT_TRUE(near(scene.bounds().size(), {1, 2, 3}));
}

TEST_F(Reference, TessellatedBodiesTakeTheirPlacesUnitsAndColours) {
    Assembly two;
    const TDF_Label part = two.addPart(box(1, 1, 1), "wedge");
    two.place(part);
    two.place(part, shift(100, 0, 0));
    QString step = two.step("INCH");
    step.replace(QRegularExpression(R"(ADVANCED_BREP_SHAPE_REPRESENTATION\('',\((#\d+),#\d+)"),
                 "TESSELLATED_SHAPE_REPRESENTATION('',(\\1,#9003");
    step.insert(step.lastIndexOf("ENDSEC;"),
                "#9000=COORDINATES_LIST('',4,((0.,0.,0.),(1.,0.,0.),(0.,2.,0.),(0.,0.,3.)));\n"
                "#9001=COMPLEX_TRIANGULATED_FACE('',#9000,4,(),$,(4,3,2,1),((4,2,3,1)),());\n"
                "#9002=COMPLEX_TRIANGULATED_FACE('',#9000,4,(),$,(),(),((1,2,4,3)));\n"
                "#9003=TESSELLATED_SOLID('',(#9001,#9002),$); #9004=COLOUR_RGB('',1.,0.,0.); "
                "#9005=STYLED_ITEM('',(#9004),#9003);\n");
    const Scene scene = sceneOf(step.toUtf8(), "step");
    const Figures figures = figuresOf(scene.countedInstances());
    EXPECT_TRUE(near(figures.bounds.size(), {125.4, 50.8, 76.2}, 1e-4));
    EXPECT_NEAR(figures.volume.value_or(0), 2 * std::pow(25.4, 3), 0.1);
    EXPECT_EQ(scene.instances()[0].body->mesh.materials.at(0).colour, (Colour{255, 0, 0}));
}

} // namespace
} // namespace partscope::importing
