#include "tests/io/import/import_fixture.h"

#include <QRegularExpression>

#include <random>

namespace partscope::importing {
namespace {

/// What the sample has is in tools/sample_pmi.cpp.
class PmiImport : public ImportTest {
protected:
    static const Annotation& named(const Model& model, const std::string& name) {
        const auto found = std::ranges::find(model.pmi.annotations, name, &Annotation::name);
        if (found == model.pmi.annotations.end()) {
            throw std::runtime_error("no annotation " + name);
        }
        return *found;
    }

    static const CadFace& faceOf(const Model& model, const AnnotatedFace& face) {
        return model.meshes[model.nodes[face.node].mesh].cad->faces[face.face];
    }

    QByteArray step = contentOf(PARTSCOPE_SOURCE_DIR "/resources/samples/housing.step");
};

TEST_F(PmiImport, TolerancesComeWithTheirFacesDatumsAndCallouts) {
    const Model model = import(step, "step");
    EXPECT_EQ(warningsOf(model), "");
    const Annotation& position = named(model, "Hole pattern");
    EXPECT_EQ(position.quantity, Quantity::Position);
    EXPECT_EQ(position.upper, 0.2);
    EXPECT_EQ(position.modifiers, "M");
    EXPECT_TRUE(position.isRoundZone);
    EXPECT_THAT(position.datums, testing::ElementsAre("A", "B", "C"));
    ASSERT_EQ(position.faces.size(), 4U);
    for (const AnnotatedFace& face : position.faces) {
        EXPECT_NEAR(faceOf(model, face).radius, 4.5, 1e-9);
    }
    EXPECT_EQ(named(model, "Bore").nominal, 34);
    EXPECT_EQ(named(model, "Bore").lower, -0.05);
    EXPECT_EQ(model.pmi.callouts.size(), 10U);
    ASSERT_EQ(model.pmi.views.size(), 2U);
    EXPECT_TRUE(near(model.pmi.views[0].forward, {0, 1, 0}));
    EXPECT_TRUE(near(model.pmi.views[0].up, {0, 0, 1}));
    EXPECT_EQ(model.pmi.partNumber + model.pmi.revision, "PS-1042B");
}

TEST_F(PmiImport, EachMeasureHasItsOwnUnit) {
    const auto measure = QRegularExpression(R"(LENGTH_MEASURE\(0\.200\),(#\d+))").match(QString(step));
    step.replace(measure.captured().toUtf8(), "LENGTH_MEASURE(0.01),#90001");
    step.insert(step.lastIndexOf("ENDSEC;"),
                "#90001=(CONVERSION_BASED_UNIT('INCH',#90002) LENGTH_UNIT() NAMED_UNIT(*));\n"
                "#90002=LENGTH_MEASURE_WITH_UNIT(LENGTH_MEASURE(25.4)," +
                    measure.captured(1).toUtf8() + ");\n");
    EXPECT_NEAR(named(import(step, "step"), "Hole pattern").upper.value_or(0), 0.254, 1e-12);
}

TEST_F(PmiImport, AToleranceThatCannotBeReadIsKeptAndCounted) {
    const Model model = import(step.replace("LENGTH_MEASURE(0.080)", "$"), "step");
    EXPECT_EQ(named(model, "Bore squareness").caveat, Caveat::Unreadable);
    EXPECT_THAT(warningsOf(model), HasSubstr("nnotations"));
}

TEST_F(PmiImport, DamagedAnnotationsNeverCostTheGeometry) {
    const double volume = totalsOf(import(step, "step")).exactVolume;
    const qsizetype start = step.indexOf("#10001=");
    const QStringList lines = QString(step.sliced(start)).split('\n');
    std::mt19937 random(15);
    for (int round = 0; round < 12; ++round) {
        QStringList damaged = lines;
        for (QString& line : damaged) {
            const qsizetype at = line.indexOf(QRegularExpression(R"(#\d+)"), 1 + static_cast<int>(random() % 40));
            if (at > 0 && random() % 6 == 0) {
                const std::array<QString, 6> others{"$",
                                                    "()",
                                                    "1.E308",
                                                    "'x'",
                                                    line.section('=', 0, 0),
                                                    '#' + QString::number(10'001 + random() % 3000)};
                line.replace(at, QRegularExpression(R"(#\d+)").match(line, at).capturedLength(),
                             others[random() % others.size()]);
            }
        }
        EXPECT_NEAR(totalsOf(import(step.first(start) + damaged.join('\n').toUtf8(), "step")).exactVolume, volume, 1e-6)
            << round;
    }
}

} // namespace
} // namespace partscope::importing
