#include "render/annotation/overlay_painter.h"

#include <gtest/gtest.h>

namespace partscope::test {
namespace {

TEST(OverlayPainter, NoLeaderStrikesThroughAnEarlierLabel) {
    const auto insideFirstLabel = [](bool crossed) {
        OverlayPainter pad({}, {400, 200}, 1);
        const QRectF box = pad.label("First", {200, 20}, {0, 80}, ink::dark);
        if (crossed) {
            pad.label("Second", {20, 100}, {330, 0}, ink::fail);
        }
        return pad.finish().copy(box.toRect().adjusted(3, 3, -3, -3));
    };
    EXPECT_TRUE(insideFirstLabel(true) == insideFirstLabel(false));
}

} // namespace
} // namespace partscope::test
