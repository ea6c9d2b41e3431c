#include "geometry/slice/exact_cut.h"

#include "geometry/exact_surface.h"

#include <algorithm>

namespace partscope {
namespace {

class Follower {
public:
    Follower(const Body& body, const Plane& plane)
        : plane_(plane), fine_(1e-7 * body.bounds.diagonal()), reach_(0.01 * body.bounds.diagonal()) {}

    /// The point of the plane near `start` that lies on both faces, by Newton's method. They may be the same.
    [[nodiscard]] std::optional<glm::dvec3> onto(const CadFace& first, const CadFace& second,
                                                 const glm::dvec3& start) const {
        glm::dvec3 point = plane_.footOf(start);
        for (int round = 0; round < 30 && glm::distance(point, start) < reach_; ++round) {
            const Offset a = offsetWithin(plane_, first, point);
            const Offset b = offsetWithin(plane_, second, point);
            const double sine = glm::dot(glm::cross(a.gradient, b.gradient), plane_.normal);
            // Faces that meet at a tangent are as good as one.
            const bool corner = std::abs(sine) > 0.1 * glm::length(a.gradient) * glm::length(b.gradient);
            const Offset& nearer = std::abs(a.distance) <= std::abs(b.distance) && a.gradient != glm::dvec3(0) ? a : b;
            if ((corner ? std::max(std::abs(a.distance), std::abs(b.distance)) : std::abs(nearer.distance)) <
                1e-3 * fine_) {
                return point;
            }
            point += corner ? stepOntoBoth(a, b)
                            : -nearer.distance * nearer.gradient / glm::dot(nearer.gradient, nearer.gradient);
        }
        return std::nullopt;
    }

    /// Appends what lies between `from` and `to`, and then `to`.
    bool fill(const CadFace& face, const glm::dvec3& from, const glm::dvec3& to, std::vector<glm::dvec3>& points,
              int depth = 0) const {
        const glm::dvec3 middle = (from + to) / 2.0;
        const auto onFace = onto(face, face, middle);
        if (!onFace || glm::distance(*onFace, middle) < fine_ || depth == 10) {
            points.push_back(to);
            return onFace.has_value();
        }
        const bool firstHalf = fill(face, from, *onFace, points, depth + 1);
        return fill(face, *onFace, to, points, depth + 1) && firstHalf;
    }

private:
    Plane plane_;
    double fine_;
    double reach_;
};

} // namespace

ExactChain onExactSurfaces(const Body& body, const Plane& plane, const Chain& chain) {
    const Follower follower(body, plane);
    const std::size_t steps = chain.triangles.size();
    std::vector<const CadFace*> faces;
    for (std::size_t step = 0; step < steps; ++step) {
        const CadFace* face = exactFaceOf(body.mesh, chain.triangles[step]);
        // A flat face that lies in the plane says nothing about the shape of its rim.
        const bool level = face && face->kind == CadFace::Kind::Plane &&
                           glm::length(glm::cross(face->direction, plane.normal)) <= 1e-6;
        faces.push_back(level ? nullptr : face);
    }
    ExactChain result;
    for (std::size_t i = 0; i <= steps; ++i) {
        const CadFace* before = faces[i > 0 ? i - 1 : (chain.closed ? steps - 1 : 0)];
        const CadFace* after = faces[i < steps ? i : (chain.closed ? 0 : steps - 1)];
        const auto moved = before && after ? follower.onto(*before, *after, chain.points[i]) : std::nullopt;
        result.exact &= moved.has_value();
        if (i > 0 && moved) {
            result.exact &= follower.fill(*before, glm::dvec3(result.points.back()), *moved, result.points);
        } else {
            result.points.push_back(moved.value_or(chain.points[i]));
        }
    }
    return result;
}

} // namespace partscope
