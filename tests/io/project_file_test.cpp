#include "camera/views.h"
#include "io/project_file.h"
#include "metrology/plan/plan_edits.h"
#include "scene/edits.h"
#include "tests/io/problems.h"
#include "tests/support/shapes.h"

#include <gmock/gmock.h>

#include <QTemporaryDir>

#include <csignal>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace partscope::test {
namespace {

template <typename Value>
using Meanings = std::vector<std::pair<const char*, Value>>;

/// Each of these stands for what users have stored, and so is never changed.
QByteArray savedProject(int version) {
    return contentOf(QString(PARTSCOPE_SOURCE_DIR "/tests/io/version-%1.partscope").arg(version));
}

class ProjectFile : public testing::Test {
protected:
    QTemporaryDir folder;
    QString path = folder.filePath("job/plan.partscope");
    QByteArray versionOne = savedProject(1);
    QByteArray versionTwo = savedProject(2);
    QByteArray versionThree = savedProject(3);

    Diagnostic refusal(const QByteArray& content) {
        writeFile(path, content);
        Diagnostic problem = problemOf([&] { readProject(path); }).value_or(Diagnostic("opened", ""));
        EXPECT_EQ(problem.file, path.toStdString());
        return problem;
    }

    /// Of the saved project that has the `good` text, the newer one first.
    Diagnostic refusal(const char* good, const char* bad) {
        return refusal(QByteArray(versionTwo.contains(good) ? versionTwo : versionOne).replace(good, bad));
    }
};

TEST_F(ProjectFile, VersionOneOpensWhole) {
    writeFile(path, versionOne);
    const Project project = readProject(path);
    const Document expected{
        {{3,
          folder.filePath("parts/frame.stl"),
          Unit::Inch,
          {{"/frame/bolt#2", {{1, 2, 3}, {0, 90, 0}, {-1, 1, 1}}}},
          {"/lid"},
          {"/frame/bolt"}}},
        {{"Underside",
          {{0, 0, -80}, {0, 1, 0, 0}, 80, 45, Projection::Orthographic, Axis::Y, DepthRange{1, 500}},
          {{3, {""}}},
          "PNG"}}};
    EXPECT_EQ(project.document, expected);
    EXPECT_EQ(project.camera, (Camera{.eye = {0, 0, 250}, .distance = 200}));
}

TEST_F(ProjectFile, EveryNumberAndNameComesBackExactly) {
    Random random(6);
    writeFile(path, {});
    for (int round = 0; round < 30; ++round) {
        const Camera camera =
            lookingAt({.fieldOfView = random.between(1, 120)}, random.within(5e6), random.within(1), {0, 0, 1});
        const Document document{{{1,
                                  folder.filePath("job/零件 \"1\".stl"),
                                  Unit::Foot,
                                  {{"", {random.within(1e3), random.within(180), random.within(9)}}},
                                  {"/a", "/b"}}},
                                {{"<b>\\\n=1+1", camera, {{1, {"/b"}}}, QByteArray("\0\xff", 2)}}};
        writeProject({document, camera}, path);
        EXPECT_EQ(readProject(path).document, document);
        EXPECT_EQ(readProject(path).camera, camera);
    }
}

TEST_F(ProjectFile, VersionTwoOpensWhole) {
    writeFile(path, versionTwo);
    const Document document = readProject(path).document;
    const Plane level{{0, 0, 5}, {0, 0, 1}};
    const Anchor bore{FeatureKind::Circle,
                      Anchor::Takes::Whole,
                      {25, 20, 5},
                      {20, 20, 5},
                      {0, 0, 1},
                      14,
                      level,
                      {},
                      10,
                      31.4,
                      {-1, 0, 0},
                      0.5,
                      40};
    const Anchor brushed{
        .kind = FeatureKind::Plane, .point = {1, 2, 3}, .centre = {1, 2, 3}, .brushed = {{{1, 2, 3}, 4}}};
    const Anchor spot{FeatureKind::Point, Anchor::Takes::Spot, {0, 0, 10}, {0, 0, 10}};
    const Anchor middle{FeatureKind::Line, Anchor::Takes::Middle, {7, 0, 0}, {7, 0, 0}};
    EXPECT_EQ(document.sections, QList<Plane>{level});
    EXPECT_EQ(document.models,
              (QList<ModelEntry>{{1, folder.filePath("job/plate.step")}, {2, folder.filePath("job/scan.ply")}}));
    const Viewpoint half{
        .name = "Half", .camera = {.eye = {0, 0, 250}, .distance = 200}, .sections = {{{0, 4, 0}, {0, -1, 0}}}};
    EXPECT_EQ(document.viewpoints, QList<Viewpoint>{half});
    EXPECT_EQ(document.density, 7.85);
    EXPECT_EQ(document.dimensions, (QList<Dimension>{{5, "", Quantity::Flatness, {{2, "", brushed}}, {}, {}, 0.05},
                                                     {6, "Deburr", Quantity::Note, {{1, "/plate", spot}}}}));
    const Plan plan{.nominal = 1,
                    .actual = 2,
                    .method = Plan::Method::Datums,
                    .references = {"A"},
                    .distanceLimit = 2,
                    .crop = Box{{0, 0, 0}, {60, 40, 10}},
                    .standard = Plan::Standard::Iso,
                    .features = {{"line1", {.places = {PartAnchor{1, "/plate", middle}}}},
                                 {"circle2", {.places = {PartAnchor{1, "/plate", bore}}}}},
                    .datums = {{"A", "line1"}},
                    .checks = {{1, "", Quantity::Deviation, {"all"}, {}, -0.25, 0.25},
                               {.id = 2,
                                .name = "Bore",
                                .quantity = Quantity::Diameter,
                                .features = {"circle2"},
                                .nominal = 10,
                                .lower = -0.1,
                                .upper = 0.2,
                                .labelOffset = {30, -12}}}};
    EXPECT_EQ(document.plan, plan);
}

TEST_F(ProjectFile, AnOldPositionKeepsTheFrameThatItWasTakenIn) {
    const QByteArray project = QByteArray(versionTwo).replace(R"("quantity": "diameter")", R"("quantity": "position")");
    writeFile(path, project);
    EXPECT_EQ(readProject(path).document.plan->checks.back().datums, std::vector{DatumReference{{"A"}}});
    writeFile(path, QByteArray(project).replace(R"("datums")", R"("bestFit")"));
    const Document migrated = readProject(path).document;
    EXPECT_TRUE(migrated.plan->checks.back().asAligned);
    writeProject({migrated}, path);
    EXPECT_EQ(readProject(path).document, migrated);
}

TEST_F(ProjectFile, VersionThreeOpensWhole) {
    writeFile(path, versionThree);
    const PartAnchor picked{1, "/plate", {FeatureKind::Cylinder, Anchor::Takes::Whole, {45, 20, 5}, {45, 20, 5}}};
    using Point = glm::dvec3;
    using enum Quantity;
    const Plan plan{
        1,
        2,
        Plan::Method::Datums,
        {"A", "B"},
        2,
        Box{{0, 0, 0}, {60, 40, 10}},
        {6, 40, 3, false, Point(0, 0, 1)},
        Plan::Standard::Iso,
        0.7,
        {{"base", {PlanFeature::Form::Targets, {Point(5, 5, 0), Point(55, 5, 0), Point(30, 35, 0)}}},
         {"holes", {PlanFeature::Form::At, {Point(25, 20, 5), picked}}},
         {"slot", {PlanFeature::Form::Between, {Point(10, 20, 8), Point(14, 20, 8)}}}},
        {{"A", "base"}, {"B", "holes"}, {"C", "slot"}},
        {{1, "Holes", Size, {"holes"}, 10, {}, {}, "H7", true},
         {.id = 2, .name = "Slot", .features = {"slot"}, .lower = 0, .upper = 0.1, .labelOffset = {30, -12}},
         {3, "Pattern", Position, {"holes"}, {}, {}, 0.4, "", false, Modifier::M, {{{"A"}}, {{"C"}, Modifier::L}}},
         {.id = 4,
          .name = "Within",
          .quantity = Position,
          .features = {"holes"},
          .upper = 0.1,
          .datums = {{{"A"}}},
          .below = 3,
          .projected = 20},
         {.id = 5, .name = "Axis", .quantity = Straightness, .features = {"holes"}, .upper = 0.02, .ofAxis = true},
         {.id = 6,
          .name = "Lines",
          .quantity = LineProfile,
          .features = {"all"},
          .upper = 0.4,
          .asAligned = true,
          .outside = 0.3,
          .direction = Point(1, 0, 0)},
         {.id = 7, .name = "Apart", .quantity = Distance, .features = {"holes", "slot"}, .datums = {{{"B", "C"}}}}}};
    EXPECT_EQ(readProject(path).document.plan, plan);
}

TEST_F(ProjectFile, WhatAPlanDoesNotKnowIsNamed) {
    for (const auto& [good, bad, named] : {std::tuple(R"("feature": "slot")", R"("feature": "slit")", "slit"),
                                           {"C(L)", "D(L)", "D(L)"},
                                           {R"("C": "slot")", R"("C": "groove")", "groove"},
                                           {"H7", "Q7", "Q7"},
                                           {R"("below": "Pattern")", R"("below": "Axis")", "Axis"},
                                           {R"("ofAxis": true)", R"("datums": ["A"])", "straightness"},
                                           {R"("lower": 0, "upper")", R"("tolerance")", "tolerance"},
                                           {"line_profile", "flatness", "feature"},
                                           {R"("neighbours": 40)", R"("neighbours": 0)", "neighbours"}}) {
        EXPECT_THAT(textOf(refusal(QByteArray(versionThree).replace(good, bad))).toStdString(),
                    testing::HasSubstr(named));
    }
}

TEST_F(ProjectFile, EveryVersionHasASavedProjectThatLosesNothingWhenSavedAgain) {
    for (int version = 1; version <= projectVersion; ++version) {
        ASSERT_TRUE(savedProject(version).contains("\"version\": " + QByteArray::number(version))) << version;
        writeFile(path, savedProject(version));
        const Project before = readProject(path);
        writeProject(before, path);
        EXPECT_EQ(readProject(path).document, before.document) << version;
        EXPECT_EQ(readProject(path).camera, before.camera) << version;
    }
}

/// A round trip would not notice an enumeration and its stored names slipping apart.
TEST_F(ProjectFile, EveryStoredNameKeepsItsMeaning) {
    const auto check = [&](const char* key, const char* saved, const auto& valueIn, const auto& meanings) {
        const auto entry = [&](const char* name) { return '"' + QByteArray(key) + "\": \"" + name + '"'; };
        const QByteArray& project = versionTwo.contains(entry(saved)) ? versionTwo : versionOne;
        for (const auto& [name, meaning] : meanings) {
            writeFile(path, QByteArray(project).replace(entry(saved), entry(name)));
            EXPECT_EQ(valueIn(readProject(path).document), meaning) << name;
        }
    };
    check(
        "quantity", "note",
        [](const Document& document) {
            return document.dimensions.size() > 1 ? document.dimensions[1].quantity
                                                  : document.plan->checks.back().quantity;
        },
        Meanings<Quantity>{{"x", Quantity::X},
                           {"y", Quantity::Y},
                           {"z", Quantity::Z},
                           {"length", Quantity::Length},
                           {"diameter", Quantity::Diameter},
                           {"radius", Quantity::Radius},
                           {"area", Quantity::Area},
                           {"distance", Quantity::Distance},
                           {"distanceX", Quantity::DistanceX},
                           {"distanceY", Quantity::DistanceY},
                           {"distanceZ", Quantity::DistanceZ},
                           {"angle", Quantity::Angle},
                           {"flatness", Quantity::Flatness},
                           {"roundness", Quantity::Roundness},
                           {"cylindricity", Quantity::Cylindricity},
                           {"parallelism", Quantity::Parallelism},
                           {"perpendicularity", Quantity::Perpendicularity},
                           {"position", Quantity::Position},
                           {"profile", Quantity::Profile},
                           {"deviation", Quantity::Deviation},
                           {"note", Quantity::Note}});
    check(
        "kind", "circle",
        [](const Document& document) {
            return std::get<PartAnchor>(document.plan->features.at(document.plan->checks[1].features[0]).places[0])
                .anchor.kind;
        },
        Meanings<FeatureKind>{{"point", FeatureKind::Point},
                              {"line", FeatureKind::Line},
                              {"circle", FeatureKind::Circle},
                              {"plane", FeatureKind::Plane},
                              {"cylinder", FeatureKind::Cylinder},
                              {"cone", FeatureKind::Cone},
                              {"sphere", FeatureKind::Sphere},
                              {"surface", FeatureKind::Surface}});
    check(
        "method", "datums", [](const Document& document) { return document.plan.value().method; },
        Meanings<Plan::Method>{{"asPlaced", Plan::Method::AsPlaced},
                               {"bestFit", Plan::Method::BestFit},
                               {"selectedFaces", Plan::Method::SelectedFaces},
                               {"datums", Plan::Method::Datums}});
    check(
        "up", "z", [](const Document& document) { return document.viewpoints[0].camera.upAxis; },
        Meanings<Axis>{{"x", Axis::X}, {"y", Axis::Y}, {"z", Axis::Z}});
    check(
        "unit", "in", [](const Document& document) { return millimetresPer(document.models[0].assumedUnit); },
        Meanings<double>{{"um", 0.001}, {"mm", 1}, {"cm", 10}, {"m", 1000}, {"in", 25.4}, {"ft", 304.8}});
}

TEST_F(ProjectFile, ARecoveryCopyNamesItsProject) {
    writeFile(path, QByteArray(versionOne).replace("\"models\"", R"("recoveredFrom": "/jobs/a.partscope", "models")"));
    writeProject(readProject(path), path);
    EXPECT_EQ(readProject(path).recoveredFrom, "/jobs/a.partscope");
}

TEST_F(ProjectFile, EveryInspectionComesBackExactly) {
    Random random(7);
    const auto size = [&] { return std::pow(10, random.between(-6, 6)); };
    const auto maybe = [&](auto value) { return random.below(2) == 0 ? std::optional(value) : std::nullopt; };
    const auto plane = [&] { return Plane{random.within(size()), glm::normalize(random.within(1))}; };
    const auto anchors = [&](int count) {
        std::vector<PartAnchor> list;
        while (std::ssize(list) < count) {
            list.push_back({1 + random.below(5),
                            "/零件 \"#2",
                            {static_cast<FeatureKind>(random.below(8)), static_cast<Anchor::Takes>(random.below(3)),
                             random.within(size()), random.within(size()), random.within(1), size(), maybe(plane()),
                             std::vector(random.below(3), Dab{random.within(size()), size()}), size(), size(),
                             random.within(1), random.between(0, 1), maybe(size())}});
        }
        return list;
    };
    writeFile(path, {});
    for (int round = 0; round < 20; ++round) {
        Document document{.models = {{1, folder.filePath("a.stl")}, {2, folder.filePath("b.stl")}},
                          .viewpoints = {{.name = "cut", .sections = {plane()}}},
                          .sections = QList<Plane>(random.below(mostSections + 1), plane()),
                          .density = maybe(size()),
                          .plan = maybe(Plan{1,
                                             2,
                                             static_cast<Plan::Method>(random.below(4)),
                                             {},
                                             maybe(size()),
                                             maybe(Box{-glm::dvec3(size()), glm::dvec3(size())})})};
        for (int quantity = 0; quantity <= static_cast<int>(Quantity::Note); ++quantity) {
            document.dimensions.append({quantity, "=1\n<b>", static_cast<Quantity>(quantity),
                                        anchors(1 + random.below(3)), maybe(-size()), maybe(-size()), maybe(size()),
                                        random.within(500)});
        }
        Dimension& note = document.dimensions.back();
        note.lower = note.upper = std::nullopt;
        if (document.plan) {
            setAlignment(*document.plan, document.plan->method, anchors(random.below(5)));
            document = withDimensionsAsChecks(document);
        }
        writeProject({document}, path);
        EXPECT_EQ(readProject(path).document, document);
    }
}

TEST_F(ProjectFile, AValueOutOfRangeIsNamedWithItsRule) {
    EXPECT_THAT(refusal("[0, -1, 0]", "[0, 0, 0]"), says("project_zero_normal", "viewpoints[0].sections[0].normal"));
    EXPECT_THAT(refusal("7.85", "-1"), says("project_negative", "density"));
    EXPECT_THAT(refusal(R"("id": 5)", R"("id": 4)"), says("project_repeated_id", "dimensions[1].id"));
    EXPECT_THAT(refusal(R"("id": 2)", R"("id": 1)"), says("project_repeated_id", "models[1].id"));
    EXPECT_THAT(refusal("[25, 20, 5]", "[25, 1e300, 5]"), says("project_too_large", "dimensions[0].anchors[0].point"));
    EXPECT_THAT(refusal("[1, 2, 3, 4]", "[1, 2, 3, -4]"),
                says("project_negative_radius", "dimensions[1].anchors[0].brushed[0]"));
    EXPECT_THAT(refusal("datums", "guess"),
                says("project_unknown_name", "comparison.method", "asPlaced, bestFit, selectedFaces, datums"));
    EXPECT_THAT(refusal(R"("in")", R"("furlong")"),
                says("project_unknown_name", "models[0].unit", "um, mm, cm, m, in, ft"));
    EXPECT_THAT(refusal("[-1, 1, 1]", "[0, 1, 1]"),
                says("project_bad_placement", "models[0].placements./frame/bolt#2"));
    EXPECT_THAT(refusal(R"("fieldOfView": 45)", R"("fieldOfView": 0)"),
                says("project_bad_camera", "viewpoints[0].camera", 1.0, 120.0));
    EXPECT_THAT(refusal(R"(["/frame/bolt"])", R"([""])"), says("project_model_removed", "models[0].removed"));
    EXPECT_THAT(refusal(R"({"3":)", R"({"three":)"), says("project_key_not_an_id", "viewpoints[0].hidden", "three"));
    EXPECT_THAT(
        refusal("flatness", "colour"),
        testing::Field(&Diagnostic::arguments, testing::Contains(Diagnostic::Argument("dimensions[1].quantity"))));
}

TEST_F(ProjectFile, AValueOfTheWrongTypeIsNamed) {
    EXPECT_THAT(refusal("0.2,", R"("0.2",)"), says("project_not_a_number", "dimensions[0].upper"));
    EXPECT_THAT(refusal(R"("distance": 80)", R"("distance": "far")"),
                says("project_not_a_number", "viewpoints[0].camera.distance"));
    EXPECT_THAT(refusal(R"({"min": [0, 0, 0], "max": [60, 40, 10]})", "5"),
                says("project_not_an_object", "comparison.crop"));
    EXPECT_THAT(refusal(R"(["/lid"])", R"("/lid")"), says("project_not_a_list", "models[0].hidden"));
    EXPECT_THAT(refusal("[30, -12]", "[30]"), says("project_list_length", "dimensions[0].labelOffset", 2.0));
    EXPECT_THAT(refusal(R"("Bore")", "7"), says("project_not_text", "dimensions[0].name"));
    EXPECT_THAT(refusal(R"("density")", R"("recoveredFrom")"), says("project_not_text", "recoveredFrom"));
    EXPECT_THAT(refusal(R"("actual": 2)", R"("actual": 1.5)"),
                says("project_not_an_id", "comparison.actual", 1.0, 999999999.0));
    EXPECT_THAT(refusal(R"("anchors")", R"("anchor")"), says("project_missing_key", "dimensions[0].anchors"));
    EXPECT_THAT(refusal("[]"), says("project_missing_key", "format"));
}

TEST_F(ProjectFile, FieldsThatContradictEachOtherAreRefused) {
    EXPECT_THAT(refusal(R"("actual": 2)", R"("actual": 9)"), says("project_no_such_model", "comparison.actual"));
    EXPECT_THAT(refusal(R"("nominal": 1,)", R"("nominal": 9,)"), says("project_no_such_model", "comparison.nominal"));
    EXPECT_THAT(refusal(R"("actual": 2)", R"("actual": 1)"), says("project_same_model", "comparison.actual"));
    EXPECT_THAT(refusal("-0.1", "0.3"), says("project_limits_crossed", "dimensions[0].lower"));
    EXPECT_THAT(refusal("[60, 40, 10]", "[60, -40, 10]"), says("project_box_inverted", "comparison.crop.min"));
    EXPECT_THAT(refusal(R"("flatness")", R"("note")"), says("project_limits_on_note", "dimensions[1]"));
    EXPECT_THAT(
        refusal(R"([{"model": 2, "part": "", "kind": "plane", "point": [1, 2, 3], "brushed": [[1, 2, 3, 4]]}])", "[]"),
        says("project_list_length", "dimensions[1].anchors", 1.0, 3.0));
}

TEST_F(ProjectFile, AMisspeltKeyIsNeverTakenForOneLeftOut) {
    EXPECT_THAT(refusal(R"("upper")", R"("Upper")"), says("project_key_case", "dimensions[0].Upper", "upper"));
    EXPECT_THAT(refusal(R"("quantity")", R"("QUANTITY")"),
                says("project_key_case", "dimensions[0].QUANTITY", "quantity"));
    EXPECT_THAT(refusal(R"("upper")", R"("uper")"), says("project_unknown_key", "dimensions[0].uper"));
    EXPECT_THAT(refusal(R"("lower")", R"("Upper": 9, "lower")"), says("project_unknown_key", "dimensions[0].Upper"));
}

TEST_F(ProjectFile, NoObjectTakesAnUnknownKey) {
    for (const QByteArray& project : {versionOne, versionTwo, versionThree}) {
        for (qsizetype at = project.indexOf('{'); at >= 0; at = project.indexOf('{', at + 1)) {
            const Diagnostic problem = refusal(QByteArray(project).insert(at + 1, R"("stray": 1, )"));
            EXPECT_THAT(textOf(problem).toStdString(), testing::HasSubstr("stray")) << at;
        }
    }
}

TEST_F(ProjectFile, ARepeatedKeyIsRefusedHoweverItIsSpelt) {
    EXPECT_THAT(refusal(R"("upper": 0.2,)", R"("upper": 0.2, "upper": 9,)"),
                says("project_repeated_key", "upper", 21.0));
    EXPECT_THAT(refusal(R"("upper": 0.2,)", R"("upper": 0.2, "\u0075pper": 9,)"),
                says("project_repeated_key", "upper", 21.0));
    EXPECT_THAT(refusal(R"("comparison")", R"("density": 1, "comparison")"),
                says("project_repeated_key", "density", 45.0));
}

TEST_F(ProjectFile, WhatTheWindowCanSaveOpensWhole) {
    const PartAnchor ofAModelThatIsGone{9, "/gone", {}};
    const Document document{
        .models = {{1, folder.filePath("a.stl")},
                   {2, folder.filePath("b.stl"), Unit::Inch, {{"/a", {{1, 0, 0}}}, {"/A", {{2, 0, 0}}}}}},
        .viewpoints = {{.name = R"(}"name": {\)", .hidden = {{9, {"/gone"}}}}},
        .dimensions = {{1, "no nominal", Quantity::Length, {ofAModelThatIsGone}, {}, -0.1, 0.1},
                       {2, "no width", Quantity::Length, {ofAModelThatIsGone}, 5, 0, 0},
                       {3, "one side", Quantity::Length, {ofAModelThatIsGone}, 5, 0.2}},
        .plan = Plan{2, 1, Plan::Method::Datums, {}, {}, Box{{0, 0, 0}, {5, 5, 0}}}};
    writeFile(path, {});
    writeProject({document}, path);
    EXPECT_EQ(readProject(path).document, document);
}

TEST_F(ProjectFile, MovesWithItsModels) {
    writeFile(path, {});
    writeProject({{{{1, folder.filePath("job/parts/a.stl")}}}}, path);
    ASSERT_TRUE(QDir(folder.path()).rename("job", "moved"));
    EXPECT_EQ(readProject(folder.filePath("moved/plan.partscope")).document.models[0].path,
              folder.filePath("moved/parts/a.stl"));
}

TEST_F(ProjectFile, OpensAfterAWindowsEditorHasSavedIt) {
    writeFile(path, "\xef\xbb\xbf" + QByteArray(versionOne).replace("\n", "\r\n"));
    EXPECT_EQ(readProject(path).document.viewpoints.size(), 1);
}

TEST_F(ProjectFile, ANewerVersionIsRefusedAndNeverOverwritten) {
    const QByteArray newer =
        QByteArray(versionOne).replace("\"version\": 1", "\"version\": " + QByteArray::number(projectVersion + 1));
    EXPECT_THAT(refusal(newer), says("project_too_new", projectVersion + 1.0, projectVersion + 0.0));
    EXPECT_THROW(writeProject({}, path), FileError);
    EXPECT_EQ(contentOf(path), newer);
}

TEST_F(ProjectFile, EveryTruncationIsRefused) {
    for (qsizetype size = 0; size < versionOne.trimmed().size(); size += 7) {
        EXPECT_EQ(refusal(versionOne.left(size)).code, "project_damaged") << size;
    }
}

TEST_F(ProjectFile, KilledAtAnyMomentOfASaveItIsTheOldOrTheNewOneWhole) {
    writeFile(path, versionTwo);
    const Project first = readProject(path);
    Project second = first;
    second.document.viewpoints.append({.name = "large", .thumbnail = QByteArray(300'000, 'x')});
    Random random(11);
    for (int round = 0; round < 100; ++round) {
        const pid_t saver = fork();
        ASSERT_GE(saver, 0);
        if (saver == 0) {
            for (int save = round;; ++save) {
                writeProject(save % 2 == 0 ? first : second, path);
            }
        }
        usleep(random.below(12'000));
        kill(saver, SIGKILL);
        waitpid(saver, nullptr, 0);
        const Document found = readProject(path).document;
        ASSERT_TRUE(found == first.document || found == second.document) << "round " << round;
    }
}

TEST_F(ProjectFile, AWriteThatRunsOutOfRoomLeavesTheOldFile) {
    writeFile(path, versionOne);
    const Project project = readProject(path);
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit small{100, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    const bool refused = testing::Value([&] { writeProject(project, path); }, testing::Throws<FileError>());
    setrlimit(RLIMIT_FSIZE, &before);
    EXPECT_TRUE(refused);
    EXPECT_EQ(contentOf(path), versionOne);
    EXPECT_EQ(QFileInfo(path).dir().entryList(QDir::Files).size(), 1);
}

} // namespace
} // namespace partscope::test
