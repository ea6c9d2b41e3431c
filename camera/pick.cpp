#include "camera/pick.h"

namespace partscope {

DepthRange depthRangeOf(const Camera& camera, Box model, bool groundShown) {
    if (groundShown) {
        model.add(groundFor(camera, model).bounds());
    }
    return depthRangeOf(camera, model);
}

Beam pickBeam(const Camera& camera, ViewSize size, Pixel pixel, const Surroundings& surroundings) {
    constexpr double reach = 5;
    return beamThrough(camera, size, pixel, reach, depthRangeOf(camera, surroundings.bounds, surroundings.groundShown));
}

Pick pickAt(const Camera& camera, ViewSize size, Pixel pixel, const Surroundings& surroundings) {
    const Beam beam = pickBeam(camera, size, pixel, surroundings);
    const Ray& ray = beam.ray;
    if (const auto point = surroundings.firstSurface ? surroundings.firstSurface(beam) : std::nullopt) {
        return {*point, Pick::Kind::Surface};
    }
    const auto t = groundCrossing(ray, camera.upAxis);
    if (surroundings.groundShown && t && *t >= ray.from && *t <= ray.to &&
        groundFor(camera, surroundings.bounds).isDrawnAt(ray.at(*t))) {
        return {ray.at(*t) * (1.0 - direction(camera.upAxis)), Pick::Kind::Ground};
    }
    const double depth = camera.depthOf(surroundings.bounds.centre());
    const bool usable = !surroundings.bounds.empty() && (!camera.isPerspective() || depth > 1e-3 * camera.distance);
    return {ray.at(usable ? depth : camera.distance), Pick::Kind::Space};
}

} // namespace partscope
