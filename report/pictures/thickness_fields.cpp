#include "report/pictures/thickness_fields.h"

#include "geometry/extent.h"
#include "geometry/sampling.h"

#include "analysis/thickness/rough_thickness.h"

namespace partscope {
namespace {

class ThicknessPainter {
public:
    std::shared_ptr<const Detail> drawn(const Instance& instance, ScalarField thickness, Purpose purpose,
                                        const Progress& progress) {
        std::ranges::copy_if(evenSampleOf(thickness.values, 2000), std::back_inserter(sample_),
                             [](float value) { return !std::isnan(value); });
        return drawnFieldOf(*instance.body, std::move(thickness), purpose, progress);
    }

    ThicknessFields with(DrawnFields fields) {
        std::ranges::sort(sample_);
        return {std::make_shared<DrawnFields>(std::move(fields)),
                sample_.empty() ? 0 : sample_[sample_.size() * 19 / 20]};
    }

private:
    std::vector<float> sample_;
};

} // namespace

ThicknessFields thicknessFieldsOf(const Walls& walls, std::span<const Instance* const> instances,
                                  const Progress& progress) {
    ThicknessPainter painter;
    DrawnFields fields;
    std::map<const WallSurvey*, std::shared_ptr<const Detail>> shared;
    for (std::size_t i = 0; i < walls.surveys.size(); ++i) {
        const Instance& instance = *instances[walls.surfaces.numbers[i]];
        auto& field = shared[walls.surveys[i].get()];
        if (!field) {
            field = painter.drawn(instance, walls.surveys[i]->map(), Purpose::Navigating,
                                  progress.share(i, walls.surveys.size()));
        }
        fields.emplace(instance.part, field);
    }
    return painter.with(std::move(fields));
}

ThicknessFields roughThicknessFieldsOf(std::span<const Instance* const> instances, const Progress& progress) {
    constexpr std::size_t mostParts = 30;
    constexpr std::size_t places = 16'000;
    const Surfaces surfaces(placedBodiesOf(instances));
    const std::vector<PlacedBody>& parts = surfaces.parts;
    if (parts.size() > mostParts ||
        !std::ranges::all_of(parts, [](const PlacedBody& part) { return part.body->solidity.volume.has_value(); })) {
        return {};
    }
    ThicknessPainter painter;
    DrawnFields fields;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Instance& instance = *instances[surfaces.numbers[i]];
        fields.emplace(instance.part,
                       painter.drawn(instance,
                                     roughThicknessOf(parts[i], places / parts.size(), progress.share(i, parts.size())),
                                     Purpose::Drawing, progress.silent()));
    }
    return painter.with(std::move(fields));
}

} // namespace partscope
