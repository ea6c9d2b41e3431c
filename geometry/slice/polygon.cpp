#include "geometry/slice/polygon.h"

#include <GL/glu.h>

#include <deque>
#include <memory>

namespace partscope {
namespace {

struct Tessellation {
    struct Point {
        glm::dvec3 at;
        std::uint32_t number;
    };

    /// The tessellator keeps pointers to these. Crossings come last.
    std::deque<Point> points;
    std::vector<std::uint32_t> corners;
    bool hasCrossings = false;

    Point& add(double x, double y) {
        return points.emplace_back(Point{{x, y, 0}, static_cast<std::uint32_t>(points.size())});
    }
};

void addCorner(void* point, void* tessellation) {
    static_cast<Tessellation*>(tessellation)->corners.push_back(static_cast<Tessellation::Point*>(point)->number);
}

void addCrossing(GLdouble* at, void** /*ends*/, GLfloat* /*weights*/, void** point, void* tessellation) {
    *point = &static_cast<Tessellation*>(tessellation)->add(at[0], at[1]);
    static_cast<Tessellation*>(tessellation)->hasCrossings = true;
}

/// Asking about edges makes the tessellator give single triangles instead of strips and fans.
void ignoreEdgeFlag(GLboolean /*isBoundary*/) {}

template <typename Function>
void setCallback(GLUtesselator* tessellator, GLenum event, Function* function) {
    gluTessCallback(tessellator, event, reinterpret_cast<void (*)()>(function));
}

// GLU's tessellator is plain geometry, and needs no OpenGL context.
Tessellation tessellationOf(std::span<const Polygon> polygons) {
    const std::unique_ptr<GLUtesselator, decltype(&gluDeleteTess)> owner(gluNewTess(), gluDeleteTess);
    GLUtesselator* tessellator = owner.get();
    if (!tessellator) {
        throw std::bad_alloc();
    }
    setCallback(tessellator, GLU_TESS_VERTEX_DATA, addCorner);
    setCallback(tessellator, GLU_TESS_COMBINE_DATA, addCrossing);
    setCallback(tessellator, GLU_TESS_EDGE_FLAG, ignoreEdgeFlag);
    gluTessProperty(tessellator, GLU_TESS_WINDING_RULE, GLU_TESS_WINDING_NONZERO);
    gluTessNormal(tessellator, 0, 0, 1);

    Tessellation tessellation;
    gluTessBeginPolygon(tessellator, &tessellation);
    for (const Polygon& polygon : polygons) {
        gluTessBeginContour(tessellator);
        for (std::size_t i = 1; i < polygon.size(); ++i) {
            Tessellation::Point& point = tessellation.add(polygon[i - 1].x, polygon[i - 1].y);
            gluTessVertex(tessellator, &point.at.x, &point);
        }
        gluTessEndContour(tessellator);
    }
    gluTessEndPolygon(tessellator);

    return tessellation;
}

} // namespace

double signedAreaOf(const Polygon& polygon) {
    double twice = 0;
    for (std::size_t i = 2; i < polygon.size(); ++i) {
        twice += glm::determinant(glm::dmat2(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]));
    }
    return twice / 2;
}

bool encloses(const Polygon& polygon, const glm::dvec2& point) {
    bool inside = false;
    for (std::size_t i = 1; i < polygon.size(); ++i) {
        const glm::dvec2 a = polygon[i - 1];
        const glm::dvec2 b = polygon[i];
        inside ^= (a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x);
    }
    return inside;
}

std::vector<std::array<glm::dvec2, 3>> trianglesWithin(std::span<const Polygon> polygons) {
    const Tessellation tessellation = tessellationOf(polygons);
    std::vector<std::array<glm::dvec2, 3>> triangles(tessellation.corners.size() / 3);
    for (std::size_t i = 0; i < 3 * triangles.size(); ++i) {
        triangles[i / 3][i % 3] = tessellation.points[tessellation.corners[i]].at;
    }
    return triangles;
}

std::vector<std::array<std::uint32_t, 3>> numberedTrianglesWithin(std::span<const Polygon> polygons) {
    const Tessellation tessellation = tessellationOf(polygons);
    std::vector<std::array<std::uint32_t, 3>> triangles(tessellation.hasCrossings ? 0
                                                                                  : tessellation.corners.size() / 3);
    for (std::size_t i = 0; i < 3 * triangles.size(); ++i) {
        triangles[i / 3][i % 3] = tessellation.corners[i];
    }
    return triangles;
}

} // namespace partscope
