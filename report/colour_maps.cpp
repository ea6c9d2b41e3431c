#include "report/colour_maps.h"

#include "camera/views.h"
#include "render/annotation/legend.h"
#include "render/render_image.h"
#include "report/deviation_painting.h"
#include "report/map_labels.h"
#include "report/report_context.h"
#include "scene/edits.h"
#include "scene/outline.h"

namespace partscope {
namespace {

constexpr QSize mapSize(Sheet::width, 540);
constexpr ViewSize mapView{mapSize.width(), mapSize.height()};
constexpr double mapPixelRatio = 2;

QList<Viewpoint> cornerViewsOf(const Scene& scene) {
    const Axis up = scene.model(scene.document().comparison->nominal)->file.up;
    const std::vector<glm::dvec3> outline = outlineOf(nominalInstancesOf(scene));
    const auto from = [&](const glm::dvec3& side) {
        // Labels and the legend have the edges.
        return fitted({.orientation = orientationFrom(side, up), .projection = Projection::Orthographic, .upAxis = up},
                      {0.72 * mapView.width, mapView.height}, outline);
    };
    const glm::dvec3 side = sideOf(StandardView::Isometric);
    return {{Report::tr("From the front right, above"), from(side)},
            {Report::tr("From the back left, below"), from(-side)}};
}

/// Only the nominal, and all of it if the viewpoint shows none.
std::shared_ptr<const Scene> nominalSeenFrom(const Scene& scene, const Viewpoint& viewpoint) {
    const int nominal = scene.document().comparison->nominal;
    Document document = asSeenFrom(scene.document(), viewpoint);
    document.models.removeIf([&](const ModelEntry& entry) { return entry.id != nominal; });
    const Library library = scene.library();
    const auto seen = std::make_shared<const Scene>(document, library);
    return seen->bounds().empty() ? std::make_shared<const Scene>(withAllShown(document), library) : seen;
}

} // namespace

std::vector<Sheet::Picture> colourMapsOf(const Inspection& inspection, const Document& document,
                                         std::span<const Check> checks, const Histogram& histogram,
                                         const Lettering& lettering, const Progress& progress) {
    const Painting painting{nominalCoatsOf(inspection, Purpose::Drawing, progress.step(0, 0.2)), {}, histogram.scale};
    const Legend legend =
        legendOf(histogram.scale, Report::tr("Deviation (%1)").arg(symbol(lettering.unit)),
                 millimetresPer(lettering.unit), lettering.decimals() + 1, nameOf(Verdict::NotMeasured));
    const std::vector<MapLabel> labels = mapLabelsOf(inspection, document, checks, histogram.tolerance, lettering);
    const QList<Viewpoint> viewpoints =
        document.viewpoints.empty() ? cornerViewsOf(*inspection.scene) : document.viewpoints;
    std::vector<Sheet::Picture> maps;
    for (const Viewpoint& viewpoint : viewpoints) {
        const double share = 0.8 / static_cast<double>(viewpoints.size());
        const double done = 0.2 + share * static_cast<double>(maps.size());
        Picture picture{.scene = nominalSeenFrom(*inspection.scene, viewpoint),
                        .camera = viewpoint.camera,
                        .style = DrawStyle::ShadedWithEdges,
                        .pixelRatio = mapPixelRatio,
                        .painting = painting};
        picture.caps = std::make_shared<std::vector<PartCap>>(capsOf(*picture.scene, progress.silent()));
        QImage image = renderImage(picture, mapSize * mapPixelRatio, progress.step(done, done + share))
                           .convertToFormat(QImage::Format_RGB32);

        Sketchpad pad(picture.camera, mapSize, mapPixelRatio);
        drawLegend(pad, histogram.scale, legend);
        drawMapLabels(pad, picture, labels);
        QPainter(&image).drawImage(image.rect(), pad.finish());
        maps.push_back({viewpoint.name, mapSize, image});
    }
    return maps;
}

} // namespace partscope
