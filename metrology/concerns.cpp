#include "metrology/concerns.h"

#include <cmath>

namespace partscope {
namespace {

/// With less of the nominal's area measured than this, a reader must not take the verdict for the whole part's.
constexpr double leastMeasured = 0.5;

std::optional<Diagnostic> hintAbout(UnitMismatch units) {
    switch (units) {
    case UnitMismatch::None:
        break;
    case UnitMismatch::ScanTooSmall:
        return Diagnostic("actual_in_inches",
                          "The actual is about 25 times smaller than the nominal. Is it in inches?");
    case UnitMismatch::ScanTooLarge:
        return Diagnostic("nominal_in_inches", "The nominal is about 25 times smaller than the actual. Is it in "
                                               "inches, or is the actual wrongly read so?");
    case UnitMismatch::ScanInCentimetres:
        return Diagnostic("actual_in_centimetres",
                          "The actual is about 10 times smaller than the nominal. Is it in centimetres?");
    case UnitMismatch::NominalInCentimetres:
        return Diagnostic("nominal_in_centimetres", "The nominal is about 10 times smaller than the actual. Is it in "
                                                    "centimetres, or is the actual wrongly read so?");
    case UnitMismatch::ScanInMetres:
        return Diagnostic("actual_in_metres",
                          "The actual is about 1000 times smaller than the nominal. Is it in metres?");
    case UnitMismatch::NominalInMetres:
        return Diagnostic("nominal_in_metres", "The nominal is about 1000 times smaller than the actual. Is it in "
                                               "metres, or is the actual wrongly read so?");
    }
    return std::nullopt;
}

Diagnostic astrayWarning() {
    return Diagnostic("not_aligned", "Most of the actual lies far from the nominal. Does it need aligning?");
}

Diagnostic causeOf(AlignmentFailure failure) {
    switch (failure) {
    case AlignmentFailure::TooFewPoints:
        break;
    case AlignmentFailure::PointsInLine:
        return Diagnostic("pairs_in_line", "The picked points lie in a line.");
    }
    return Diagnostic("too_few_to_align", "There are too few points to align.");
}

void addAboutNominal(Diagnostics& warnings, const Nominal& nominal) {
    if (std::ranges::any_of(nominal.parts(), [](const PlacedBody& part) { return part.body->mesh.isCloud(); })) {
        warnings.push_back(Diagnostic("nominal_has_clouds", "Point clouds in the nominal were left out."));
    }
    if (!nominal.hasInside()) {
        warnings.push_back(Diagnostic(
            "open_nominal", "The nominal is not a closed solid, so signs follow the way its triangles face."));
    }
    if (nominal.surfaceError() > Nominal::wantedAccuracy) {
        warnings.push_back(
            Diagnostic("rough_nominal", "Some of the nominal's exact shape could only be followed to within %1 mm.")
                .with(nominal.surfaceError()));
    }
}

/// Why it is not to be trusted. Empty if it is good.
Diagnostics concernsOf(const Alignment& alignment) {
    Diagnostics concerns;
    if (const auto hint = hintAbout(alignment.units)) {
        concerns.push_back(*hint);
    }
    if (alignment.mirrored) {
        concerns.push_back(
            Diagnostic("mirrored", "The actual's mirror image fits better: this may be the part of the other hand."));
    } else if (alignment.poor) {
        concerns.push_back(Diagnostic("poor_fit", "The fit is poor: this may be another part, or the wrong pose."));
    } else if (alignment.sideInDoubt) {
        concerns.push_back(Diagnostic("side_in_doubt",
                                      "The scan has no normals, and fits either side of the sheet. Give it normals, "
                                      "place it first, or say which side was scanned."));
    } else if (alignment.ambiguous) {
        concerns.push_back(
            Diagnostic("ambiguous_fit", "Other poses fit as well: what was scanned is symmetric, or can slide."));
    }
    return concerns;
}

} // namespace

Diagnostic failureOf(const Alignment& alignment) {
    Diagnostic cause = causeOf(*alignment.failure);
    const std::optional<Diagnostic> hint = hintAbout(alignment.units);
    return hint ? Diagnostic("not_aligned_for_units", "%1 %2").with(std::move(cause)).with(*hint) : cause;
}

std::optional<Diagnostic> objectionTo(const Measurement& measured, const std::optional<Alignment>& alignment,
                                      double tolerance) {
    if (alignment && (!alignment->fits() || alignment->sideInDoubt)) {
        return concernsOf(*alignment).front();
    }
    const auto& [units, astray, offset] = measured.sanity;
    if (std::isfinite(tolerance) && offset <= tolerance) {
        return std::nullopt;
    }
    return astray && units == UnitMismatch::None ? astrayWarning() : hintAbout(units);
}

Diagnostics warningsAbout(const Measurement& measured, const std::optional<Alignment>& alignment) {
    const Alignment fit = alignment.value_or(Alignment());
    const DeviationStatistics atVertices = measured.statistics.value_or(DeviationStatistics());
    const double largest = std::abs(measured.largest().value_or(0));
    Diagnostics warnings = concernsOf(fit);
    if (const auto hint = hintAbout(measured.sanity.units)) {
        if (measured.sanity.units != fit.units) {
            warnings.push_back(*hint);
        }
    } else if (measured.sanity.astray) {
        if (!fit.poor) {
            warnings.push_back(astrayWarning());
        }
    } else if (measured.samples && !measured.samples->allOver &&
               largest > std::max(atVertices.max, -atVertices.min) + Nominal::wantedAccuracy) {
        warnings.push_back(Diagnostic("off_between_vertices",
                                      "Between its vertices, the actual is up to %1 mm off. That counts for "
                                      "the verdict, but not in the statistics, which are of the vertices.")
                               .with(largest));
    }
    if (const double share = 1 - measured.notMeasured;
        share < leastMeasured && !measured.clean.quality.oneSided && !objectionTo(measured, alignment, INFINITY)) {
        warnings.push_back(
            Diagnostic("little_measured",
                       "Only %1% of the nominal's surface is measured. The verdict says nothing about the rest.")
                .with(std::round(100 * share)));
    }
    if (!measured.masked.empty()) {
        warnings.push_back(maskingWarning());
    }
    addAboutNominal(warnings, *measured.nominal);
    return warnings;
}

Diagnostic maskingWarning() {
    return Diagnostic(
        "limit_may_hide_fault",
        "The distance limit left out points over surface that nothing else measures, so it may hide a fault.");
}

} // namespace partscope
