#include "scene/pmi/placed_pmi.h"

#include "camera/views.h"
#include "geometry/exact_surface.h"
#include "geometry/sampling.h"
#include "geometry/vectors.h"
#include "scene/edits.h"
#include "scene/outline.h"
#include "scene/pmi/annotated_plan.h"

#include <algorithm>

namespace partscope {
namespace {

bool showsCalloutsOf(const Scene& scene, int model, const Annotation& annotation) {
    const std::optional<Plan>& plan = scene.document().plan;
    const PartRef part{model, std::max(0, annotation.owner)};
    return scene.contains(part) && (scene.isShown(part) || (scene.document().isComparing() && plan->nominal == model &&
                                                            scene.isShown({plan->actual, 0})));
}

} // namespace

glm::dmat4 placementOf(const Scene& scene, int model, const Annotation& annotation) {
    const LoadedModel& loaded = *scene.model(model);
    if (const Instance* owner = annotation.owner < 0 ? nullptr : scene.instanceAt({model, annotation.owner})) {
        return owner->transform * glm::inverse(loaded.nodes[annotation.owner].toModel);
    }
    return matrixOf(scene.placementOf({model, 0}), scene.pivotOf({model, 0})) *
           glm::dmat4(glm::dmat3(scaleOf(*scene.document().find(model), loaded.file)));
}

std::vector<PlacedCallout> shownCalloutsOf(const Scene& scene) {
    const Document& document = scene.document();
    std::vector<PlacedCallout> shown;
    for (const ModelEntry& entry : document.models) {
        const LoadedModel* model = document.annotations.areHidden ? nullptr : scene.model(entry.id);
        // The actual's would lie on the nominal's.
        if (!model || (document.isComparing() && document.plan->actual == entry.id)) {
            continue;
        }
        const Pmi& pmi = model->file.pmi;
        const auto view = std::ranges::find(pmi.views, document.annotations.view.toStdString(), &SavedView::name);
        for (std::uint32_t number = 0; number < pmi.callouts.size(); ++number) {
            const Annotation& annotation = pmi.annotations[pmi.callouts[number].annotations.front()];
            if ((view == pmi.views.end() || std::ranges::binary_search(view->callouts, number)) &&
                showsCalloutsOf(scene, entry.id, annotation)) {
                shown.push_back({entry.id, &pmi.callouts[number], placementOf(scene, entry.id, annotation)});
            }
        }
    }
    return shown;
}

bool hasCallout(const Scene& scene, const Check& check) {
    const LoadedModel* model = scene.model(scene.document().plan->nominal);
    const auto standsForIt = [&](const Callout& callout) {
        return std::ranges::count(callout.annotations, check.pmi,
                                  [&](std::uint32_t each) { return model->file.pmi.annotations[each].id; }) > 0;
    };
    return model && check.pmi != 0 && !isEdited(check) && std::ranges::any_of(model->file.pmi.callouts, standsForIt);
}

std::vector<glm::dvec3> outlineWithCalloutsOf(const Scene& scene) {
    std::vector<glm::dvec3> points = outlineOf(scene.visibleInstances());
    for (const PlacedCallout& each : shownCalloutsOf(scene)) {
        for (const glm::dvec3& point : evenSampleOf(each.callout->points, 200)) {
            points.push_back(movedBy(each.transform, point));
        }
    }
    return points;
}

QList<Viewpoint> savedViewsOf(const Scene& scene, ViewSize size) {
    QList<Viewpoint> viewpoints;
    for (const ModelEntry& entry : scene.document().models) {
        const LoadedModel* model = scene.model(entry.id);
        for (const SavedView& view : model ? std::span(model->file.pmi.views) : std::span<const SavedView>()) {
            const Pmi& pmi = model->file.pmi;
            const glm::dmat4 placement = placementOf(
                scene, entry.id,
                view.callouts.empty() ? Annotation()
                                      : pmi.annotations[pmi.callouts[view.callouts.front()].annotations.front()]);
            Viewpoint viewpoint =
                viewpointOf(scene.document(), {.projection = Projection::Orthographic, .upAxis = model->file.up});
            viewpoint.name = QString::fromStdString(view.name);
            viewpoint.annotations = {viewpoint.name};
            viewpoint.sections.clear();
            for (const Plane& plane :
                 std::span(view.sections).first(std::min<std::size_t>(view.sections.size(), mostSections))) {
                viewpoint.sections.append(plane.transformed(placement));
            }
            const glm::dvec3 up = glm::dmat3(placement) * view.up;
            viewpoint.camera.upAxis =
                static_cast<Axis>(std::ranges::max({2, 1, 0}, {}, [&](int axis) { return up[axis]; }));
            viewpoint.camera = lookingAt(viewpoint.camera, glm::dvec3(0), glm::dmat3(placement) * view.forward, up);
            viewpoint.camera =
                fitted(viewpoint.camera, size,
                       outlineWithCalloutsOf({asSeenFrom(scene.document(), viewpoint), scene.library()}));
            viewpoint.camera = isValid(viewpoint.camera) ? viewpoint.camera : Camera();
            viewpoints.append(viewpoint);
        }
    }
    return viewpoints;
}

QStringList savedViewNamesOf(const Scene& scene) {
    QStringList names;
    for (const ModelEntry& entry : scene.document().models) {
        const LoadedModel* model = scene.model(entry.id);
        for (const SavedView& view : model ? std::span(model->file.pmi.views) : std::span<const SavedView>()) {
            names << QString::fromStdString(view.name);
        }
    }
    return names;
}

std::vector<Corners> trianglesOf(const Scene& scene, int model, const Annotation& annotation) {
    std::vector<Corners> triangles;
    const bool hasFaces = !std::ranges::all_of(annotation.faces, &AnnotatedFace::byEdge);
    for (const AnnotatedFace& named : annotation.faces) {
        if (const Instance* instance =
                named.node < 0 || (hasFaces && named.byEdge) ? nullptr : scene.instanceAt({model, named.node})) {
            const Mesh& mesh = instance->body->mesh;
            const CadFace* face = mesh.cad ? &mesh.cad->faces[named.face] : nullptr;
            for (const Triangle& triangle :
                 face ? std::span(mesh.triangles).subspan(face->firstTriangle, face->triangleCount)
                      : std::span<const Triangle>()) {
                triangles.push_back(instance->placed().cornersInWorld(triangle));
            }
        }
    }
    return triangles;
}

std::vector<const Annotation*> datumsOf(const Pmi& pmi, const Annotation& annotation) {
    std::vector<std::string> labels(annotation.kind == Annotation::Kind::Datum ? 1 : 0, annotation.text);
    for (const std::string& text : annotation.datums) {
        std::ranges::copy(annotatedDatumFrom(text).labels, std::back_inserter(labels));
    }
    std::vector<const Annotation*> found;
    for (const Annotation& other : pmi.annotations) {
        if (other.kind <= Annotation::Kind::Target && &other != &annotation && other.owner == annotation.owner &&
            std::ranges::count(labels, other.text) > 0) {
            found.push_back(&other);
        }
    }
    return found;
}

std::vector<std::uint32_t> annotationsAt(const Scene& scene, const Instance& instance, std::uint32_t triangle) {
    const std::vector<Annotation>& annotations = scene.model(instance.part.model)->file.pmi.annotations;
    const CadFace* face = cadFaceOf(instance.body->mesh, triangle);
    std::vector<std::uint32_t> numbers;
    for (std::uint32_t number = 0; face && number < annotations.size(); ++number) {
        if (std::ranges::any_of(annotations[number].faces, [&](const AnnotatedFace& named) {
                return named.node == instance.part.node && named.entity == face->entity && !named.byEdge;
            })) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

} // namespace partscope
