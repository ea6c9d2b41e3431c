#include "features/feature.h"
#include "geometry/curve.h"

#include <gtest/gtest.h>

namespace partscope::test {
namespace {

TEST(Curve, TheCircleWhereAPlaneTouchesABallIsAPoint) {
    const glm::dvec3 top(1, 2, 3);
    const CadEdge circle = arcAbout(top, {0, 0, 1}, 0, top, top);
    for (const glm::dvec3& point : pointsAlong(circle)) {
        EXPECT_EQ(point, top);
    }
    EXPECT_EQ(curveFeature(circle).sweep, 0);
}

} // namespace
} // namespace partscope::test
