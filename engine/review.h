#pragma once

#include "analysis/clearance/clearance.h"
#include "analysis/health/health_result.h"
#include "analysis/holes/holes_result.h"
#include "analysis/mass/mass_result.h"
#include "analysis/repair/repair.h"
#include "compare/revision/changes.h"
#include "scene/scene.h"

namespace partscope {

// The everyday jobs on a scene, for the window, the commands and the summary sheet alike. Each may throw `Refusal`.

/// `Hole::part` counts in the scene's counted instances.
HolesResult holesIn(const Scene& scene, const Progress& progress = {});

/// `density` is for all parts; without it, each has its own.
MassResult massIn(const Scene& scene, const Selection& selection, const std::optional<double>& density,
                  const Progress& progress = {});

/// One row of a parts list. Its figures are those of one of the parts.
struct ListedPart {
    QString name;
    Selection parts;
    std::optional<double> volume;
    std::optional<double> density;
    /// Along its own axes.
    glm::dvec3 size{0};
};

struct PartsList {
    std::vector<ListedPart> rows;
};

PartsList partsListOf(const Scene& scene, const std::optional<double>& density, const Progress& progress = {});

struct ClashList {
    std::vector<Clash> clashes;
    /// What the clashes count in. Parts of one name are numbered.
    Selection parts;
    QStringList names;
    double gap = 0;
    Diagnostics warnings;
};

ClashList clashesIn(const Scene& scene, double gap, const Progress& progress = {});

/// Some of a scene's parts; without a selection, those that are visible.
struct Revised {
    const Scene& scene;
    Selection parts;
};

/// The ids of two models of a scene.
struct RevisionPair {
    int earlier = 0;
    int later = 0;
};

struct ChangeList {
    Changes changes;
    /// In grams, if every part has a density. One that has none takes that of its other revision.
    std::optional<double> massGained;
    bool isAssembly = false;
    Diagnostics warnings;
};

ChangeList changesIn(const Revised& earlier, const Revised& later, const std::optional<double>& density, Skins skins,
                     const Progress& progress = {});

struct RepairResult {
    /// Of all parts, in the world.
    Mending mending;
    /// Of the file, read back.
    HealthResult left;
};

/// Writes the selected parts, or those that are visible, mended and as they are placed. It never replaces a source.
RepairResult repairInto(const QString& path, const Scene& scene, const Selection& selection, Axis up,
                        const Progress& progress = {});

} // namespace partscope
