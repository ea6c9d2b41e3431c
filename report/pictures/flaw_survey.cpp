#include "report/pictures/flaw_survey.h"

namespace partscope {

std::shared_ptr<const FlawSurvey> surveyFlaws(const std::shared_ptr<const Scene>& scene, const HealthResult& health,
                                              const Progress& progress) {
    auto found = std::make_shared<FlawSurvey>(FlawSurvey{scene});
    std::map<const Body*, std::shared_ptr<const Detail>> fields;

    for (const auto& [body, defects] : health.ofBody) {

        const Progress own = progress.share(found->flaws.size(), health.ofBody.size());
        const std::vector<Flaw>& flaws = found->flaws[body] = flawsOf(*body, defects, own.step(0, 0.2));
        if (std::ranges::any_of(flaws, [](const Flaw& flaw) { return flaw.kind != Flaw::Kind::Shell; })) {
            fields[body] = drawnFieldOf(*body, flawMapOf(body->mesh, flaws), Purpose::Navigating, own.step(0.2, 1));
        }
    }
    for (const Instance* instance : scene->countedInstances()) {
        for (const Flaw& flaw : found->flaws[instance->body]) {
            found->places[static_cast<int>(flaw.kind)].push_back({instance, &flaw});
        }
        if (fields.contains(instance->body)) {
            found->fields->emplace(instance->part, fields[instance->body]);
        }
    }
    return found;
}

} // namespace partscope
