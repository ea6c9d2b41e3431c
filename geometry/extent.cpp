#include "geometry/extent.h"

#include "geometry/parallel.h"

#include <numeric>

namespace partscope {
namespace {

constexpr std::size_t summedAtOnce = 1 << 16;

} // namespace

Box boundsOf(const Mesh& mesh, const glm::dmat4& transform) {
    const glm::dmat3 linear(transform);
    const bool aligned = keepsAxes(transform);
    std::vector<Box> boxes(mesh.positions.size() / summedAtOnce + 1);
    forEachBlock(mesh.positions.size(), summedAtOnce, {}, [&](std::size_t begin, std::size_t end) {
        Box box;
        if (aligned) {
            glm::vec3 low = mesh.positions[begin];
            glm::vec3 high = low;
            for (std::size_t i = begin; i < end; ++i) {
                const glm::vec3& p = mesh.positions[i];
                low = {std::min(low.x, p.x), std::min(low.y, p.y), std::min(low.z, p.z)};
                high = {std::max(high.x, p.x), std::max(high.y, p.y), std::max(high.z, p.z)};
            }
            box = Box{low, high}.transformed(glm::dmat4(linear));
        } else {
            for (std::size_t i = begin; i < end; ++i) {
                box.add(linear * glm::dvec3(mesh.positions[i]));
            }
        }
        boxes[begin / summedAtOnce] = box;
    });
    Box all;
    for (const Box& box : boxes) {
        all.add(box);
    }
    const glm::dvec3 offset = transform * glm::dvec4(mesh.origin, 1);
    return {all.min + offset, all.max + offset};
}

double roundingOf(const Mesh& mesh) {
    return roundingOf(boundsOf(mesh), mesh.origin);
}

double roundingOf(const Box& bounds, const glm::dvec3& origin) {
    const glm::dvec3 reach = glm::max(glm::abs(bounds.min - origin), glm::abs(bounds.max - origin));
    // A few steps of a float, and the last digit of "%e".
    return 5e-7 * std::max({reach.x, reach.y, reach.z});
}

double areaOf(const Mesh& mesh, const glm::dmat3& linear) {
    const glm::dmat3 cofactors(glm::cross(linear[1], linear[2]), glm::cross(linear[2], linear[0]),
                               glm::cross(linear[0], linear[1]));
    std::vector<double> sums(mesh.triangles.size() / summedAtOnce + 1);
    forEachBlock(mesh.triangles.size(), summedAtOnce, {}, [&](std::size_t begin, std::size_t end) {
        double sum = 0;
        for (std::size_t i = begin; i < end; ++i) {
            sum += glm::length(cofactors * crossOfSides(mesh.cornersOf(mesh.triangles[i])));
        }
        sums[begin / summedAtOnce] = sum / 2;
    });
    return std::accumulate(sums.begin(), sums.end(), 0.0);
}

double signedVolumeOf(const Mesh& mesh) {
    double volume = 0;
    for (const Triangle& triangle : mesh.triangles) {
        const auto [a, b, c] = mesh.cornersOf(triangle);
        volume += glm::dot(a - glm::dvec3(mesh.positions[0]), glm::cross(b - a, c - a)) / 6;
    }
    return volume;
}

bool keepsAxes(const glm::dmat4& transform) {
    for (int axis = 0; axis < 3; ++axis) {
        const glm::dvec3 column = glm::abs(glm::dvec3(transform[axis]));
        const double largest = std::max({column.x, column.y, column.z});
        if (column.x + column.y + column.z > largest * (1 + 1e-12)) {
            return false;
        }
    }
    return true;
}

std::optional<double> uniformScale(const glm::dmat3& linear) {
    const glm::dmat3 products = glm::transpose(linear) * linear;
    const double square = products[0][0];
    for (int column = 0; column < 3; ++column) {
        for (int row = 0; row < 3; ++row) {
            if (std::abs(products[column][row] - (row == column ? square : 0)) > 1e-9 * square) {
                return std::nullopt;
            }
        }
    }
    return std::sqrt(square);
}

double largestScale(const glm::dmat3& linear) {
    // Gershgorin's bound on the largest eigenvalue: exact unless the matrix shears.
    const glm::dmat3 products = glm::transpose(linear) * linear;
    const glm::dvec3 sums = glm::abs(products[0]) + glm::abs(products[1]) + glm::abs(products[2]);
    return std::sqrt(std::max({sums.x, sums.y, sums.z}));
}

} // namespace partscope
