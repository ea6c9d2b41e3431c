#pragma once

#include "metrology/actual/actual_features.h"

namespace partscope {

/// One dimension on its way to a value on the actual. It notes what that value rests on. All here throws `Refusal`
/// where the scan cannot answer.
class Evaluation {
public:
    using Wanted = ActualFeatures::Wanted;

    const Dimension& dimension;
    /// The dimension's reading on its own parts.
    const Reading& nominal;
    const Design& design;
    const Measurement& measured;
    ActualFeatures& actual;
    const Progress& progress;

    std::vector<ActualFeature> features{};
    /// What speaks against the value. It then stands only if it fails anyway.
    std::optional<Diagnostic> doubt{};

    /// Fills `features`, with one for each anchor.
    void find(Wanted wanted);

    /// For saying that all of the last feature lies within a zone.
    void requireWholeFace();

    /// The figure that the features give, just as they would on a model.
    [[nodiscard]] double figure() const;
};

double coordinateOf(Evaluation& check);
double lengthOf(Evaluation& check);
double sizeOf(Evaluation& check);
double distanceOf(Evaluation& check);
double angleOf(Evaluation& check);
double formOf(Evaluation& check);
double orientationOf(Evaluation& check);
double positionOf(Evaluation& check);
double profileOf(Evaluation& check);
double spotDeviationOf(Evaluation& check);

} // namespace partscope
