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
    EXPECT_TRUE(qgetenv("VK_INSTANCE_LAYERS").startsWith(layer));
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
    EXPECT_EQ(hueOf(colourAt(image, picture, {2.5, 0, 0.5})), "gb");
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

TEST_F(Pictures, ACurvedFaceHasASilhouetteAndALineDrawingHidesWhatIsBehind) {
    Picture picture = fittedPicture(sceneOf({cylinderMesh(5, 20, 96)}), {0, -1, 0.3}, Projection::Orthographic);
    picture.background = Qt::white;
    picture.style = DrawStyle::HiddenLinesRemoved;
    const QImage image = draw(picture);
    const double pixel = 2 * picture.camera.halfHeightAt(1) / viewSize.height;
    EXPECT_LT(std::min(colourAt(image, picture, {5 - pixel / 2, 0, 10}).lightness(),
                       colourAt(image, picture, {5 - pixel, 0, 10}).lightness()),
              170);
    EXPECT_EQ(colourAt(image, picture, {0, -5, 10}), Qt::white);
    EXPECT_EQ(colourAt(image, picture, {0, 5, 0}), Qt::white);
}

TEST_F(Pictures, ALineDrawingShowsWhatIsSeenAndDashesWhatIsHidden) {
    // A pin stands behind a plate.
    Mesh pin = cylinderMesh(5, 20, 96);
    pin.origin = {0, 10, 0};
    Picture picture = fittedPicture(
        sceneOf({joined(boxMesh({-15, -1, -4}, {15, 0, 24}), boxMesh({10, -1.1, -4}, {15, -1, 24})), pin}), {0, -1, 0},
        Projection::Orthographic);
    picture.background = Qt::white;
    const auto inkedShare = [&](double x) {
        const QImage image = draw(picture);
        const Pixel from = project(picture.camera, viewSize, {x, 0, 18});
        const Pixel to = project(picture.camera, viewSize, {x, 0, 2});
        return countPixels(image,
                           [&](int column, int row) {
                               return column == static_cast<int>(from.x) && row > from.y && row < to.y &&
                                      image.pixelColor(column, row).lightness() < 235;
                           }) /
               (to.y - from.y);
    };
    picture.style = DrawStyle::HiddenLinesRemoved;
    EXPECT_GT(inkedShare(10), 0.95);
    EXPECT_EQ(inkedShare(5), 0);
    picture.style = DrawStyle::HiddenLinesDashed;
    EXPECT_GT(inkedShare(10), 0.95);
    EXPECT_NEAR(inkedShare(5), 0.6, 0.1);
    EXPECT_EQ(inkedShare(2), 0);
}

TEST_F(Pictures, TranslucentPartsThatCrossBlendInTheRightOrderOnBothSides) {
    const auto sheet = [](float slope, Colour colour) {
        return painted({.positions = {{-2, -slope, -1}, {2, slope, -1}, {2, slope, 1}, {-2, -slope, 1}},
                        .triangles = {{0, 1, 2}, {0, 2, 3}}},
                       colour);
    };
    const Picture picture = fittedPicture(sceneOf({sheet(0.5, {255, 0, 0, 153}), sheet(-0.5, {0, 0, 255, 153})}),
                                          {0, -1, 0}, Projection::Orthographic);
    const QImage image = draw(picture);
    const QColor left = colourAt(image, picture, {-1, 0, 0.2});
    const QColor right = colourAt(image, picture, {1, 0, 0.2});
    // With an opacity of 0.6, the nearer gives 0.6 of the light and the further 0.24.
    EXPECT_NEAR(left.alphaF(), 0.84, 0.01);
    EXPECT_NEAR(left.redF() / right.redF(), 2.5, 0.3);
    EXPECT_NEAR(right.blueF() / left.blueF(), 2.5, 0.3);
}

TEST_F(Pictures, ASelectionAColourAndWhatGhostsHideAllShow) {
    const auto scene = sceneOf({boxMesh({-2, 0, -2}, {2, 1, 2}), boxMesh({-1, 5, -1}, {1, 6, 1})});
    Picture picture = fittedPicture(scene, {0, -1, 0});
    picture.background = Qt::white;
    const auto middle = [&] { return hueOf(draw(picture).pixelColor(100, 75)); };
    EXPECT_EQ(middle(), "");
    picture.highlighted = {false, true};
    EXPECT_EQ(middle(), "b");
    picture.highlighted.clear();
    const Scene coloured(withAppearance(*scene, {{1, 2}}, [](Appearance& own) { own.colour = red; }), scene->library());
    picture.scene = std::make_shared<Scene>(coloured.staged({}, coloured.keysOf({{1, 2}})));
    EXPECT_EQ(middle(), "r");
    picture.scene = std::make_shared<Scene>(
        withAppearance(coloured, {{1, 1}}, [](Appearance& own) { own.opacity = 0.2; }), scene->library());
    EXPECT_EQ(middle(), "r");
}

TEST_F(Pictures, BareMetalMirrorsABandThatPaintDoesNot) {
    const auto turns = [&](Colour colour) {
        const Picture picture =
            fittedPicture(sceneOf({painted(cylinderMesh(10, 20, 200), colour)}), {0, -1, 0}, Projection::Orthographic);
        const QImage image = draw(picture);
        int rises = 0;
        for (int x = 0; x < 9; ++x) {
            rises +=
                colourAt(image, picture, {x + 1, 0, 10}).red() > colourAt(image, picture, {x, 0, 10}).red() ? 1 : 0;
        }
        return rises;
    };
    EXPECT_GT(turns({180, 180, 180}), 0);
    EXPECT_EQ(turns(red), 0);
}

TEST_F(Pictures, FromAboveAPocketIsShadedAndAFlatFaceIsNot) {
    const Mesh tray = joined(boxMesh({0, 0, 0}, {40, 40, 2}),
                             joined(boxMesh({0, 0, 2}, {19, 40, 5}), boxMesh({21, 0, 2}, {40, 40, 5})));
    const Picture picture = fittedPicture(sceneOf({tray}), {0, 0, 1}, Projection::Orthographic);
    const QImage quick = draw(picture, {.isQuick = true});
    const QImage resting = draw(picture);
    EXPECT_EQ(colourAt(resting, picture, {10, 20, 5}), colourAt(quick, picture, {10, 20, 5}));
    EXPECT_LT(colourAt(resting, picture, {19.3, 20, 2}).lightness(),
              colourAt(quick, picture, {19.3, 20, 2}).lightness() - 10);
}

TEST_F(Pictures, TheGridDoesNotCrossAPartBelowTheGround) {
    Picture picture = fittedPicture(sceneOf({boxMesh({-9, -9, -9}, {9, 9, -1})}), {1, -2, 1.5});
    const QImage alone = draw(picture, {.isQuick = true});
    picture.ground = true;
    const QImage grounded = draw(picture, {.isQuick = true});
    EXPECT_EQ(countPixels(alone,
                          [&](int x, int y) {
                              return qAlpha(alone.pixel(x, y)) == 255 && alone.pixel(x, y) != grounded.pixel(x, y);
                          }),
              0);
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

TEST_F(Pictures, AMeshFinerThanTheSamplesCoversThemAll) {
    const auto fine = sceneOf({torusMesh(40, 20, 600)});
    for (const Projection projection : {Projection::Perspective, Projection::Orthographic}) {
        Picture picture = fittedPicture(fine, {0.2, 0.1, 1}, projection);
        const QImage image = draw(picture);
        picture.scene = sceneOf({torusMesh(40, 19, 60)});
        const QImage within = draw(picture);
        ASSERT_GT(covered(within), 2000);
        EXPECT_EQ(countPixels(image,
                              [&](int x, int y) {
                                  return qAlpha(within.pixel(x, y)) == 255 && qAlpha(image.pixel(x, y)) < 255;
                              }),
                  0);
    }
}

} // namespace
} // namespace partscope::test
