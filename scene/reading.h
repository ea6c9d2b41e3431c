#pragma once

#include "features/feature.h"
#include "scene/dimension.h"

namespace partscope {

enum class Verdict { None, Pass, Fail, NotMeasured };

/// What has no tolerance cannot fail.
inline bool passes(Verdict verdict) {
    return verdict == Verdict::Pass || verdict == Verdict::None;
}

/// The answer to a dimension, in the world.
struct Reading {
    struct Figure {
        Quantity quantity = Quantity::Distance;
        double value = 0;
        /// Set where only the facets of something curved could be used.
        bool approximate = false;
    };

    /// Why there are no figures, in the user's language: a feature is lost, or the picks are degenerate.
    QString problem;
    /// One for each anchor.
    std::vector<Feature> features;
    /// All that the features tell; the first is what a user most likely wants.
    std::vector<Figure> figures;
    /// The ends of the line that a length or distance is drawn along; an angle's end, corner and end; or else the
    /// one point that a leader goes to. `ends[i]` moves with the part of anchor `i`, or of the last.
    std::vector<glm::dvec3> ends;
    /// The circle through three points.
    std::optional<Feature> constructed;

    [[nodiscard]] const Figure* find(Quantity quantity) const;
};

/// Whether the quantity is the width of a tolerance zone, which has only an upper limit.
bool isZone(Quantity quantity);

/// What the dimension's limits count from: zero for a zone or a deviation that has no nominal.
std::optional<double> nominalOf(const Dimension& dimension);

/// `None` without a tolerance. With one, a dimension without a value is `NotMeasured`.
Verdict verdictOf(const Dimension& dimension, std::optional<double> value);

} // namespace partscope
