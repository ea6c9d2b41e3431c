#include "widgets/tools/thickness_coats.h"

#include "geometry/extent.h"
#include "inspect/thickness_map.h"

namespace partscope {

ThicknessCoats thicknessCoatsOf(std::span<const Instance* const> instances, const Progress& progress) {
    auto coats = std::make_shared<Coats>();
    // Instances of one size share a coat.
    std::map<std::pair<const Body*, float>, std::shared_ptr<const Detail>> shared;
    std::vector<float> sample;
    double area = 0;
    for (const Instance* instance : instances) {
        area += instance->bounds.diagonal() * instance->bounds.diagonal();
    }
    for (std::size_t i = 0; i < instances.size(); ++i) {
        const Instance& instance = *instances[i];
        const auto count = static_cast<double>(instances.size());
        const Progress step = progress.step(static_cast<double>(i) / count, static_cast<double>(i + 1) / count);
        const auto scale = uniformScale(glm::dmat3(instance.transform));
        auto& coat = shared[{instance.body, static_cast<float>(scale.value_or(0))}];
        if (!coat || !scale) {
            // The parts share the triangles by their sizes.
            PaintedMesh painted = thicknessMapOf(
                instance.placed(), step.step(0, 0.6),
                2000 + static_cast<std::size_t>(150'000 * std::pow(instance.bounds.diagonal(), 2) / area));
            for (std::size_t at = 0; at < painted.values.size(); at += painted.values.size() / 2000 + 1) {
                sample.push_back(painted.values[at]);
            }
            coat = coatOf(*instance.body, std::move(painted), Purpose::Navigating, step.step(0.6, 1));
        }
        coats->emplace(instance.part, coat);
    }
    std::erase_if(sample, [](float value) { return std::isnan(value); });
    std::ranges::sort(sample);
    return {coats, sample.empty() ? 0 : sample[sample.size() * 19 / 20]};
}

} // namespace partscope
