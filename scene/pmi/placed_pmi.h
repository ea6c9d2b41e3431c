#pragma once

#include "camera/camera.h"
#include "scene/scene.h"

namespace partscope {

/// From the model's frame to the world's, for what an annotation has.
glm::dmat4 placementOf(const Scene& scene, int model, const Annotation& annotation);

struct PlacedCallout {
    int model = 0;
    const Callout* callout = nullptr;
    glm::dmat4 transform{1};
};

/// Those of the document's view of the annotations whose parts are shown. A nominal's stay while its scan stands for
/// it.
std::vector<PlacedCallout> shownCalloutsOf(const Scene& scene);

/// Whether a callout of the nominal's own stands for the check, as it now is.
bool hasCallout(const Scene& scene, const Check& check);

/// `outlineOf` the visible parts, and the shown callouts.
std::vector<glm::dvec3> outlineWithCalloutsOf(const Scene& scene);

/// The views that the files have saved, each with its own annotations and fitted to those. They keep what is hidden.
QList<Viewpoint> savedViewsOf(const Scene& scene, ViewSize size);
QStringList savedViewNamesOf(const Scene& scene);

/// The triangles of an annotation's faces, in the world.
std::vector<Corners> trianglesOf(const Scene& scene, int model, const Annotation& annotation);

/// The datums and targets that a tolerance refers to, or a datum's targets.
std::vector<const Annotation*> datumsOf(const Pmi& pmi, const Annotation& annotation);

/// The numbers of the annotations that name the face with this triangle.
std::vector<std::uint32_t> annotationsAt(const Scene& scene, const Instance& instance, std::uint32_t triangle);

} // namespace partscope
