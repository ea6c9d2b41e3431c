#include "io/common/polygon.h"
#include "tests/io/read/model_checks.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace partscope::samples {
namespace {

/// Triangles that overlap or run backwards have more area than the polygon.
double coveredArea(const std::vector<glm::vec3>& outline) {
    const std::vector<Triangle> triangles = triangulatePolygon(outline);
    EXPECT_EQ(triangles.size(), outline.size() - 2);
    return totalsOf({.nodes = {{.mesh = 0}}, .meshes = {{.positions = outline, .triangles = triangles}}}).area;
}

TEST(Polygon, AStarIsCoveredOnce) {
    constexpr int corners = 400;
    const double step = 2 * std::numbers::pi / corners;
    std::vector<glm::vec3> star(corners);
    for (int i = 0; i < corners; ++i) {
        star[i] = glm::dvec3(std::cos(i * step), 0, std::sin(i * step)) * (i % 2 == 0 ? 10.0 : 4.0);
    }
    EXPECT_NEAR(coveredArea(star), corners * 10 * 4 * std::sin(step) / 2, 1e-3);
}

TEST(Polygon, AHoleOnABridgeStaysOpenFromAnyFirstCorner) {
    std::vector<glm::vec3> frame{{0, 0, 0}, {2, 0, 0}, {4, 0, 0}, {4, 4, 0}, {0, 4, 0}, {0, 0, 0},
                                 {1, 1, 0}, {1, 3, 0}, {3, 3, 0}, {3, 1, 0}, {1, 1, 0}};
    for (std::size_t turn = 0; turn < frame.size(); ++turn) {
        std::ranges::rotate(frame, frame.begin() + 1);
        EXPECT_DOUBLE_EQ(coveredArea(frame), 12) << turn;
    }
}

} // namespace
} // namespace partscope::samples
