#include "analysis/clearance/clearance.h"
#include "tests/support/cad_shapes.h"

namespace partscope::test {
namespace {

using Contact = Clearance::Contact;

Body bodyOf(const Mesh& mesh) {
    return prepareBody(mesh, Purpose::Measuring);
}

/// `length` is the distance or the depth. Both orders must agree.
void expectContact(const Body& first, const Body& second, const Placement& placement, Contact contact,
                   std::optional<double> length = {}, double tolerance = 1e-5) {
    SCOPED_TRACE(testing::Message() << "at " << placement.translation.x << ", " << placement.translation.y << ", "
                                    << placement.translation.z << " expecting " << length.value_or(0));
    bool swapped = false;
    inRandomPlacements(3, [&](const glm::dmat4& pose, double scale) {
        const std::array parts{PlacedBody{&first, pose}, PlacedBody{&second, pose * matrixOf(placement, {})}};
        swapped = !swapped;
        const Clearance clearance = clearanceBetween({&parts[swapped], 1}, {&parts[!swapped], 1});
        EXPECT_EQ(clearance.contact, contact)
            << clearance.distance / scale << " " << clearance.depth.value_or(0) / scale;
        EXPECT_FALSE(clearance.approximate);
        if (length) {
            EXPECT_NEAR(clearance.depth.value_or(clearance.distance) / scale, *length, tolerance);
            EXPECT_NEAR(glm::distance(clearance.onFirst, clearance.onSecond) / scale, *length, 3 * tolerance);
        }
    });
}

TEST(Clearance, BoxesAreApartByFaceEdgeOrCorner) {
    const Body box = bodyOf(cube(0, 10));
    expectContact(box, box, {{12, 3, 4}}, Contact::Apart, 2);
    expectContact(box, box, {{13, 14, 22}}, Contact::Apart, 13);
    // An edge along X below an edge along Y.
    const Body ridge = bodyOf(cylinderMesh(2, 10, 4));
    expectContact(ridge, ridge, {{4.5, 5, 5}, {90, 0, 0}}, Contact::Apart, 0.5);
}

TEST(Clearance, FlushFacesTouchAndOverlappingOnesInterfere) {
    const Body box = bodyOf(cube(0, 10));
    expectContact(box, box, {{10, 0, 0}}, Contact::Touching, 0);
    expectContact(box, box, {{10, 3, 4}}, Contact::Touching, 0);
    expectContact(box, box, {{10, 10, 10}}, Contact::Touching, 0);
    expectContact(box, box, {{9, 0, 0}}, Contact::Interfering, 1);
    expectContact(box, box, {{9.99, 3, 4}}, Contact::Interfering, 0.01);
    expectContact(box, box, {}, Contact::Interfering);
}

TEST(Clearance, APartWithinMaterialInterferesAndOneInACavityDoesNot) {
    const Body small = bodyOf(cube(0, 1));
    expectContact(bodyOf(cube(0, 10)), small, {{2, 4, 4}}, Contact::Interfering, 3);
    expectContact(bodyOf(reversed(cube(0, 10))), small, {{2, 4, 4}}, Contact::Interfering, 3);
    expectContact(bodyOf(joined(cube(0, 10), reversed(cube(1, 9)))), small, {{2.5, 4, 4}}, Contact::Apart, 1.5);
}

TEST(Clearance, APartBesideABuriedShellIsStillInTheMaterial) {
    expectContact(bodyOf(joined(cube(0, 20), cube(8, 12))), bodyOf(cube(0, 1)), {{6, 9, 9}}, Contact::Interfering);
}

TEST(Clearance, TheCrossingsGoRoundABarThroughAPlate) {
    const Body plate = bodyOf(boxMesh({-50, -50, 0}, {50, 50, 0.2}));
    const Body bar = bodyOf(boxMesh({3, 11, -70}, {5, 14, 20}));
    const Clearance clearance = clearanceBetween(std::array{PlacedBody{&plate}}, std::array{PlacedBody{&bar}});
    EXPECT_EQ(clearance.contact, Contact::Interfering);
    double length = 0;
    for (const auto& [from, to] : clearance.crossings) {
        length += glm::distance(from, to);
    }
    EXPECT_NEAR(length, 20, 1e-3);
    EXPECT_NEAR(clearance.depth.value_or(0), 1, 1e-3);
}

TEST(Clearance, CadPinsAreMeasuredOnTheirExactSurfaces) {
    const Body bush = cadTube(5, 9, 8);
    for (const double height : {-3.0, 0.0, 7.0}) {
        expectContact(bush, cadTube(0, 5, 20, 41), {{0, 0, height}, {0, 0, 3}}, Contact::Touching, 0);
        expectContact(bush, cadTube(0, 4.99, 20, 41), {{0, 0, height}, {0, 0, 3}}, Contact::Apart, 0.01);
        expectContact(bush, cadTube(0, 5.002, 20, 41), {{0, 0, height}, {0, 0, 3}}, Contact::Interfering, 0.002);
    }
    expectContact(bush, cadTube(0, 4.99, 20), {{0.003, 0.004, -3}}, Contact::Apart, 0.005);
    expectContact(bush, cadTube(0, 4.99, 20), {{0.009, 0.012, -3}}, Contact::Interfering, 0.005);
}

TEST(Clearance, ABoltSeatedInItsHoleTouches) {
    const Body bolt = turnedCad({{0, -5}, {5, -5}, {5, 8}, {7, 8}, {7, 12}, {0, 12}}, 43);
    expectContact(cadTube(5, 9, 8), bolt, {}, Contact::Touching, 0);
    expectContact(cadTube(5, 9, 8), bolt, {{0, 0, -0.004}}, Contact::Interfering, 0.004);
}

TEST(Clearance, AFreeformNutFlushWithTheEndOfItsBoltOnlyTouches) {
    const auto withSplines = [](const Body& body) {
        Mesh mesh = body.mesh;
        for (CadFace& face : mesh.cad->faces) {
            face.kind = face.kind == CadFace::Kind::Cylinder ? CadFace::Kind::Freeform : face.kind;
        }
        return bodyOf(mesh);
    };
    const Body bolt = withSplines(cadTube(0, 5, 40, 48));
    const Body nut = withSplines(cadTube(5, 10, 3, 36));
    const std::array parts{PlacedBody{&bolt}, PlacedBody{&nut}};
    EXPECT_EQ(clearanceBetween({parts.data(), 1}, {&parts[1], 1}).contact, Contact::Touching);
    EXPECT_EQ(clearanceBetween({&parts[1], 1}, {&parts[1], 1}).contact, Contact::Interfering);
}

TEST(Clearance, CrossedCadRodsMeetBetweenTheirFacets) {
    const Body rod = cadTube(0, 5, 40, 37);
    const auto across = [](double gap) { return Placement{{-10 - gap, 17, 13}, {90, 0, 0}}; };
    expectContact(rod, rod, across(0.5), Contact::Apart, 0.5);
    expectContact(rod, rod, across(0), Contact::Touching, 0);
    expectContact(rod, rod, across(-0.005), Contact::Interfering, 0.005);
}

TEST(Clearance, OfGroupsIsThatOfTheirWorstPair) {
    const Body box = bodyOf(cube(0, 1));
    const Body cloud = prepareBody({.positions = {{4.5F, 0.5F, 1.25F}, {9, 9, 9}}}, Purpose::Measuring);
    std::vector<PlacedBody> row;
    std::vector<PlacedBody> above;
    for (int i = 0; i < 8; ++i) {
        row.push_back({&box, matrixOf({{2 * i, 0, 0}}, {})});
        above.push_back({&box, matrixOf({{2 * i, 0, 3 + std::abs(i - 5)}}, {})});
    }
    EXPECT_NEAR(clearanceBetween(row, above).distance, 2, 1e-9);
    above.push_back({&cloud});
    EXPECT_NEAR(clearanceBetween(row, above).distance, 0.25, 1e-9);
    above.push_back({&box, matrixOf({{14, 0, 0.9}}, {})});
    EXPECT_NEAR(clearanceBetween(row, above).depth.value_or(0), 0.1, 1e-5);
}

} // namespace
} // namespace partscope::test
