#include "analysis/thickness/gauged_body.h"

#include "geometry/shells.h"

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

} // namespace partscope
