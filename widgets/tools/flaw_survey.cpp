#include "widgets/tools/flaw_survey.h"

#include "analysis/health/flaw_map.h"

namespace partscope {

std::shared_ptr<const FlawSurvey> surveyFlaws(const std::shared_ptr<const Scene>& scene, const Progress& progress) {
    auto found = std::make_shared<FlawSurvey>(FlawSurvey{scene});
    const auto placements = surfacesAmong(scene->visibleInstances());
    for (const auto& [body, instances] : placements) {
        const double share = 1 / static_cast<double>(placements.size());
        const double done = share * static_cast<double>(found->flaws.size());
        const Progress own = progress.step(done, done + share);
        const Health health = healthOf(body->mesh, own.step(0, 0.5));
        const std::vector<Flaw>& flaws = found->flaws[body] = flawsOf(body->mesh, health, own.step(0.5, 0.6));
        const bool sound = std::ranges::all_of(flaws, [](const Flaw& flaw) { return flaw.kind == Flaw::Kind::Shell; });
        const auto field =
            sound ? nullptr : drawnFieldOf(*body, flawMapOf(body->mesh, flaws), Purpose::Navigating, own.step(0.6, 1));
        found->counts.add(health, instances.size());
        for (const Instance* instance : instances) {
            for (const Flaw& flaw : flaws) {
                found->places[static_cast<int>(flaw.kind)].push_back({instance, &flaw});
            }
            if (field) {
                found->fields->emplace(instance->part, field);
            }
        }
    }
    return found;
}

} // namespace partscope
