#include "report/pictures/thickness_fields.h"

#include "geometry/extent.h"
#include "geometry/sampling.h"

namespace partscope {

ThicknessFields thicknessFieldsOf(const Walls& walls, std::span<const Instance* const> instances,
                                  const Progress& progress) {
    auto fields = std::make_shared<DrawnFields>();
    std::map<const WallSurvey*, std::shared_ptr<const Detail>> shared;
    std::vector<float> sample;
    for (std::size_t i = 0; i < walls.surveys.size(); ++i) {
        const Instance& instance = *instances[walls.surfaces.numbers[i]];
        auto& field = shared[walls.surveys[i].get()];
        if (!field) {
            ScalarField thickness = walls.surveys[i]->map();
            std::ranges::copy(evenSampleOf(thickness.values, 2000), std::back_inserter(sample));
            field = drawnFieldOf(*instance.body, std::move(thickness), Purpose::Navigating,
                                 progress.share(i, walls.surveys.size()));
        }
        fields->emplace(instance.part, field);
    }
    std::ranges::sort(sample);
    return {fields, sample.empty() ? 0 : sample[sample.size() * 19 / 20]};
}

} // namespace partscope
