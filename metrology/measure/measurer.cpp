#include "metrology/measure/measurer.h"

#include "features/feature_finder.h"
#include "geometry/extent.h"
#include "geometry/query/closest.h"
#include "geometry/vectors.h"
#include "metrology/measure/feature_figures.h"

#include <map>
#include <mutex>

namespace partscope {
namespace {

// How far a spot may lie off its part, as a share of the part's size. A note may float a little, as a curved face's
// facets change; a figure may not.
constexpr double figureAstray = 1e-5;
constexpr double noteAstray = 1e-3;

/// How far a fine mesh's facets lie from their face, as a share of the part's size.
constexpr double fineSag = 1e-3;

/// On an unevenly stretched part, the mean.
double scaleOf(const Part& part) {
    return std::cbrt(std::abs(glm::determinant(glm::dmat3(part.transform))));
}

Feature inWorld(Feature feature, const glm::dvec3& point, const Part& part) {
    feature.point = point;
    return placedFeature(std::move(feature), part.transform);
}

std::vector<glm::dvec3> allMovedBy(const glm::dmat4& transform, std::span<const glm::dvec3> points) {
    std::vector<glm::dvec3> moved;
    for (const glm::dvec3& point : points) {
        moved.push_back(movedBy(transform, point));
    }
    return moved;
}

std::optional<Candidate> candidateOf(const Part& part, const FeatureFinder& finder,
                                     const std::optional<PickedFeature>& picked) {
    if (!picked) {
        return std::nullopt;
    }
    return Candidate{{part.model, part.key, finder.anchorFor(*picked)},
                     inWorld(picked->found->feature, picked->point, part),
                     allMovedBy(part.transform, picked->found->rim)};
}

PartFace partFaceOf(const PartFeature& found, const glm::dvec3& point, const Part& part) {
    return {inWorld(found.feature, point, part), found.triangles, allMovedBy(part.transform, found.rim)};
}

Reading lostReading() {
    return {Diagnostic("feature_lost", "Lost: the model has changed, and this feature is no longer there.")};
}

LazyFeature pointAt(const glm::dvec3& point, double rounding = 0) {
    Feature feature = pointFeature(point);
    feature.rounding = rounding;
    return {feature, [feature] { return feature; }};
}

} // namespace

struct Measurer::Memory {
    struct Known {
        Known(const Body& body, const Progress& progress) : finder(body, progress) {}

        FeatureFinder finder;
        /// In the part's own unit.
        std::map<std::shared_ptr<const PartFeature>, std::optional<double>> forms;
    };

    Known& about(const Part& part, const Progress& progress) {
        progress.throwIfCancelled();
        return bodies.try_emplace(part.body, *part.body, progress).first->second;
    }

    /// None if the feature is lost.
    std::optional<LazyFeature> featureOf(const Part& part, const Anchor& anchor, const Progress& progress) {
        Known* known = &about(part, progress);
        const auto picked = known->finder.again(anchor, progress);
        if (!picked) {
            return std::nullopt;
        }
        const Feature& own = picked->found->feature;
        if (anchor.takes == Anchor::Takes::Middle && own.centre) {
            return pointAt(movedBy(part.transform, *own.centre), own.rounding * scaleOf(part));
        }
        const auto whole = [=] { return inWorld(known->finder.whole(*picked, progress), picked->point, part); };
        LazyFeature lazy{inWorld(own, picked->point, part), whole};
        if (lazy.feature.kind == FeatureKind::Surface && own.area && !lazy.feature.area) {
            // A stretched face's area is that of its pieces, and it has too many to show.
            lazy.feature.area = whole().area;
        }
        lazy.form = [=] {
            if (!uniformScale(glm::dmat3(part.transform))) {
                return formOf(inWorld(picked->found->feature, picked->point, part), progress);
            }
            if (!known->forms.contains(picked->found)) {
                known->forms.emplace(picked->found, formOf(picked->found->feature, progress));
            }
            const std::optional<double> form = known->forms.at(picked->found);
            return form ? std::optional(*form * scaleOf(part)) : std::nullopt;
        };
        return lazy;
    }

    std::mutex mutex;
    std::map<std::shared_ptr<const Body>, Known> bodies;
};

Measurer::Measurer() : memory_(std::make_unique<Memory>()) {}

Measurer::~Measurer() = default;

std::optional<Candidate> Measurer::candidateAt(const Part& part, const Aim& aim, const Progress& progress) {
    if (part.isPreview) {
        return std::nullopt;
    }
    const std::scoped_lock turn(memory_->mutex);
    FeatureFinder& finder = memory_->about(part, progress).finder;
    const glm::dmat4 toPart = glm::inverse(part.transform);
    const glm::dvec3 point = movedBy(toPart, aim.point);
    const double reach = aim.reach / scaleOf(part);
    return candidateOf(part, finder,
                       aim.cut ? finder.onCut(aim.cut->transformed(toPart), point, reach, progress)
                               : finder.at(aim.element, point, reach, progress));
}

std::optional<Candidate> Measurer::candidateUnder(const Part& part, std::span<const Dab> dabs,
                                                  const Progress& progress) {
    if (part.isPreview) {
        return std::nullopt;
    }
    const std::scoped_lock turn(memory_->mutex);
    FeatureFinder& finder = memory_->about(part, progress).finder;
    const glm::dmat4 toPart = glm::inverse(part.transform);
    std::vector<Dab> own;
    for (const Dab& dab : dabs) {
        own.push_back({movedBy(toPart, dab.centre), dab.radius / scaleOf(part)});
    }
    return candidateOf(part, finder, finder.under(own, progress));
}

Reading Measurer::read(const PartFinder& parts, const std::vector<PartAnchor>& anchors, const Progress& progress) {
    const std::scoped_lock turn(memory_->mutex);
    std::vector<LazyFeature> features;
    for (const PartAnchor& each : anchors) {
        const Anchor& anchor = each.anchor;
        const std::optional<Part> part = parts(each);
        if (!part) {
            return {Diagnostic("part_missing", "The part is missing or has been deleted.")};
        }
        if (anchor.takes == Anchor::Takes::Spot) {
            const glm::dvec3 point = movedBy(part->transform, anchor.point);
            const std::array placed{part->placed()};
            const double size = part->body->bounds.transformed(part->transform).diagonal();
            const double astray =
                anchor.cut || part->isPreview ? 0 : glm::distance(nearestTo(placed, point).point, point) / size;
            if (astray > figureAstray) {
                return astray < noteAstray && anchors.size() == 1
                           ? Reading{.features = {pointFeature(point)}, .ends = {point}}
                           : lostReading();
            }
            features.push_back(pointAt(point));
            continue;
        }
        if (part->isPreview) {
            return {Diagnostic("still_loading", "The model is still loading.")};
        }
        const auto lazy = memory_->featureOf(*part, anchor, progress);
        if (!lazy) {
            return lostReading();
        }
        if (lazy->feature.kind == FeatureKind::Surface && anchor.kind != FeatureKind::Surface &&
            (anchors.size() > 1 || !lazy->feature.area)) {
            return {
                Diagnostic("no_longer_round", "The part is stretched unevenly, so this feature is no longer round.")};
        }
        features.push_back(*lazy);
    }
    return readingOf(features, progress);
}

std::optional<PartFace> Measurer::faceOf(const Part& part, const Anchor& anchor, const Progress& progress) {
    if (part.isPreview || anchor.takes == Anchor::Takes::Spot) {
        return std::nullopt;
    }
    const std::scoped_lock turn(memory_->mutex);
    const auto picked = memory_->about(part, progress).finder.again(anchor, progress);
    return picked && !picked->found->triangles.empty() ? std::optional(partFaceOf(*picked->found, picked->point, part))
                                                       : std::nullopt;
}

std::vector<PartFace> Measurer::facesThrough(const Part& part, std::span<const glm::dvec3> points, double reach,
                                             const Progress& progress) {
    const std::scoped_lock turn(memory_->mutex);
    const std::vector<glm::dvec3> own = allMovedBy(glm::inverse(part.transform), points);
    const double ownReach = reach / scaleOf(part) + fineSag * part.body->bounds.diagonal();
    std::vector<PartFace> faces;
    for (const auto& found : memory_->about(part, progress).finder.facesThrough(own, ownReach, progress)) {
        faces.push_back(partFaceOf(*found, own.front(), part));
    }
    return faces;
}

PartAnchor spotOn(const Part& part, const Aim& aim) {
    const glm::dmat4 toPart = glm::inverse(part.transform);
    const glm::dvec3 point = movedBy(toPart, aim.point);
    const auto cut = aim.cut ? std::optional(aim.cut->transformed(toPart)) : std::nullopt;
    return {part.model, part.key, {.takes = Anchor::Takes::Spot, .point = point, .centre = point, .cut = cut}};
}

} // namespace partscope
