#include "camera/gestures.h"
#include "camera/views.h"
#include "render/cover.h"
#include "render/refiner.h"
#include "render/render_image.h"
#include "render/vulkan/gpu.h"
#include "scene/edits.h"
#include "tests/support/pixels.h"
#include "tests/support/shapes.h"

#include <gtest/gtest.h>

#include <set>

namespace partscope::test {
namespace {

constexpr QSize imageSize(200, 150);
constexpr ViewSize viewSize{200, 150};
constexpr Colour red{255, 0, 0};

class Pictures : public testing::Test {
protected:
    static Picture fittedPicture(const std::shared_ptr<const Scene>& scene, const glm::dvec3& side,
                                 Projection projection = Projection::Perspective) {
        const Camera camera{.orientation = orientationFrom(side, Axis::Z), .projection = projection};
        return {.scene = scene, .camera = fitted(camera, viewSize, scene->bounds()), .background = Qt::transparent};
    }

    QImage draw(const Picture& picture, const Quality& quality = {}) {
        return renderImage(renderer, picture, imageSize, quality);
    }

    static QColor colourAt(const QImage& image, const Picture& picture, const glm::dvec3& point) {
        const Pixel at = project(picture.camera, viewSize, point);
        return image.pixelColor(static_cast<int>(at.x), static_cast<int>(at.y));
    }

    static int covered(const QImage& image) {
        return countPixels(image, [&](int x, int y) { return qAlpha(image.pixel(x, y)) > 127; });
    }

    static int coveredInOneOnly(const QImage& a, const QImage& b) {
        return countPixels(
            a, [&](int x, int y) { return (qAlpha(a.pixel(x, y)) > 127) != (qAlpha(b.pixel(x, y)) > 127); });
    }

    HeadlessGpu headless;
    Renderer renderer{headless.gpu()};
};

TEST(Validation, TheLayerIsThereToCheckTheseTests) {
    const char* layer = "VK_LAYER_KHRONOS_validation";
    std::uint32_t count = 0;
    EXPECT_EQ(vkEnumerateInstanceExtensionProperties(layer, &count, nullptr), VK_SUCCESS);
    EXPECT_EQ(qgetenv("VK_INSTANCE_LAYERS"), layer);
}

TEST_F(Pictures, CoverJustThePixelsThatTheGeometryProjectsTo) {
    Random random(7);
    const std::array<std::pair<double, double>, 4> sizesAndOffsets{{{100, 0}, {0.01, 0}, {1e6, 0}, {1, 5e6}}};
    for (int round = 0; round < 8; ++round) {
        const auto [size, offset] = sizesAndOffsets[round % 4];
        Mesh mesh = boxMesh({0, 0, 0}, size * glm::dvec3(1, 0.6, 0.3));
        mesh.origin = glm::dvec3(offset);
        const auto scene = sceneOf({mesh});
        const Picture picture = fittedPicture(scene, random.within(1), static_cast<Projection>(round / 4));
        const QImage image = draw(picture);
        const int wrong = countPixels(image, [&](int x, int y) {
            int hits = 0;
            for (const Pixel corner : {Pixel{-0.1, -0.1}, {1.1, -0.1}, {-0.1, 1.1}, {1.1, 1.1}}) {
                hits += entryInto(scene->bounds(), rayThrough(picture.camera, viewSize, {x + corner.x, y + corner.y}))
                            ? 1
                            : 0;
            }
            const int alpha = qAlpha(image.pixel(x, y));
            return (hits == 4 && alpha < 255) || (hits == 0 && alpha > 127);
        });
        EXPECT_EQ(wrong, 0) << round;
        EXPECT_GT(covered(image), 2000);
    }
}

TEST_F(Pictures, ATextureLiesOnItsModelFromEverySide) {
    // Each face shows the whole texture: red and green above, blue and yellow below.
    auto texture = std::make_shared<Texture>(Texture{16, 16});
    const std::array<Colour, 4> quarters{{red, {0, 255, 0}, {0, 0, 255}, {255, 255, 0}}};
    for (int i = 0; i < 256; ++i) {
        texture->pixels.push_back(quarters[i / 128 * 2 + i % 16 / 8]);
    }
    Mesh cube{.materials = {{.texture = texture}}};
    std::vector<glm::dmat3> faces;
    for (std::uint32_t face = 0; face < 6; ++face) {
        faces.push_back(glm::mat3_cast(orientationFrom(sideOf(static_cast<StandardView>(face)), Axis::Z)));
        for (const glm::vec2 uv : {glm::vec2(0, 1), {1, 1}, {1, 0}, {0, 0}}) {
            cube.positions.emplace_back(glm::round(faces.back() * glm::dvec3(2 * uv.x - 1, 1 - 2 * uv.y, 1)));
            cube.uvs.push_back(uv);
        }
        cube.triangles.insert(cube.triangles.end(),
                              {{4 * face, 4 * face + 1, 4 * face + 2}, {4 * face, 4 * face + 2, 4 * face + 3}});
    }
    const auto scene = sceneOf({cube});
    int facesSeen = 0;
    for (const glm::dvec3& side : {glm::dvec3(0, -1, 0), {0, 1, 0}, {1, 0, 0}, {0, 0, 1}, {-1, -1, 0}}) {
        const Picture picture = fittedPicture(scene, side);
        const QImage image = draw(picture);
        for (const glm::dmat3& face : faces) {
            if (glm::dot(face[2], side) > 0.5) {
                ++facesSeen;
                EXPECT_EQ(hueOf(colourAt(image, picture, face * glm::dvec3(-0.5, 0.5, 1))), "r");
                EXPECT_EQ(hueOf(colourAt(image, picture, face * glm::dvec3(0.5, 0.5, 1))), "g");
                EXPECT_EQ(hueOf(colourAt(image, picture, face * glm::dvec3(-0.5, -0.5, 1))), "b");
                EXPECT_EQ(hueOf(colourAt(image, picture, face * glm::dvec3(0.5, -0.5, 1))), "rg");
            }
        }
    }
    EXPECT_EQ(facesSeen, 6);
}

TEST_F(Pictures, TheFacesOfABoxHaveThreeFlatTones) {
    const Picture picture = fittedPicture(sceneOf({boxMesh({-1, -1, -1}, {1, 1, 1})}), {1, -1, 1});
    const QImage image = draw(picture);
    const auto tone = [&](const glm::dvec3& point) { return colourAt(image, picture, point).lightness(); };
    EXPECT_EQ(tone({0, 0, 1}), tone({0.8, -0.8, 1}));
    EXPECT_GT(tone({0, 0, 1}), tone({0, -1, 0}) + 15);
    EXPECT_GT(tone({0, -1, 0}), tone({1, 0, 0}) + 15);
    EXPECT_GT(countPixels(image, [&](int x, int y) { return qAlpha(image.pixel(x, y)) % 255 != 0; }), 100)
        << "no antialiasing";
}

TEST_F(Pictures, AMirroredOrInsideOutPartIsLitLikeTheOriginal) {
    const Mesh box = boxMesh({-1, -2, -3}, {1, 2, 3});
    const Library library = libraryOf(modelOf({box}));
    const Scene plain(withModel({}, "/model"), library);
    const auto mirrored = std::make_shared<Scene>(withPlacement(plain, {{1, 0}}, {.scale = {-1, 1, 1}}), library);
    const QImage expected = draw(fittedPicture(sceneOf({box}), {1, -1, 1}));
    for (const auto& scene : {std::shared_ptr<const Scene>(mirrored), sceneOf({reversed(box)})}) {
        const QImage image = draw(fittedPicture(scene, {1, -1, 1}));
        EXPECT_LT(countPixels(image,
                              [&](int x, int y) {
                                  return std::abs(qGray(image.pixel(x, y)) - qGray(expected.pixel(x, y))) > 3;
                              }),
                  10);
    }
}

TEST_F(Pictures, NearerPartsHideFartherOnesUnlessTheyAreTranslucent) {
    const Mesh behind = painted(boxMesh({-1, 5, -1}, {1, 6, 1}), red);
    const auto middle = [&](std::uint8_t alpha) {
        const auto scene = sceneOf({painted(boxMesh({-2, 0, -2}, {2, 1, 2}), {0, 0, 255, alpha}), behind});
        return hueOf(draw(fittedPicture(scene, {0, -1, 0})).pixelColor(100, 75));
    };
    EXPECT_EQ(middle(255), "b");
    EXPECT_EQ(middle(75), "rb");
}

TEST_F(Pictures, VertexColoursAndTheHighlightShow) {
    Mesh coloured = boxMesh({0, 0, 0}, {1, 1, 1});
    coloured.colours.assign(8, {0, 255, 0});
    Picture picture = fittedPicture(sceneOf({coloured, boxMesh({2, 0, 0}, {3, 1, 1})}), {0, -1, 0});
    picture.highlighted = {false, true};
    const QImage image = draw(picture);
    EXPECT_EQ(hueOf(colourAt(image, picture, {0.5, 0, 0.5})), "g");
    EXPECT_EQ(hueOf(colourAt(image, picture, {2.5, 0, 0.5})), "rg");
}

TEST_F(Pictures, EdgesShowWhereTheyAreNotHiddenAndAWireframeIsHollow) {
    Picture picture = fittedPicture(sceneOf({boxMesh({-1, -1, -1}, {1, 1, 1})}), {1, -2, 0.7});
    const QImage shaded = draw(picture);
    picture.style = DrawStyle::ShadedWithEdges;
    const QImage edged = draw(picture);
    const auto darkening = [&](const glm::dvec3& point) {
        return colourAt(shaded, picture, point).lightness() - colourAt(edged, picture, point).lightness();
    };
    EXPECT_GT(darkening({1, -1, 0}), 25);
    EXPECT_EQ(darkening({-1, 1, 0}), 0);
    EXPECT_EQ(darkening({0, -1, 0}), 0);
    picture.style = DrawStyle::Wireframe;
    const QImage wire = draw(picture);
    EXPECT_GT(colourAt(wire, picture, {-1, 1, 0}).alpha(), 0);
    EXPECT_LT(covered(wire), covered(shaded) / 3);
}

TEST_F(Pictures, TheInsideOfAClosedPartIsSeenFromWithin) {
    Picture picture = fittedPicture(sceneOf({boxMesh({-1, -1, -1}, {1, 1, 1})}), {0, -1, 0});
    picture.camera = lookingAt({}, {0, 0, 0}, {0.3, 1, 0}, {0, 0, 1});
    EXPECT_EQ(covered(draw(picture)), 200 * 150);
}

TEST_F(Pictures, TheGroundShowsTheAxesWhereTheyLie) {
    Picture picture = fittedPicture(sceneOf({boxMesh({10, 10, 0}, {50, 50, 5})}), {0.2, -0.3, 1});
    picture.camera = zoomed(picture.camera, {30, 30, 0}, 0.5);
    picture.ground = true;
    const QImage image = draw(picture);
    EXPECT_EQ(hueOf(colourAt(image, picture, {25, 0, 0})), "r");
    EXPECT_EQ(hueOf(colourAt(image, picture, {0, 25, 0})), "g");
}

TEST_F(Pictures, ACloudWithoutNormalsShowsItsShape) {
    const Mesh cloud{.positions = torusMesh(40, 20, 400).positions};
    const Picture picture = fittedPicture(sceneOf({cloud}), {0, 0, 1});
    const QImage image = draw(picture);
    EXPECT_EQ(colourAt(image, picture, {0, 0, 0}).alpha(), 0);
    EXPECT_GT(colourAt(image, picture, {40, 0, 20}).lightness(),
              colourAt(image, picture, {24, 0, 12}).lightness() + 15);
}

TEST_F(Pictures, ACloudWithNoSurfaceGetsItsDepthFromEyeDomeLighting) {
    Mesh fog;
    Random random(8);
    for (int i = 0; i < 20'000; ++i) {
        fog.positions.emplace_back(random.within(10));
    }
    const QImage image = draw(fittedPicture(sceneOf({fog}), {0, 0, 1}));
    const auto between = [&](int darkest, int lightest) {
        return countPixels(image, [&](int x, int y) {
            return qAlpha(image.pixel(x, y)) == 255 && qGray(image.pixel(x, y)) >= darkest &&
                   qGray(image.pixel(x, y)) <= lightest;
        });
    };
    EXPECT_GT(between(0, 120), 500);
    EXPECT_GT(between(160, 255), 500);
}

TEST(Cover, CountsOnlyWhatLiesInFrontAndIsOpaque) {
    const std::vector<Footprint> footprints{{{2, 2}, 4, 3},          {{2, 2}, 20, 1}, {{2, 2}, 20, 2},
                                            {{50, 2}, 20, 1, false}, {{50, 2}, 4, 3}, {{14, 2}, 12, 4}};
    EXPECT_EQ(layersInFront(footprints, {200, 200}), (std::vector<float>{2, 0, 0, 0, 0, 0}));
}

TEST(Cover, APartAtNoFinitePlaceCoversNothing) {
    const std::vector<Footprint> footprints{{{2, 2}, 4, 3}, {{NAN, NAN}, 4, INFINITY}};
    EXPECT_EQ(layersInFront(footprints, {200, 200}), (std::vector<float>{0, 0}));
}

TEST_F(Pictures, AQuickFrameKeepsToItsBudgetAndLooksLikeTheModel) {
    const Mesh ring = torusMesh(40, 15, 400, 0.1);
    for (const Mesh& mesh : {ring, Mesh{.positions = ring.positions}}) {
        const Picture picture = fittedPicture(sceneOf({mesh}), {1, -1, 1});
        EXPECT_LE(planDrawing(picture, imageSize, {20'000}).cost, 20'000);
        const QImage full = draw(picture);
        EXPECT_LT(coveredInOneOnly(draw(picture, {20'000}), full), covered(full) / 16);
    }
}

TEST_F(Pictures, PartsOutOfViewCostNothingAndTinyOnesDoNotVanish) {
    Model lattice{.nodes = {{}}, .meshes = {torusMesh(3, 1, 16)}};
    for (int i = 0; i < 900; ++i) {
        lattice.nodes.push_back({.parent = 0, .mesh = 0});
        lattice.nodes.back().transform[3] = glm::dvec4(i % 30 * 16, i - i % 30, 0, 1);
    }
    Picture picture = fittedPicture(std::make_shared<Scene>(withModel({}, "/model"), libraryOf(lattice)), {0, 0, 1});
    const DetailChoice quick = chooseDetail(picture, imageSize, {3000});
    std::set<std::uint32_t> drawn;
    for (const ChosenCluster& chosen : quick.clusters) {
        drawn.insert(chosen.instance);
    }
    EXPECT_EQ(drawn.size() +
                  std::ranges::count_if(quick.instances, [](const SeenInstance& seen) { return seen.dotSize > 0; }),
              900U);
    EXPECT_GT(covered(draw(picture, {3000})), 800);
    EXPECT_LT(planDrawing(picture, imageSize, {}).draws.size(), 30U) << "instances are drawn together";

    picture.camera = fitted(picture.camera, viewSize, Box{{-4, -4, -1}, {4, 4, 1}});
    EXPECT_EQ(chooseDetail(picture, imageSize, {}).instances.size(), 1U);
}

TEST_F(Pictures, RefiningEndsInTheFullDrawingEvenAfterAnInterruption) {
    const auto scene = sceneOf({torusMesh(40, 15, 600, 0.1)});
    Picture picture = fittedPicture(scene, {1, -1, 1});
    picture.background = Qt::white;
    Refiner refiner(renderer);
    const auto slice = [&] {
        if (refiner.needsPlan(true)) {
            refiner.plan();
        }
        ASSERT_TRUE(refiner.sendSlice());
        ASSERT_EQ(renderer.wait(), VK_SUCCESS);
        refiner.sliceDone();
    };
    refiner.change(fittedPicture(scene, {0, 0, 1}), imageSize);
    slice();
    slice();
    refiner.change(picture, imageSize);
    while (!refiner.isSettled() && !HasFailure()) {
        slice();
    }
    EXPECT_FALSE(refiner.needsPlan(true) || refiner.sendSlice());
    EXPECT_EQ(renderer.read(*refiner.shown()).convertToFormat(QImage::Format_RGB32), draw(picture));
}

TEST(FrameBudget, SettlesAtWhatTheDeviceDrawsInAFrame) {
    for (const double trianglesASecond : {4e6, 3e9}) {
        FrameBudget budget(40'000);
        const auto secondsFor = [&](double cost) { return 0.002 + cost / trianglesASecond; };
        for (int frame = 0; frame < 60; ++frame) {
            budget.movingFrameTook(budget.cost(), secondsFor(budget.cost()));
        }
        EXPECT_GT(secondsFor(budget.cost()), 1.0 / 100);
        EXPECT_LT(secondsFor(budget.cost()), 1.0 / 30);
        EXPECT_EQ(budget.shrink(), 1);
    }
}

TEST(FrameBudget, DrawsFewerPixelsWhenFillingThemIsWhatTakesTheTime) {
    FrameBudget budget(40'000);
    for (int frame = 0; frame < 100; ++frame) {
        budget.movingFrameTook(100, 0.05 / (budget.shrink() * budget.shrink()));
    }
    EXPECT_EQ(budget.shrink(), 2);
}

} // namespace
} // namespace partscope::test
