#include "metrology/aligning.h"

#include "compare/align/best_fit.h"
#include "compare/align/icp.h"
#include "compare/sheet/sheet_side.h"
#include "metrology/concerns.h"
#include "metrology/datums/plan_frames.h"

namespace partscope {
namespace {

NominalFeatures featuresOf(const Plan& plan, const Design& design, const Progress& progress) {
    const auto parts = [&design](const PartAnchor& anchor) {
        const Part* part = design.partOf(anchor);
        return part ? std::optional(*part) : std::nullopt;
    };
    return {plan, design, parts, progress.silent()};
}

Refusal lostReference(std::size_t number) {
    return Refusal(
        Diagnostic("reference_lost", "Reference %1 is lost, or is not a face of the nominal that can be aligned on.")
            .with(number));
}

Alignment onFaces(const Plan& plan, const Design& design, const Scan& scan, const Progress& progress) {
    NominalFeatures features = featuresOf(plan, design, progress);
    std::vector<NominalTriangle> triangles;
    for (std::size_t number = 0; const std::string& name : plan.references) {
        ++number;
        for (const NominalPlace& place : features[name].places) {
            if (!place.face) {
                throw lostReference(number);
            }
            for (const std::uint32_t triangle : place.face->triangles) {
                triangles.push_back({design.numberOf(*design.partOf(place.anchor)), triangle});
            }
        }
    }
    return bestFitOn(triangles, *design.surface, scan, progress);
}

/// The very frame that a check with these datums has.
Alignment onDatums(const Plan& plan, const Design& design, const Scan& scan, const Cleaning& cleaning,
                   const Progress& progress) {
    const Measurement measured =
        measurementOf(design.surface, scan, {plan.crop, plan.distanceLimit}, cleaning, progress);
    NominalFeatures nominal = featuresOf(plan, design, progress);
    ActualFeatures actual(design, measured, progress.silent());
    PlanFrames frames(plan, design, nominal, actual);
    std::vector<DatumReference> datums;
    std::ranges::transform(plan.references, std::back_inserter(datums),
                           [](const std::string& text) { return *datumReferenceFrom(text); });
    const PlanFrame& frame = frames[datums];
    Alignment alignment = judged(frame.motion, pointsToAlign(scan, 20'000), *design.surface, progress.silent());
    // Datums leave all the error to the other faces: that is what such an alignment is meant to show.
    alignment.poor = false;
    alignment.ambiguous = !frame.open.empty();
    return alignment;
}

} // namespace

std::optional<Alignment> alignmentOf(const Plan& plan, const Design& design, const Scan& scan,
                                     const Progress& progress) {
    if (plan.method == Plan::Method::AsPlaced) {
        return std::nullopt;
    }
    const bool hasReferences = plan.method != Plan::Method::BestFit;
    if (hasReferences && plan.references.empty()) {
        throw lostReference(1);
    }
    Cleaning cleaning = plan.cleaning;
    if (cleaning.scannedFrom) {
        cleaning.scannedFrom = glm::dmat3(design.placement) * *cleaning.scannedFrom;
    }
    const Progress first = progress.step(0, hasReferences ? 0.5 : 1);
    const Alignment rough = onItsOwnSkin(bestFit(*design.surface, scan, first.step(0, 0.9)), *design.surface, scan,
                                         cleaning, first.step(0.9, 1));
    Alignment alignment = rough;
    if (hasReferences && !rough.failure && rough.units == UnitMismatch::None) {
        const Scan near = scan.moved(rough.transform);
        alignment = plan.method == Plan::Method::Datums ? onDatums(plan, design, near, cleaning, progress.step(0.5, 1))
                                                        : onFaces(plan, design, near, progress.step(0.5, 1));
        alignment.transform *= rough.transform;
        alignment.poor |= rough.poor;
        alignment.mirrored = rough.mirrored;
        alignment.sideInDoubt = rough.sideInDoubt;
        alignment.symmetries = rough.symmetries;
        alignment.ambiguous |= !rough.symmetries.empty();
    }
    if (alignment.failure) {
        throw Refusal(failureOf(alignment));
    }
    return alignment;
}

} // namespace partscope
