#pragma once

#include "scene/inspection.h"

namespace partscope {

/// A dimension of the nominal, answered on the actual.
struct Check {
    Dimension dimension;
    /// The dimension's own, or else what the nominal model gives.
    std::optional<double> nominal;
    std::optional<double> actual;
    Verdict verdict = Verdict::None;
    /// Why it was not measured, in the user's language.
    QString problem;
    std::size_t points = 0;
    /// As in `Reading`. For the whole surface, its worst place.
    std::vector<glm::dvec3> ends;
};

/// Whether it is what `wholeSurfaceOf` makes: the comparison's tolerance, as a `Quantity::Deviation`.
inline bool isWholeSurface(const Dimension& dimension) {
    return dimension.id == 0 && dimension.anchors.isEmpty();
}

/// The whole surface, then each of the document's dimensions that lies on the nominal and is not a note. `document`
/// may be newer than the inspection in its tolerance and dimensions. An infinite tolerance is none.
std::vector<Check> checksOf(const Inspection& inspection, const Document& document, Measurer& measurer,
                            const Progress& progress = {});

/// The first of those. A brief inspection will do.
Check wholeSurfaceOf(const Inspection& inspection, double tolerance);

/// That of the whole surface, for a `document` as in `checksOf`.
double toleranceOf(const Inspection& inspection, const Document& document);

/// Whether `checksOf` answers it. That includes a deviation pinned to the actual.
bool isCheck(const Dimension& dimension, const Comparison& comparison);

/// `NotMeasured` if the alignment does not fit, else `Fail` if a check fails, else `NotMeasured` if one is. That other
/// poses fit as well matters only to dimensions. `None` if no check has a tolerance.
Verdict verdictOf(std::span<const Check> checks, const std::optional<Alignment>& alignment);

/// What can be asked of these features on an actual besides the reading's own figures: `Position` and `Profile`.
std::vector<Quantity> checksOnlyOf(const Reading& reading);

/// The scene's document with the deviations that are pinned to the actual moved to the same places on the nominal, so
/// that they outlast a change of actual. The actual must be aligned.
Document withSpotsOnNominal(const Scene& scene, const Nominal& nominal);

} // namespace partscope
