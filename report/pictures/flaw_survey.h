#pragma once

#include "analysis/health/flaws.h"
#include "analysis/health/health_result.h"
#include "render/colour_map.h"
#include "scene/scene.h"

#include <map>

namespace partscope {

inline constexpr int flawKinds = static_cast<int>(Flaw::Kind::Shell) + 1;

/// By `Flaw::Kind`, after Okabe and Ito's set for colour-blind eyes. Shells are the sound rest.
inline constexpr std::array<Colour, flawKinds> flawColours{
    {{213, 40, 0}, {0, 100, 220}, {240, 160, 0}, {20, 20, 20}, {0, 158, 115}, {190, 60, 170}, {214, 218, 224}}};

struct FlawPlace {
    const Instance* instance;
    const Flaw* flaw;
};

/// Where the defects of a scene's visible meshes are, and their colours.
struct FlawSurvey {
    std::shared_ptr<const Scene> scene;
    std::map<const Body*, std::vector<Flaw>> flaws;

    /// By kind.
    std::array<std::vector<FlawPlace>, flawKinds> places;
    std::shared_ptr<DrawnFields> fields = std::make_shared<DrawnFields>();
};

std::shared_ptr<const FlawSurvey> surveyFlaws(const std::shared_ptr<const Scene>& scene, const HealthResult& health,
                                              const Progress& progress);

} // namespace partscope
