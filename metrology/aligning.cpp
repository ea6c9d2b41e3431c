#include "metrology/aligning.h"

#include "compare/align/best_fit.h"
#include "compare/align/datum_alignment.h"
#include "compare/align/trimmed_centroid.h"
#include "metrology/concerns.h"

namespace partscope {
namespace {

/// A scan that best fit moves by less than this share of the nominal's size lay in place already.
constexpr double inPlace = 1.0 / 30;

/// Empty unless the anchor is a face of the nominal.
DatumFaces trianglesOf(const PartAnchor& anchor, const Design& design, const Progress& progress) {
    const Part* part = design.partOf(anchor);
    DatumFaces faces;
    if (const auto face = part ? design.measurer->faceOf(*part, anchor.anchor, progress) : std::nullopt) {
        for (const std::uint32_t triangle : face->triangles) {
            faces.push_back({design.numberOf(*part), triangle});
        }
    }
    return faces;
}

Alignment alignmentOnReferences(const Comparison& comparison, const Design& design, const Scan& scan,
                                const Progress& progress) {
    std::vector<DatumFaces> references;
    for (const PartAnchor& anchor : comparison.references) {
        if (references.emplace_back(trianglesOf(anchor, design, progress.silent())).empty()) {
            return {.failure = AlignmentFailure::DatumHasNoShape, .failedDatum = references.size() - 1};
        }
    }
    if (references.empty()) {
        return {.failure = AlignmentFailure::DatumHasNoShape};
    }
    const Nominal& nominal = *design.surface;
    const Alignment rough = bestFit(nominal, scan, progress.step(0, 0.6));
    if (rough.failure) {
        return rough;
    }
    DatumFaces all;
    for (const DatumFaces& faces : references) {
        all.insert(all.end(), faces.begin(), faces.end());
    }
    const Scan near = scan.moved(rough.transform);
    Alignment alignment = comparison.method == Comparison::Method::Datums
                              ? alignByDatums(references, nominal, near, progress.step(0.6, 1))
                              : bestFitOn(all, nominal, near, progress.step(0.6, 1));
    alignment.transform *= rough.transform;
    alignment.poor |= rough.poor;
    alignment.mirrored = rough.mirrored;
    alignment.units = alignment.failure ? rough.units : alignment.units;
    // A scan that lay in place already has said which of a symmetric part's poses is meant.
    const double moved = distanceBetween(rough.transform, glm::dmat4(1), trimmedCentroidOf(scan.sample(1000)));
    alignment.ambiguous |= rough.ambiguous && moved > inPlace * nominal.bounds().diagonal();
    return alignment;
}

} // namespace

std::optional<Alignment> alignmentOf(const Comparison& comparison, const Design& design, const Scan& scan,
                                     const Progress& progress) {
    if (comparison.method == Comparison::Method::AsPlaced) {
        return std::nullopt;
    }
    const Alignment alignment = comparison.method == Comparison::Method::BestFit
                                    ? bestFit(*design.surface, scan, progress)
                                    : alignmentOnReferences(comparison, design, scan, progress);
    if (alignment.failure) {
        throw Refusal(failureOf(alignment));
    }
    return alignment;
}

} // namespace partscope
