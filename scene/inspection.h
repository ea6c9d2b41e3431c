#pragma once

#include "compare/align/alignment.h"
#include "compare/deviation/actual_samples.h"
#include "compare/deviation/alignment_sanity.h"
#include "compare/deviation/coverage.h"
#include "compare/deviation/statistics.h"
#include "compare/deviation/worst_places.h"
#include "scene/measurer.h"

/// The steps of a document's comparison, which must exist, with both its models loaded.
namespace partscope {

/// Hidden parts take part too: hiding one is only a way to see the other.
std::vector<const Instance*> nominalInstancesOf(const Scene& scene);
std::vector<const Instance*> actualInstancesOf(const Scene& scene);

/// How the actual differs from the nominal. It does not depend on the tolerance or the dimensions.
struct Inspection {
    /// It keeps the bodies alive, and has the actual where it was measured.
    std::shared_ptr<const Scene> scene;
    std::shared_ptr<const Nominal> nominal;
    /// What put it there, if anything did.
    std::optional<Alignment> alignment;
    Scan scan;
    Deviation deviation;
    /// Without a tolerance. None if no point counts.
    std::optional<DeviationStatistics> statistics;
    /// The distance that is furthest from zero, at or between the vertices.
    std::optional<double> largest;
    std::vector<WorstPlace> worst;
    Coverage coverage;
    std::shared_ptr<const LocalDeviation> local;
    /// See `maskedPlacesOf`.
    std::vector<NominalTriangle> masked;
    /// They count for the whole surface. If they are all over the actual, faces are fitted to them.
    std::shared_ptr<const ActualSamples> samples;
    AlignmentSanity sanity;
};

/// With the actual as it is placed. The nominal must not be empty.
Inspection inspectionOf(const std::shared_ptr<const Scene>& scene, const std::shared_ptr<const Nominal>& nominal,
                        const Progress& progress = {});

/// The same, for a caller that already has the scan of the scene's actual.
Inspection inspectionOf(const std::shared_ptr<const Scene>& scene, const std::shared_ptr<const Nominal>& nominal,
                        const Scan& scan, const Progress& progress = {});

/// Only what the whole surface's verdict and the warnings need: no scene, worst places or coverage, and perhaps no
/// `local`. The bodies must outlive it.
Inspection briefInspectionOf(const std::shared_ptr<const Nominal>& nominal, const Scan& scan,
                             const DeviationLimits& limits, const Progress& progress = {});

} // namespace partscope
