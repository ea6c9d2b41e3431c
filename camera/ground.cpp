#include "camera/ground.h"

#include <algorithm>

namespace partscope {

bool Ground::isDrawnAt(const glm::dvec3& point) const {
    // The outermost stretch is too faint to see.
    const auto covers = [&](const Disc& disc) { return glm::distance(point, disc.centre) < 0.9 * disc.radius; };
    return strength > 0 && covers(underModel) && covers(inView);
}

Box Ground::bounds() const {
    const glm::dvec3 flat = 1.0 - direction(upAxis);
    const Box box{glm::max(underModel.centre - flat * underModel.radius, inView.centre - flat * inView.radius),
                  glm::min(underModel.centre + flat * underModel.radius, inView.centre + flat * inView.radius)};
    return strength > 0 && glm::all(glm::lessThanEqual(box.min, box.max)) ? box : Box();
}

Ground groundFor(const Camera& camera, const Box& model) {
    const glm::dvec3 up = direction(camera.upAxis);
    const glm::dvec3 flat = 1.0 - up;
    const double rise = glm::dot(camera.forward(), up);

    // Where the view's axis meets the ground, or comes to rest above it at a shallow angle.
    const double toGround = -glm::dot(camera.target(), up) * rise / std::max(rise * rise, 0.04);
    const glm::dvec3 focus = flat * (camera.target() + toGround * camera.forward());
    const double scale = camera.halfHeightAt(std::max(glm::distance(camera.eye, focus), 1e-3 * camera.distance));

    const glm::dvec3 centre = model.empty() ? camera.target() : model.centre();
    Ground ground{.upAxis = camera.upAxis};
    ground.underModel = {flat * centre, std::max(0.95 * model.diagonal(), 0.7 * scale)};
    ground.inView = {focus, 6 * scale};
    const double decades = std::log10(scale / 36);
    ground.spacing = std::pow(10, std::ceil(decades));
    ground.finestStrength = std::ceil(decades) - decades;

    const double slope = camera.isPerspective() ? glm::dot(camera.eye, up) / glm::distance(camera.eye, focus) : rise;
    ground.strength = std::isfinite(slope) ? glm::smoothstep(0.03, 0.25, std::abs(slope)) : 0;
    // Far below the model the ground says nothing about it, and grabbing it would fling the camera.
    const double reach = std::max(model.diagonal(), camera.distance);
    ground.strength *= 1 - glm::smoothstep(1.5, 3.0, std::abs(glm::dot(centre, up)) / reach);
    return ground;
}

std::optional<double> groundCrossing(const Ray& ray, Axis upAxis) {
    const auto axis = static_cast<int>(upAxis);
    const double t = -ray.origin[axis] / ray.direction[axis];
    return std::isfinite(t) ? std::optional(t) : std::nullopt;
}

} // namespace partscope
