#include "geometry/slice/polygon.h"

#include <GL/glu.h>

#include <deque>
#include <memory>

namespace partscope {
namespace {

struct Tessellation {
    /// The tessellator keeps pointers to these.
    std::deque<glm::dvec3> points;
    std::vector<glm::dvec2> corners;
};

void addCorner(void* point, void* tessellation) {
    static_cast<Tessellation*>(tessellation)->corners.emplace_back(*static_cast<glm::dvec3*>(point));
}

void addCrossing(GLdouble* at, void** /*ends*/, GLfloat* /*weights*/, void** point, void* tessellation) {
    *point = &static_cast<Tessellation*>(tessellation)->points.emplace_back(at[0], at[1], 0);
}

/// Asking about edges makes the tessellator give single triangles instead of strips and fans.
void ignoreEdgeFlag(GLboolean /*isBoundary*/) {}

template <typename Function>
void setCallback(GLUtesselator* tessellator, GLenum event, Function* function) {
    gluTessCallback(tessellator, event, reinterpret_cast<void (*)()>(function));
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

// GLU's tessellator is plain geometry, and needs no OpenGL context.
std::vector<std::array<glm::dvec2, 3>> trianglesWithin(std::span<const Polygon> polygons) {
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
            glm::dvec3& point = tessellation.points.emplace_back(polygon[i], 0);
            gluTessVertex(tessellator, &point.x, &point);
        }
        gluTessEndContour(tessellator);
    }
    gluTessEndPolygon(tessellator);

    const std::vector<glm::dvec2>& corners = tessellation.corners;
    std::vector<std::array<glm::dvec2, 3>> triangles(corners.size() / 3);
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        triangles[i] = {corners[3 * i], corners[3 * i + 1], corners[3 * i + 2]};
    }
    return triangles;
}

} // namespace partscope
