#include "compare/exact_samples.h"

#include "compare/surface_sample.h"
#include "geometry/extent.h"

namespace partscope {

std::shared_ptr<const ExactSamples> exactSamplesOf(const Nominal& nominal, const Scan& actual,
                                                   const DeviationLimits& limits, const Progress& progress) {
    const auto isExact = [](const PlacedBody& part) {
        return part.body->mesh.cad && uniformScale(glm::dmat3(part.transform));
    };
    if (actual.parts().empty() || !std::ranges::all_of(actual.parts(), isExact)) {
        return nullptr;
    }
    const Nominal surface(actual.parts(), progress.step(0, 0.2));
    Mesh cloud{.origin = surface.bounds().centre()};
    for (const SurfaceSample& sample : sampleSurface(surface.facets(), 100'000)) {
        progress.throwIfCancelled();
        const NominalPoint place = *surface.closestTo(sample.point);
        if (exactFaceOf(actual.parts()[place.on.part].body->mesh, place.on.triangle)) {
            cloud.positions.emplace_back(place.point - cloud.origin);
        }
    }
    if (cloud.positions.empty()) {
        return nullptr;
    }
    auto body = std::make_unique<const Body>(prepareBody(std::move(cloud), Purpose::Measuring, progress.silent()));
    const Scan scan(std::array{PlacedBody{body.get()}});
    return std::make_shared<ExactSamples>(
        ExactSamples{std::move(body), scan, deviationOf(nominal, scan, limits, progress.step(0.6, 1))});
}

} // namespace partscope
