#pragma once

#include "metrology/findings.h"
#include "scene/roles.h"

namespace partscope {

/// All that comes of holding a scene's actual against its nominal. It never changes.
struct Inspection {
    /// As it was asked about, and the same with the actual where it was measured. They keep the bodies alive.
    std::shared_ptr<const Scene> asked;
    std::shared_ptr<const Scene> scene;
    std::shared_ptr<const Design> design;
    std::shared_ptr<const Measurement> measurement;
    /// The SHA-256 of each model's file as it was read, by id. It is empty if the file had changed before it was taken.
    QHash<int, QString> checksums;
    /// Its warnings begin with those of reading the files.
    Findings findings;

    [[nodiscard]] const Plan& plan() const { return *scene->document().plan; }
};

struct InspectionOptions {
    /// Its stages are taken over as far as nothing that they depend on has changed.
    std::shared_ptr<const Inspection> earlier;
    /// That of the scene's nominal, if it is at hand.
    std::shared_ptr<const Design> design;
    /// Those that are at hand, as in `Inspection`.
    QHash<int, QString> checksums;
    /// Taking the others costs about a second for 200 MB.
    bool takesChecksums = true;
    /// More models on either side than the plan names, by id.
    QList<int> moreNominals;
    QList<int> moreActuals;
};

/// Prepares, aligns, measures and judges by the document's plan, whose models must be loaded. The window, the
/// commands and the reports all get their results here. Throws `Refusal` or `Cancelled`.
std::shared_ptr<const Inspection> inspect(const std::shared_ptr<const Scene>& scene,
                                          const InspectionOptions& options = {}, const Progress& progress = {});

/// The nominal's parts without their surface, which is enough to find a plan's features.
Design bareDesignOf(const Scene& scene, const QList<int>& moreNominals = {});

/// Its first stage by itself, for which only the nominal must be loaded.
std::shared_ptr<const Design> designOf(const Scene& scene, const QList<int>& moreNominals = {},
                                       const Progress& progress = {});

/// How far its alignment moved the actual, at the most.
double reachOf(const Inspection& inspection);

/// At a point on one of the two models, where they were measured. None where the scan missed the nominal.
std::optional<double> deviationAt(const Inspection& inspection, int model, const glm::dvec3& point);

/// The stages of an inspection, each of which needs those before it.
enum class InspectionStage { None, Design, Alignment, Measurement, Findings };

/// The last stage that comes out the same for two scenes with a plan.
InspectionStage commonStageOf(const Scene& first, const Scene& second);

} // namespace partscope
