#include "camera/views.h"
#include "render/render_image.h"
#include "render/renderer.h"
#include "tests/support/shapes.h"

#include <gtest/gtest.h>

#include "render/presenter.h"
#include "tests/support/card.h"
#include <QScopeGuard>
#include <QThread>

namespace partscope::test {
namespace {

Picture pictureOfARing(int segments) {
    const auto scene = sceneOf({torusMesh(40, 10, segments)});
    return {.scene = scene,
            .camera = fitted({.orientation = orientationFrom({1, -2, 2}, Axis::Z)}, {200, 150}, scene->bounds())};
}

TEST(GraphicsCard, AFailedAllocationLosesNoGeometry) {
    const HeadlessGpu headless;
    Picture picture = pictureOfARing(60);
    // Its scale is the first thing to be sent, and later allocations fail after that.
    picture.colourMap = ColourMap{{}, Slope{{0, 0, 1}}, {{-10, 10}, {{255, 0, 0}, {0, 255, 0}, {0, 0, 255}}}};
    Renderer sound(headless.gpu());
    qputenv("PARTSCOPE_CARD_ALLOCATIONS", "1000");
    const QImage expected = renderImage(sound, picture, {200, 150}, {});
    const int allocations = 1000 - qEnvironmentVariableIntValue("PARTSCOPE_CARD_ALLOCATIONS");
    ASSERT_GT(allocations, 3);
    for (int failing = allocations; failing > 0; --failing) {
        Renderer renderer(headless.gpu());
        qputenv("PARTSCOPE_CARD_ALLOCATIONS", QByteArray::number(failing));
        EXPECT_THROW(renderImage(renderer, picture, {200, 150}, {}), GpuError);
        EXPECT_EQ(renderImage(renderer, picture, {200, 150}, {}), expected) << failing;
    }
}

TEST(GraphicsCard, ItsTimeLeavesOutWhatFollowsTheWork) {
    const HeadlessGpu headless;
    Gpu card = headless.gpu();
    card.properties.deviceType = VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU;
    Renderer renderer(card);
    renderImage(renderer, pictureOfARing(20), {200, 150}, {});
    const std::optional<double> seconds = renderer.deviceSeconds();
    QThread::msleep(20);
    EXPECT_GT(seconds, 0);
    EXPECT_EQ(renderer.deviceSeconds(), seconds);
}

TEST(GraphicsCard, CardsComeInTheLoadersOrderUnlessOneIsNamed) {
    const auto restore = qScopeGuard([before = qgetenv("PARTSCOPE_DEVICE")] { qputenv("PARTSCOPE_DEVICE", before); });
    const std::array<VkPhysicalDeviceProperties, 3> devices{
        {{.deviceType = VK_PHYSICAL_DEVICE_TYPE_CPU, .deviceName = "llvmpipe"},
         {.deviceType = VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU, .deviceName = "Small"},
         {.deviceType = VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU, .deviceName = "Large card"}}};
    qunsetenv("PARTSCOPE_DEVICE");
    EXPECT_EQ(rankedDevices(devices), (std::vector{1, 2, 0}));
    qputenv("PARTSCOPE_DEVICE", "large");
    EXPECT_EQ(rankedDevices(devices), (std::vector{2, 1, 0}));
    EXPECT_EQ(rankedDevices(devices, "llvmpipe"), (std::vector{0, 2, 1}));
}

TEST(GraphicsCard, ImagesShareOneDeviceAndDoWithoutACardThatDoesNotStart) {
    const auto restore = qScopeGuard(TestCard::unplug);
    TestCard::plugIn("broken");
    qputenv("PARTSCOPE_CARD_DEVICES", "0");
    Studio studio;
    EXPECT_EQ(studio.imageOf(pictureOfARing(20), {200, 150}), studio.imageOf(pictureOfARing(20), {200, 150}));
    EXPECT_EQ(qgetenv("PARTSCOPE_CARD_DEVICES"), "1");
}

TEST(GraphicsCard, OnlyTheTilesOfAnOverlayThatHaveInkAreSent) {
    QImage sheet(1000, 700, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(0);
    for (const QPoint point : {QPoint(63, 64), QPoint(64, 127), QPoint(999, 699)}) {
        sheet.setPixel(point, qRgba(0, 0, 0, 1));
    }
    EXPECT_EQ(inkedAreasOf(sheet), (std::vector<QRect>{{0, 64, 128, 64}, {960, 640, 40, 60}}));
}

} // namespace
} // namespace partscope::test
