#pragma once

#include "compare/deviation/deviation.h"
#include "geometry/scalar_field.h"

namespace partscope {

/// Points between the vertices of an actual that is CAD or has large triangles, where the vertices say too little.
struct ActualSamples {
    std::unique_ptr<const Body> body;
    Scan scan;
    Deviation deviation;
    /// Whether they are all over the actual. Otherwise they are on the few large triangles of a dense mesh.
    bool allOver = true;
    /// For each point, the triangle that it is on. Empty for CAD, whose points are on its exact faces.
    std::vector<Corners> triangles;
};

/// Null for a cloud, and for a mesh that is dense throughout.
std::shared_ptr<ActualSamples> actualSamplesOf(const Nominal& nominal, const Scan& actual,
                                               const DeviationLimits& limits, const Progress& progress = {});

/// One part of such an actual with its distances all over, to be shown as colours. `facing` is `Cleaning::facing`.
ScalarField deviationMapOf(const PlacedBody& part, const Nominal& nominal, const DeviationLimits& limits, bool facing,
                           std::size_t fineness, const Progress& progress = {});

/// Whether the actual is CAD or mostly large triangles, and so a model rather than what a scanner saw.
bool isCoarse(const Nominal& nominal, const Scan& actual);

} // namespace partscope
