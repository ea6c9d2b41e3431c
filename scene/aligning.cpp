#include "scene/aligning.h"

#include "compare/align/best_fit.h"
#include "compare/align/datum_alignment.h"
#include "compare/align/pose_search.h"
#include "compare/align/trimmed_centroid.h"
#include "scene/inspection.h"
#include "scene/motion.h"

namespace partscope {
namespace {

/// Empty unless the anchor is a face of the nominal.
DatumFaces trianglesOf(const PartAnchor& anchor, const Scene& scene, Measurer& measurer, const Progress& progress) {
    const std::vector<const Instance*> instances = nominalInstancesOf(scene);
    const auto part = std::ranges::find(instances, instanceOf(scene, anchor));
    DatumFaces faces;
    if (const auto face = part == instances.end() ? std::nullopt : measurer.faceOf(scene, anchor, progress)) {
        for (const std::uint32_t triangle : face->triangles) {
            faces.push_back({static_cast<std::uint32_t>(part - instances.begin()), triangle});
        }
    }
    return faces;
}

Alignment alignmentOn(const std::vector<DatumFaces>& references, Comparison::Method method, const Nominal& nominal,
                      const Scan& scan, const Progress& progress) {
    const Alignment rough = bestFit(nominal, scan, progress.step(0, 0.6));
    if (rough.failure) {
        return rough;
    }
    DatumFaces all;
    for (const DatumFaces& faces : references) {
        all.insert(all.end(), faces.begin(), faces.end());
    }
    const Scan near = scan.moved(rough.transform);
    Alignment alignment = method == Comparison::Method::Datums
                              ? alignByDatums(references, nominal, near, progress.step(0.6, 1))
                              : bestFitOn(all, nominal, near, progress.step(0.6, 1));
    alignment.transform *= rough.transform;
    alignment.poor |= rough.poor;
    alignment.mirrored = rough.mirrored;
    alignment.units = alignment.failure ? rough.units : alignment.units;
    // A scan that lay in place already has said which of a symmetric part's poses is meant.
    const double moved = distanceBetween(rough.transform, glm::dmat4(1), trimmedCentroidOf(scan.sample(1000)));
    alignment.ambiguous |= rough.ambiguous && moved > nominal.bounds().diagonal() / 30;
    return alignment;
}

} // namespace

std::optional<Alignment> alignmentOf(const Scene& scene, const Nominal& nominal, Measurer& measurer,
                                     const Progress& progress) {
    const Comparison& comparison = *scene.document().comparison;
    if (comparison.method == Comparison::Method::AsPlaced) {
        return std::nullopt;
    }
    const Scan scan(placedBodiesOf(actualInstancesOf(scene)));
    if (comparison.method == Comparison::Method::BestFit) {
        return bestFit(nominal, scan, progress);
    }
    std::vector<DatumFaces> references;
    for (const PartAnchor& anchor : comparison.references) {
        if (references.emplace_back(trianglesOf(anchor, scene, measurer, progress.silent())).empty()) {
            return Alignment{.failure = AlignmentFailure::DatumHasNoShape, .failedDatum = references.size() - 1};
        }
    }
    return references.empty() ? Alignment{.failure = AlignmentFailure::DatumHasNoShape}
                              : alignmentOn(references, comparison.method, nominal, scan, progress);
}

std::shared_ptr<const Scene> alignedScene(const Scene& scene, const Alignment& alignment) {
    return std::make_shared<Scene>(withMotion(scene, {{scene.document().comparison->actual, 0}}, alignment.transform),
                                   scene.library());
}

} // namespace partscope
