#include "report/colour_maps.h"

#include "camera/views.h"
#include "render/annotation/dimension_drawing.h"
#include "render/annotation/legend.h"
#include "render/render_image.h"
#include "report/deviation_painting.h"
#include "report/sheet_parts.h"
#include "scene/edits.h"
#include "scene/outline.h"
#include "scene/scene_pick.h"

namespace partscope {
namespace {

constexpr QSize mapSize(Sheet::width, 540);
constexpr ViewSize mapView{mapSize.width(), mapSize.height()};
constexpr double pixelRatio = 2;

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
    const Library library = loadedFilesOf(scene);
    const auto seen = std::make_shared<const Scene>(document, library);
    return seen->bounds().empty() ? std::make_shared<const Scene>(withAllShown(document), library) : seen;
}

/// Whether the point is in front of the surface, or at most `slack` behind it.
bool canBeSeen(const Picture& picture, const glm::dvec3& point, double slack) {
    const Camera& camera = picture.camera;
    const Scene& scene = *picture.scene;
    const auto cutsAway = [&](const Plane& plane) { return plane.heightOf(point) > 0; };
    if (std::ranges::any_of(scene.document().sections, cutsAway) ||
        (camera.isPerspective() && camera.depthOf(point) <= 0)) {
        return false;
    }
    const Beam beam =
        beamThrough(camera, mapView, project(camera, mapView, point), 0, depthRangeOf(camera, scene.bounds()));
    const std::optional<SceneHit> hit = firstHit(scene, beam, *picture.caps);
    return !hit || hit->t > camera.depthOf(point) - slack;
}

struct Label {
    DrawnDimension drawn;
    /// For `canBeSeen`.
    double slack = 0;
};

std::vector<Label> labelsOf(const Inspection& inspection, const Document& document, std::span<const Check> checks,
                            double tolerance, const Lettering& lettering) {
    const double slack = lettering.extent / 100;
    const auto withUnit = [&](const QString& number, Quantity quantity) {
        return number + (quantity == Quantity::Angle ? "" : " ") + symbolOf(quantity, lettering.unit);
    };
    std::vector<Label> labels;
    for (const WorstPlace& place : placesWorthShowing(inspection, tolerance)) {
        const QString value = withUnit(signedText(Quantity::Deviation, place.distance, lettering), Quantity::Deviation);
        labels.push_back({{Quantity::Deviation,
                           {inspection.nominal->closestTo(place.point)->point},
                           QString("#%1  %2").arg(labels.size() + 1).arg(value),
                           std::abs(place.distance) > tolerance ? ink::fail : ink::dark,
                           glm::dvec2(0),
                           true},
                          slack});
    }
    for (const Check& check : checks) {
        const Dimension& dimension = check.dimension;
        if (dimension.id != 0) {
            const QString value = check.actual ? withUnit(actualText(check, lettering), dimension.quantity)
                                               : nameOf(Verdict::NotMeasured);
            // A hole is named at its mouth, though the place picked in it cannot be seen.
            const double depth = dimension.anchors.empty() ? 0 : dimension.anchors.front().anchor.diameter;
            labels.push_back(
                {{dimension.quantity, check.ends, titleOf(dimension) + '\n' + markOf(check.verdict) + value,
                  colourOf(check.verdict), dimension.labelOffset},
                 slack + depth});
        }
    }
    for (int number = 0; const Dimension& note : document.dimensions) {
        if (note.quantity == Quantity::Note) {
            const QString text =
                QString::number(++number) + ". " + (note.name.size() > 20 ? note.name.left(18) + "…" : note.name);
            if (const Instance* instance =
                    note.anchors.empty() ? nullptr : instanceOf(*inspection.scene, note.anchors.front())) {
                const glm::dvec3 point = instance->transform * glm::dvec4(note.anchors.front().anchor.point, 1);
                labels.push_back({{Quantity::Note, {point}, text, ink::dark, note.labelOffset}, slack});
            }
        }
    }
    return labels;
}

using Pointed = std::pair<QPointF, const DrawnDimension*>;
constexpr int labelPitch = 50;

/// From the top down, each as level with its target as the others allow.
void drawColumn(Sketchpad& pad, const std::vector<Pointed>& labels, double x, double bottom) {
    double y = -labelPitch / 2.0;
    auto rest = static_cast<double>(labels.size());
    for (const auto& [target, drawn] : labels) {
        y = std::min(std::max(y + labelPitch, target.y() - labelPitch), bottom - labelPitch * (rest-- - 0.5));
        pad.label(drawn->text, target, QPointF(x, y) - target, drawn->colour, Sketchpad::Place::Exactly,
                  drawn->selected);
    }
}

/// Those that the user has not placed stand at the picture's sides, where they hide none of the map.
void drawLabels(Sketchpad& pad, const Picture& picture, const std::vector<Label>& labels) {
    constexpr int aboveLegend = 300;
    std::vector<Pointed> beside;
    for (const Label& label : labels) {
        const DrawnDimension& drawn = label.drawn;
        const std::vector<glm::dvec3>& ends = drawn.ends;
        if (std::ranges::none_of(ends, [&](const glm::dvec3& end) { return canBeSeen(picture, end, label.slack); })) {
            continue;
        }
        const bool isSpan =
            ends.size() == 2 && (drawn.quantity == Quantity::Distance || drawn.quantity == Quantity::Length);
        const glm::dvec3 middle = (ends.front() + ends.back()) / 2.0;
        const std::optional<QPointF> target = pad.at(middle);
        if (drawn.labelOffset != glm::dvec2(0) || (ends.size() > 1 && !isSpan)) {
            drawDimension(pad, drawn);
        } else if (target && QRectF({}, pad.size()).contains(*target)) {
            if (isSpan) {
                pad.boldLines(ends, drawn.colour, 1.4);
            }
            std::ranges::for_each(ends, [&](const glm::dvec3& end) { pad.dot(end, drawn.colour, 2.5); });
            beside.emplace_back(*target, &drawn);
        }
    }
    std::ranges::stable_sort(beside, {}, [](const Pointed& each) { return each.first.y(); });
    std::vector<Pointed> left;
    std::vector<Pointed> right;
    for (const Pointed& each : beside) {
        const bool fitsRight = std::ssize(right) < aboveLegend / labelPitch;
        const bool fitsLeft = std::ssize(left) < mapSize.height() / labelPitch;
        if (fitsRight && (!fitsLeft || (each.first.x() > mapView.width / 2 && each.first.y() < 1.3 * aboveLegend))) {
            right.push_back(each);
        } else if (fitsLeft) {
            left.push_back(each);
        } else {
            drawDimension(pad, *each.second);
        }
    }
    drawColumn(pad, left, 0, mapView.height);
    drawColumn(pad, right, mapView.width, aboveLegend);
}

} // namespace

std::vector<Sheet::Picture> colourMapsOf(const Inspection& inspection, const Document& document,
                                         std::span<const Check> checks, const Histogram& histogram,
                                         const Lettering& lettering, const Progress& progress) {
    const Painting painting{nominalCoatsOf(inspection, Purpose::Drawing, progress.step(0, 0.2)), {}, histogram.scale};
    const Legend legend =
        legendOf(histogram.scale, Report::tr("Deviation (%1)").arg(symbol(lettering.unit)),
                 millimetresPer(lettering.unit), lettering.decimals() + 1, nameOf(Verdict::NotMeasured));
    const std::vector<Label> labels = labelsOf(inspection, document, checks, histogram.tolerance, lettering);
    const QList<Viewpoint> viewpoints =
        document.viewpoints.empty() ? cornerViewsOf(*inspection.scene) : document.viewpoints;
    std::vector<Sheet::Picture> maps;
    for (const Viewpoint& viewpoint : viewpoints) {
        const double share = 0.8 / static_cast<double>(viewpoints.size());
        const double done = 0.2 + share * static_cast<double>(maps.size());
        Picture picture{.scene = nominalSeenFrom(*inspection.scene, viewpoint),
                        .camera = viewpoint.camera,
                        .style = DrawStyle::ShadedWithEdges,
                        .pixelRatio = pixelRatio,
                        .painting = painting};
        picture.caps = std::make_shared<std::vector<PartCap>>(capsOf(*picture.scene, progress.silent()));
        QImage image = renderImage(picture, mapSize * pixelRatio, progress.step(done, done + share))
                           .convertToFormat(QImage::Format_RGB32);

        Sketchpad pad(picture.camera, mapSize, pixelRatio);
        drawLegend(pad, histogram.scale, legend);
        drawLabels(pad, picture, labels);
        QPainter(&image).drawImage(image.rect(), pad.finish());
        maps.push_back({viewpoint.name, mapSize, image});
    }
    return maps;
}

std::span<const WorstPlace> placesWorthShowing(const Inspection& inspection, double tolerance) {
    if (!objectionTo(inspection, tolerance).isEmpty()) {
        return {};
    }
    const auto outside = std::ranges::count_if(
        inspection.worst, [&](const WorstPlace& place) { return std::abs(place.distance) > tolerance; });
    return std::span(inspection.worst).first(std::min(inspection.worst.size(), std::clamp<std::size_t>(outside, 1, 5)));
}

} // namespace partscope
