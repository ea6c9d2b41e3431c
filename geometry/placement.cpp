#include "geometry/placement.h"

#include <cmath>

namespace partscope {
namespace {

/// Quarter turns are exact, so that a turned box has the same size to the last digit.
glm::dmat3 turn(int axis, double degrees) {
    double cosine = std::cos(glm::radians(degrees));
    double sine = std::sin(glm::radians(degrees));
    if (std::fmod(degrees, 90) == 0) {
        cosine = std::round(cosine);
        sine = std::round(sine);
    }
    const int u = (axis + 1) % 3;
    const int v = (axis + 2) % 3;
    glm::dmat3 matrix(1);
    matrix[u][u] = matrix[v][v] = cosine;
    matrix[u][v] = sine;
    matrix[v][u] = -sine;
    return matrix;
}

} // namespace

glm::dmat4 matrixOf(const Placement& placement, const glm::dvec3& centre) {
    glm::dmat3 linear = turn(2, placement.rotation.z) * turn(1, placement.rotation.y) * turn(0, placement.rotation.x);
    for (int axis = 0; axis < 3; ++axis) {
        linear[axis] *= placement.scale[axis];
    }
    glm::dmat4 matrix(linear);
    matrix[3] = glm::dvec4(placement.translation + (centre - linear * centre), 1);
    return matrix;
}

bool isValid(const Placement& placement) {
    for (int axis = 0; axis < 3; ++axis) {
        const double scale = std::abs(placement.scale[axis]);
        if (!(scale >= 1e-9 && scale <= 1e9 && std::abs(placement.translation[axis]) <= 1e15 &&
              std::abs(placement.rotation[axis]) <= 1e9)) {
            return false;
        }
    }
    return true;
}

} // namespace partscope
