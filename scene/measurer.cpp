#include "scene/measurer.h"

#include "compare/align/motion.h"
#include "features/feature_finder.h"
#include "geometry/extent.h"
#include "scene/feature_figures.h"

#include <map>

namespace partscope {
namespace {

/// On an unevenly stretched part, the mean.
double scaleOf(const Instance& instance) {
    return std::cbrt(std::abs(glm::determinant(glm::dmat3(instance.transform))));
}

PartAnchor anchorOn(const Scene& scene, const Instance& instance, Anchor anchor) {
    return {instance.part.model, scene.keyOf(instance.part), std::move(anchor)};
}

bool canBeMeasured(const Scene& scene, const Instance* instance) {
    return instance && !scene.model(instance->part.model)->isPreview;
}

Feature inWorld(Feature feature, const glm::dvec3& point, const Instance& instance) {
    feature.point = point;
    return placedFeature(std::move(feature), instance.transform);
}

Candidate candidateOf(const Scene& scene, const Instance& instance, const FeatureFinder& finder,
                      const PickedFeature& picked) {
    Candidate candidate{instance.part, anchorOn(scene, instance, finder.anchorFor(picked)),
                        inWorld(picked.found->feature, picked.point, instance), picked.found->rim};
    for (glm::dvec3& point : candidate.rim) {
        point = movedBy(instance.transform, point);
    }
    return candidate;
}

PartFace partFaceOf(const PartFeature& found, const glm::dvec3& point, const Instance& instance) {
    PartFace face{inWorld(found.feature, point, instance), found.triangles, found.rim};
    for (glm::dvec3& end : face.rim) {
        end = movedBy(instance.transform, end);
    }
    return face;
}

Reading lostReading() {
    return {Measurer::tr("Lost: the model has changed, and this feature is no longer there.")};
}

Measurand pointAt(const glm::dvec3& point, double rounding = 0) {
    Feature feature = pointFeature(point);
    feature.rounding = rounding;
    return {feature, [feature] { return feature; }};
}

} // namespace

struct Measurer::Memory {
    struct Part {
        /// Keeps the body alive, and so its address unique.
        std::shared_ptr<const LoadedModel> model;
        std::unique_ptr<FeatureFinder> finder;
        /// In the part's own unit.
        std::map<std::shared_ptr<const PartFeature>, std::optional<double>> forms;
    };

    void forgetAllBut(const Scene& scene) {
        const auto models = scene.models();
        std::erase_if(parts, [&](const auto& each) { return !models.contains(each.second.model); });
    }

    Part& partOf(const Scene& scene, const Instance& instance, const Progress& progress) {
        if (!parts.contains(instance.body)) {
            const auto models = scene.models();
            const auto model = std::ranges::find(models, scene.model(instance.part.model),
                                                 [](const auto& each) { return each.get(); });
            parts.emplace(instance.body, Part{*model, std::make_unique<FeatureFinder>(*instance.body, progress)});
        }
        return parts.at(instance.body);
    }

    FeatureFinder& finderFor(const Scene& scene, const Instance& instance, const Progress& progress) {
        forgetAllBut(scene);
        return *partOf(scene, instance, progress).finder;
    }

    /// Null if the feature is lost.
    std::optional<Measurand> measurandOf(const Scene& scene, const Instance& instance, const Anchor& anchor,
                                         const Progress& progress) {
        Part* part = &partOf(scene, instance, progress);
        const auto picked = part->finder->again(anchor, progress);
        if (!picked) {
            return std::nullopt;
        }
        const Feature& own = picked->found->feature;
        if (anchor.takes == Anchor::Takes::Middle && own.centre) {
            return pointAt(movedBy(instance.transform, *own.centre), own.rounding * scaleOf(instance));
        }
        const auto whole = [=] { return inWorld(part->finder->whole(*picked, progress), picked->point, instance); };
        const bool uniform = uniformScale(glm::dmat3(instance.transform)).has_value();
        Measurand measurand{inWorld(own, picked->point, instance), whole};
        if (measurand.feature.kind == FeatureKind::Surface && own.area && !measurand.feature.area) {
            // A stretched face's area is that of its pieces, and it has too many to show.
            measurand.feature.area = whole().area;
        }
        measurand.form = [=] {
            if (!uniform) {
                return formOf(inWorld(picked->found->feature, picked->point, instance), progress);
            }
            if (!part->forms.contains(picked->found)) {
                part->forms.emplace(picked->found, formOf(picked->found->feature, progress));
            }
            const std::optional<double> form = part->forms.at(picked->found);
            return form ? std::optional(*form * scaleOf(instance)) : std::nullopt;
        };
        return measurand;
    }

    std::map<const Body*, Part> parts;
};

Measurer::Measurer() : memory_(std::make_unique<Memory>()) {}

Measurer::~Measurer() = default;

std::optional<Candidate> Measurer::candidateAt(const Scene& scene, const Aim& aim, const Progress& progress) {
    if (!canBeMeasured(scene, aim.instance)) {
        return std::nullopt;
    }
    const Instance& instance = *aim.instance;
    FeatureFinder& finder = memory_->finderFor(scene, instance, progress);
    const glm::dmat4 toPart = glm::inverse(instance.transform);
    const glm::dvec3 point = movedBy(toPart, aim.point);
    const double reach = aim.reach / scaleOf(instance);
    const auto picked = aim.cut ? finder.onCut(aim.cut->transformed(toPart), point, reach, progress)
                                : finder.at(aim.element, point, reach, progress);
    return picked ? std::optional(candidateOf(scene, instance, finder, *picked)) : std::nullopt;
}

std::optional<Candidate> Measurer::candidateUnder(const Scene& scene, const Instance& instance,
                                                  std::span<const Dab> dabs, const Progress& progress) {
    if (!canBeMeasured(scene, &instance)) {
        return std::nullopt;
    }
    FeatureFinder& finder = memory_->finderFor(scene, instance, progress);
    const glm::dmat4 toPart = glm::inverse(instance.transform);
    std::vector<Dab> own;
    for (const Dab& dab : dabs) {
        own.push_back({movedBy(toPart, dab.centre), dab.radius / scaleOf(instance)});
    }
    const auto picked = finder.under(own, progress);
    return picked ? std::optional(candidateOf(scene, instance, finder, *picked)) : std::nullopt;
}

PartAnchor Measurer::spotAt(const Scene& scene, const Aim& aim) {
    const glm::dmat4 toPart = glm::inverse(aim.instance->transform);
    const glm::dvec3 point = movedBy(toPart, aim.point);
    const auto cut = aim.cut ? std::optional(aim.cut->transformed(toPart)) : std::nullopt;
    return anchorOn(scene, *aim.instance, {.takes = Anchor::Takes::Spot, .point = point, .centre = point, .cut = cut});
}

Reading Measurer::read(const Scene& scene, const QList<PartAnchor>& anchors, const Progress& progress) {
    memory_->forgetAllBut(scene);
    std::vector<Measurand> measurands;
    for (const PartAnchor& each : anchors) {
        const Anchor& anchor = each.anchor;
        const Instance* instance = instanceOf(scene, each);
        if (!instance) {
            return {tr("The part is missing or has been deleted.")};
        }
        if (anchor.takes == Anchor::Takes::Spot) {
            const glm::dvec3 point = movedBy(instance->transform, anchor.point);
            const std::array part{instance->placed()};
            const double astray =
                anchor.cut || !canBeMeasured(scene, instance)
                    ? 0
                    : glm::distance(nearestTo(part, point).point, point) / instance->bounds.diagonal();
            // A note may float a little, as a curved face's facets change. A figure may not.
            if (astray > 1e-5 && astray < 1e-3 && anchors.size() == 1) {
                return {.features = {pointFeature(point)}, .ends = {point}};
            }
            if (astray > 1e-5) {
                return lostReading();
            }
            measurands.push_back(pointAt(point));
            continue;
        }
        if (!canBeMeasured(scene, instance)) {
            return {tr("The model is still loading.")};
        }
        const auto measurand = memory_->measurandOf(scene, *instance, anchor, progress);
        if (!measurand) {
            return lostReading();
        }
        if (measurand->feature.kind == FeatureKind::Surface && anchor.kind != FeatureKind::Surface &&
            (anchors.size() > 1 || !measurand->feature.area)) {
            return {tr("The part is stretched unevenly, so this feature is no longer round.")};
        }
        measurands.push_back(*measurand);
    }
    return readingOf(measurands, progress);
}

std::optional<PartFace> Measurer::faceOf(const Scene& scene, const PartAnchor& anchor, const Progress& progress) {
    const Instance* instance = instanceOf(scene, anchor);
    if (!canBeMeasured(scene, instance) || anchor.anchor.takes == Anchor::Takes::Spot) {
        return std::nullopt;
    }
    const auto picked = memory_->finderFor(scene, *instance, progress).again(anchor.anchor, progress);
    return picked && !picked->found->triangles.empty()
               ? std::optional(partFaceOf(*picked->found, picked->point, *instance))
               : std::nullopt;
}

std::vector<PartFace> Measurer::facesThrough(const Scene& scene, const Instance& instance,
                                             std::span<const glm::dvec3> points, double reach,
                                             const Progress& progress) {
    const glm::dmat4 toPart = glm::inverse(instance.transform);
    std::vector<glm::dvec3> own(points.size());
    std::ranges::transform(points, own.begin(), [&](const glm::dvec3& point) { return movedBy(toPart, point); });
    const double ownReach = reach / scaleOf(instance) + 1e-3 * instance.body->bounds.diagonal();
    std::vector<PartFace> faces;
    for (const auto& found : memory_->finderFor(scene, instance, progress).facesThrough(own, ownReach, progress)) {
        faces.push_back(partFaceOf(*found, own.front(), instance));
    }
    return faces;
}

const Instance* instanceOf(const Scene& scene, const PartAnchor& anchor) {
    const LoadedModel* model = scene.model(anchor.model);
    const int node = !model ? -1 : (anchor.part.isEmpty() ? 0 : model->nodeOfKey.value(anchor.part, -1));
    const PartRef part{anchor.model, node};
    const auto found = std::ranges::lower_bound(scene.instances(), part, {}, &Instance::part);
    return found != scene.instances().end() && found->part == part ? &*found : nullptr;
}

Aim aimNear(const Scene& scene, const glm::dvec3& point) {
    const std::vector<const Instance*> instances = scene.visibleInstances();
    const std::vector<PlacedBody> parts = placedBodiesOf(instances);
    const Nearest nearest = nearestTo(parts, point);
    const Instance* instance = nearest.part ? instances[nearest.part - parts.data()] : nullptr;
    return {instance, nearest.element, nearest.point,
            instance ? 7e-4 * instance->body->bounds.diagonal() * scaleOf(*instance) : 0};
}

} // namespace partscope
