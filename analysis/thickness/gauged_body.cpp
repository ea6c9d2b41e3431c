#include "analysis/thickness/gauged_body.h"

#include "analysis/thickness/wall_gauge.h"
#include "geometry/query/closest.h"
#include "geometry/shells.h"
#include "geometry/vectors.h"

namespace partscope {

GaugedBody::GaugedBody(const PlacedBody& part, const Progress& progress)
    : body_(&part.body->material(progress.step(0, 0.5))) {
    const glm::dmat3 linear(part.transform);
    const std::optional<double> even = uniformScale(linear);
    scale = even.value_or(1);
    const Mesh& mesh = body_->mesh;
    const bool isWoundOutward = mesh.cad || body_->solidity.facesOutward;
    if (even && isWoundOutward) {
        return;
    }
    // A ball is round only in the world.
    const glm::dmat3 stretch = even ? glm::dmat3(1) : linear;
    toPart = glm::inverse(stretch);
    Mesh copy{.origin = stretch * mesh.origin, .triangles = mesh.triangles};
    for (const glm::vec3& position : mesh.positions) {
        copy.positions.emplace_back(stretch * glm::dvec3(position));
    }
    const Shells shells =
        isWoundOutward ? Shells() : shellsOf(mesh, body_->topology(progress.silent()), progress.silent());
    for (std::size_t i = 0; i < copy.triangles.size(); ++i) {
        const Triangle joints = isWoundOutward ? Triangle() : body_->topology().jointsOf(i);
        if ((!isCollapsed(joints) && shells.at(joints[0]).insideOut) != (glm::determinant(stretch) < 0)) {
            std::swap(copy.triangles[i][1], copy.triangles[i][2]);
        }
    }
    made_ = std::make_unique<const Body>(prepareBody(std::move(copy), Purpose::Measuring, progress.step(0.5, 1)));
    body_ = made_.get();
}

Mesh GaugedBody::inPart(Mesh mesh) const {
    if (toPart != glm::dmat3(1)) {
        const glm::mat3 linear(toPart);
        mesh.origin = toPart * mesh.origin;
        for (glm::vec3& position : mesh.positions) {
            position = linear * position;
        }
        for (glm::vec3& normal : mesh.normals) {
            normal = directionOf(normal * glm::inverse(linear));
        }
        for (Triangle& triangle : glm::determinant(linear) < 0 ? std::span(mesh.triangles) : std::span<Triangle>()) {
            std::swap(triangle[1], triangle[2]);
        }
    }
    return mesh;
}

std::pair<std::uint32_t, glm::dvec3> GaugedBody::footOf(const glm::dvec3& position) const {
    const Mesh& mesh = body_->mesh;
    Touch foot;
    std::uint32_t under = 0;
    body_->fineBvh().around(position, foot.square, [&](std::uint32_t triangle) {
        if (const Touch touch = touchOf(mesh.cornersOf(mesh.triangles[triangle]), position, foot.square);
            touch.square < foot.square) {
            foot = touch;
            under = triangle;
        }
    });
    return {under, justInside(mesh.cornersOf(mesh.triangles[under]), foot.point, roundingOf(*body_))};
}

} // namespace partscope
