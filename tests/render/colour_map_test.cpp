#include "camera/views.h"
#include "render/render_image.h"
#include "scene/edits.h"
#include "tests/support/shapes.h"

#include <gtest/gtest.h>

namespace partscope::test {
namespace {

constexpr ViewSize squareView{200, 200};
constexpr Colour pureRed{255, 0, 0};
constexpr Colour pureGreen{0, 255, 0};
constexpr Colour pureBlue{0, 0, 255};

Picture seenFrom(const std::shared_ptr<const Scene>& scene, const glm::dvec3& side) {
    const Camera camera{.orientation = orientationFrom(side, Axis::Z), .projection = Projection::Orthographic};
    return {.scene = scene,
            .camera = fitted(camera, squareView, scene->bounds()),
            .background = Qt::transparent,
            .caps = std::make_shared<std::vector<PartCap>>(capsOf(*scene))};
}

/// For each point, the first letter of the colour that it is drawn in, "=" for grey, or "." for none.
std::string coloursAt(const Picture& picture, const std::vector<glm::dvec3>& points) {
    const QImage image = Studio().imageOf(picture, {200, 200});
    std::string letters;
    for (const glm::dvec3& point : points) {
        const Pixel at = project(picture.camera, squareView, point);
        const QColor colour = image.pixelColor(static_cast<int>(at.x), static_cast<int>(at.y));
        const char hue = "rgb"[(colour.hue() + 60) / 120 % 3];
        const char opaque = colour.saturation() < 90 ? '=' : hue;
        letters += colour.alpha() < 128 ? '.' : opaque;
    }
    return letters;
}

TEST(Sections, AreCappedInEachPartsColourAndLeaveHolesOpen) {
    Mesh gappy = painted(torusMesh(20, 5, 40), pureRed);
    gappy.triangles.erase(gappy.triangles.begin(), gappy.triangles.begin() + 4);
    const Library library = libraryOf(modelOf({gappy, painted(boxMesh({-4, -4, -9}, {4, 4, 9}), pureGreen)}));
    Document document = withModel({}, "/model");
    document.sections = {{{0, 0, 0.3}, {0, 0, 1}}, {{0, 10, 0}, {0, 1, 0}}};
    const auto scene = std::make_shared<Scene>(document, library);
    Picture picture = seenFrom(scene, {0, 0, 1});
    const std::vector<glm::dvec3> points{{20, 0, 0}, {0, -20, 0}, {0, 0, 0}, {10, 0, 0}, {0, 20, 0}};
    EXPECT_EQ(coloursAt(picture, points), "rrg..");
    picture.caps = nullptr;
    EXPECT_EQ(coloursAt(picture, {{0, 0, 0}}), ".");
}

TEST(ColourMaps, ShowEachValueInItsBandAndAMissingOneInGrey) {
    const auto scene = sceneOf({boxMesh({0, 0, 0}, {100, 100, 1})});
    const Instance& plate = scene->instances().front();
    ScalarField map{fineMeshOf(*plate.body, 5000).mesh};
    for (const glm::vec3& position : map.mesh.positions) {
        const glm::dvec3 point = map.mesh.origin + glm::dvec3(position);
        map.values.push_back(point.y > 70 ? std::numeric_limits<float>::quiet_NaN() : static_cast<float>(point.x));
    }
    ScalarField cloud = map;
    cloud.mesh.triangles.clear();
    for (const ScalarField& each : {map, cloud}) {
        Picture picture = seenFrom(scene, {0, 0, 1});
        picture.colourMap = {std::make_shared<DrawnFields>(
                                 DrawnFields{{plate.part, drawnFieldOf(*plate.body, each, Purpose::Navigating)}}),
                             {},
                             {{30, 60}, {pureRed, pureGreen, pureBlue}}};
        EXPECT_EQ(coloursAt(picture, {{24, 50, 1}, {36, 50, 1}, {54, 50, 1}, {66, 50, 1}, {90, 60, 1}, {90, 85, 1}}),
                  "rggbb=");
    }
}

TEST(ColourMaps, ShowTheTrueAngleOfEachFacet) {
    // Twelve sides, whose normals lie 15°, 45° and 75° off the Y axis. Smoothed ones would be 0°, 30°, 60°.
    const auto scene = sceneOf({cylinderMesh(10, 20, 12)});
    Picture picture = seenFrom(scene, {0, -1, 0});
    picture.colourMap = {nullptr, Slope{{1, 0, 0}}, {{14.9, 45.1}, {pureRed, pureGreen, pureBlue}}};
    EXPECT_EQ(coloursAt(picture, {{-1, 0, 10}, {1, 0, 10}, {8, 0, 10}, {9.3, 0, 10}}), "rggb");
    picture.colourMap->slope->floor = 7;
    EXPECT_EQ(coloursAt(picture, {{6, 0, 10}, {8, 0, 10}}), "g=");
}

/// Lightness and the blue-to-yellow axis are what is left to eyes that confuse red and green.
TEST(ColourScales, NeighbouringBandsDifferWithoutRedAgainstGreen) {
    for (const ColourScale& scale :
         {thicknessScale(1, 4), thicknessScale(0.8, 70), overhangScale(45), draftScale(1), deviationScale(0.1, 2)}) {
        ASSERT_EQ(scale.colours.size(), scale.limits.size() + 1);
        EXPECT_TRUE(std::ranges::is_sorted(scale.limits));
        for (std::size_t i = 1; i < scale.colours.size(); ++i) {
            const auto seen = [](const Colour& colour) {
                return glm::dvec2(0.3 * colour.red + 0.7 * colour.green, colour.blue);
            };
            EXPECT_GT(glm::distance(seen(scale.colours[i]), seen(scale.colours[i - 1])), 20);
        }
    }
}

TEST(ColourScales, AFaceDrawnAtTheLimitMeetsIt) {
    EXPECT_EQ(thicknessScale(2, 9).colourOf(2.0F), thicknessScale(2, 9).colours[1]);
    EXPECT_EQ(overhangScale(45).colourOf(45), overhangScale(45).colours[1]);
    EXPECT_EQ(draftScale(1).colourOf(1), draftScale(1).colours[2]);
    EXPECT_EQ(draftScale(1).colourOf(-1), draftScale(1).colours[0]);
}

} // namespace
} // namespace partscope::test
