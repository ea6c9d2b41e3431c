#pragma once

#include "compare/actual_samples.h"
#include "compare/alignment.h"
#include "compare/coverage.h"
#include "compare/placing.h"
#include "compare/worst_places.h"
#include "scene/measurer.h"

/// The steps of a document's comparison, which must exist, with both its models loaded.
namespace partscope {

/// Hidden parts take part too: hiding one is only a way to see the other.
std::vector<const Instance*> nominalInstancesOf(const Scene& scene);
std::vector<const Instance*> actualInstancesOf(const Scene& scene);

/// The move from where the actual is placed to where the comparison's method puts it. None for `AsPlaced`.
std::optional<Alignment> alignmentOf(const Scene& scene, const Nominal& nominal, Measurer& measurer,
                                     const Progress& progress = {});

/// The scene after that move, which must not have failed.
std::shared_ptr<const Scene> alignedScene(const Scene& scene, const Alignment& alignment);
Library loadedFilesOf(const Scene& scene);

/// In the user's language: why it failed, or why it is not to be trusted. Empty if it is good.
QStringList concernsOf(const Alignment& alignment);
QString nameOf(Comparison::Method method);

/// How the actual differs from the nominal. It does not depend on the tolerance or the dimensions.
struct Inspection {
    /// It keeps the bodies alive, and has the actual where it was measured.
    std::shared_ptr<const Scene> scene;
    std::shared_ptr<const Nominal> nominal;
    /// What put it there, if anything did.
    std::optional<Alignment> alignment;
    Scan scan;
    Deviation deviation;
    std::vector<WorstPlace> worst;
    Coverage coverage;
    /// In the user's language: units that seem to differ, an actual that is not aligned, an open nominal.
    QStringList warnings;
    std::shared_ptr<const LocalDeviation> local;
    /// See `maskedPlacesOf`.
    std::vector<NominalTriangle> masked;
    /// They count for the whole surface. If they are all over the actual, faces are fitted to them.
    std::shared_ptr<const ActualSamples> samples;
    Placing placing;
};

/// With the actual as it is placed. The nominal must not be empty.
Inspection inspectionOf(const std::shared_ptr<const Scene>& scene, const std::shared_ptr<const Nominal>& nominal,
                        const Progress& progress = {});

/// Only what the whole surface's verdict and the warnings need: no scene, worst places or coverage, and perhaps no
/// `local`. The bodies must outlive it.
Inspection briefInspectionOf(const std::shared_ptr<const Nominal>& nominal, const Scan& scan,
                             const DeviationLimits& limits, const Progress& progress = {});

/// The distance that is furthest from zero, at or between the vertices. None if no point counts.
std::optional<double> largestDeviationOf(const Inspection& inspection);

/// In the user's language, why no figure of it means anything: a poor fit, other units, or an actual that is not
/// aligned. Empty if nothing speaks against it. Most points may be as far off as the surface's tolerance allows.
QString objectionTo(const Inspection& inspection, double tolerance);

/// The inspection's warnings and its alignment's concerns, each once.
QStringList allWarningsOf(const Inspection& inspection);

/// Parts of `Inspection::warnings`.
QStringList warningsAbout(const Nominal& nominal);
QString maskingWarning();

} // namespace partscope
