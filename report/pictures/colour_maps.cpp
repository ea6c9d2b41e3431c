#include "report/pictures/colour_maps.h"

#include "camera/views.h"
#include "geometry/vectors.h"
#include "render/render_image.h"
#include "report/pictures/deviation_fields.h"
#include "report/pictures/legends.h"
#include "report/pictures/map_labels.h"
#include "report/text/names.h"
#include "scene/clear_sight.h"
#include "scene/edits.h"
#include "scene/outline.h"

namespace partscope {
namespace {

constexpr QSize mapSize(Sheet::width, 540);
constexpr ViewSize mapView{mapSize.width(), mapSize.height()};
constexpr double mapPixelRatio = 2;

/// All of the nominal, leaving the edges to the labels and the legend.
Camera overviewOf(const Scene& scene, const glm::dvec3& sight) {
    const Axis up = scene.model(scene.document().plan->nominal)->file.up;
    return fitted({.orientation = orientationFrom(-sight * modelAxes(up), up),
                   .projection = Projection::Orthographic,
                   .upAxis = up},
                  {0.72 * mapView.width, mapView.height}, outlineOf(nominalInstancesOf(scene)));
}

/// Only the nominal, and all of it if the viewpoint shows none.
std::shared_ptr<const Scene> nominalSeenFrom(const Scene& scene, const Viewpoint& viewpoint) {
    const int nominal = scene.document().plan->nominal;
    Document document = asSeenFrom(scene.document(), viewpoint);
    document.models.removeIf([&](const ModelEntry& entry) { return entry.id != nominal; });
    document.appearances.clear();
    const Library library = scene.library();
    const auto seen = std::make_shared<const Scene>(document, library);
    return seen->bounds().empty() ? std::make_shared<const Scene>(withAllShown(document), library) : seen;
}

QList<Viewpoint> viewsOf(const Inspection& inspection) {
    const Scene& scene = *inspection.scene;
    const glm::dvec3 usual = -glm::normalize(modelAxes(scene.model(scene.document().plan->nominal)->file.up) *
                                             sideOf(StandardView::Isometric));
    QList<Viewpoint> views = scene.document().viewpoints;
    if (views.empty()) {
        views = {{Report::tr("From the front right, above"), overviewOf(scene, usual)},
                 {Report::tr("From the back left, below"), overviewOf(scene, -usual)}};
    }
    // The fault that fails a part may be in none of those.
    if (const auto places = placesWorthShowing(inspection.findings);
        !places.empty() && std::abs(places.front().distance) > inspection.findings.tolerance) {
        const NominalPoint foot = *inspection.design->surface->closestTo(places.front().point);
        const glm::dvec3 wanted = glm::normalize(0.6 * squareTo(foot.normal, usual) - foot.normal);
        views.prepend({Report::tr("Towards the worst place"),
                       overviewOf(scene, clearSightOf(*nominalSeenFrom(scene, {}), foot.point, wanted))});
    }
    return views;
}

} // namespace

std::vector<Sheet::Picture> colourMapsOf(Studio& studio, const Inspection& inspection, const ColourScale& scale,
                                         const NumberFormat& format, const Progress& progress) {
    const ColourMap colourMap{nominalFieldsOf(inspection, Purpose::Drawing, progress.step(0, 0.2)), {}, scale};
    const Legend legend = deviationLegendOf(scale, format);
    const std::vector<MapLabel> labels = mapLabelsOf(inspection, format);
    const QList<Viewpoint> viewpoints = viewsOf(inspection);
    std::vector<Sheet::Picture> maps;
    for (const Viewpoint& viewpoint : viewpoints) {

        Picture picture{.scene = nominalSeenFrom(*inspection.scene, viewpoint),
                        .camera = viewpoint.camera,
                        .style = DrawStyle::ShadedWithEdges,
                        .pixelRatio = mapPixelRatio,
                        .colourMap = colourMap};
        picture.caps = std::make_shared<std::vector<PartCap>>(capsOf(*picture.scene, progress.silent()));
        const auto draw = [&](OverlayPainter& pad) {
            drawLegend(pad, scale, legend);
            drawMapLabels(pad, picture, labels);
        };
        maps.push_back(
            {viewpoint.name, mapSize,
             drawnOver(studio, picture, mapSize, draw, progress.step(0.2, 1).share(maps.size(), viewpoints.size()))});
    }
    return maps;
}

} // namespace partscope
