#include "report/pictures/thickness_fields.h"

#include "analysis/thickness/thickness_map.h"
#include "geometry/extent.h"

namespace partscope {

ThicknessFields thicknessFieldsOf(std::span<const Instance* const> instances, const Progress& progress) {
    auto fields = std::make_shared<DrawnFields>();
    // Instances of one size share a field.
    std::map<std::pair<const Body*, float>, std::shared_ptr<const Detail>> shared;
    std::vector<float> sample;
    double area = 0;
    for (const Instance* instance : instances) {
        area += instance->body->mesh.isCloud() ? 0 : std::pow(instance->bounds.diagonal(), 2);
    }
    for (std::size_t i = 0; i < instances.size(); ++i) {
        const Instance& instance = *instances[i];
        if (instance.body->mesh.isCloud()) {
            continue;
        }
        const Progress step = progress.share(i, instances.size());
        const auto scale = uniformScale(glm::dmat3(instance.transform));
        auto& field = shared[{instance.body, static_cast<float>(scale.value_or(0))}];
        if (!field || !scale) {
            // The parts share the triangles by their sizes.
            ScalarField thickness = thicknessMapOf(
                instance.placed(), step.step(0, 0.6),
                2000 + static_cast<std::size_t>(150'000 * std::pow(instance.bounds.diagonal(), 2) / area));
            for (std::size_t at = 0; at < thickness.values.size(); at += thickness.values.size() / 2000 + 1) {
                sample.push_back(thickness.values[at]);
            }
            field = drawnFieldOf(*instance.body, std::move(thickness), Purpose::Navigating, step.step(0.6, 1));
        }
        fields->emplace(instance.part, field);
    }
    std::erase_if(sample, [](float value) { return std::isnan(value); });
    std::ranges::sort(sample);
    return {fields, sample.empty() ? 0 : sample[sample.size() * 19 / 20]};
}

} // namespace partscope
