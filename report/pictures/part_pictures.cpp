#include "report/pictures/part_pictures.h"

#include "camera/views.h"
#include "geometry/sampling.h"
#include "geometry/vectors.h"
#include "metrology/plan/drawn_plan.h"
#include "render/annotation/dimension_drawing.h"
#include "render/render_image.h"
#include "report/pictures/map_labels.h"
#include "report/text/check_text.h"
#include "report/text/names.h"
#include "scene/clear_sight.h"
#include "scene/edits.h"
#include "scene/outline.h"

namespace partscope {
namespace {

constexpr QSize wholeWidth(Sheet::width, 540);
constexpr QSize halfWidth(Sheet::width / 2 - 8, 320);
constexpr double sharpness = 2;

/// The nominal alone and whole, seen along `sight`, with room around it for labels.
Picture plainPictureOf(const Batch& batch, const glm::dvec3& sight, QSize size) {
    Document document = withAllShown(batch.plan->document());
    const int nominal = document.plan->nominal;
    document.models.removeIf([&](const ModelEntry& entry) { return entry.id != nominal; });
    document.sections.clear();
    document.appearances.clear();
    const auto scene = std::make_shared<const Scene>(document, batch.plan->library());
    const Axis up = scene->model(nominal)->file.up;
    const Camera camera = fitted({.orientation = orientationFrom(-sight * modelAxes(up), up),
                                  .projection = Projection::Orthographic,
                                  .upAxis = up},
                                 {1.0 * size.width(), 1.0 * size.height()}, outlineOf(scene->visibleInstances()));
    return {.scene = scene,
            .camera = camera,
            .style = DrawStyle::ShadedWithEdges,
            .pixelRatio = sharpness,
            .caps = std::make_shared<std::vector<PartCap>>()};
}

/// Something to point at: any one of its ends will do.
struct Mark {
    std::vector<glm::dvec3> ends;
    std::function<void(OverlayPainter&, QPointF target, QPointF outward)> draw;
};

std::vector<Sheet::Picture> picturesWith(Studio& studio, const Batch& batch, std::vector<Mark> marks, QSize size,
                                         std::size_t most, const Progress& progress) {
    const glm::dmat3 axes = modelAxes(batch.plan->model(batch.plan->document().plan->nominal)->file.up);
    std::vector<Picture> corners;
    for (const double z : {0.8, -0.8}) {
        for (const glm::dvec2& side :
             {glm::dvec2(0.8, -1), glm::dvec2(-0.8, 1), glm::dvec2(-1, -0.8), glm::dvec2(1, 0.8)}) {
            corners.push_back(plainPictureOf(batch, -glm::normalize(axes * glm::dvec3(side, z)), size));
        }
    }
    const auto seenEnd = [&](const Mark& mark, const Picture& picture) {
        return std::ranges::find_if(mark.ends, [&](const glm::dvec3& end) {
            return canBeSeen(picture, {1.0 * size.width(), 1.0 * size.height()}, end,
                             picture.scene->bounds().diagonal() / 200);
        });
    };
    const auto countIn = [&](const Picture& picture) {
        return std::ranges::count_if(marks,
                                     [&](const Mark& mark) { return seenEnd(mark, picture) != mark.ends.end(); });
    };
    std::vector<Sheet::Picture> pictures;
    while (!marks.empty()) {
        const Picture& picture = *std::ranges::max_element(corners, {}, countIn);
        const auto seen = std::ranges::stable_partition(
            marks, [&](const Mark& mark) { return seenEnd(mark, picture) == mark.ends.end(); });
        const std::vector<Mark> own(seen.begin(), seen.end());
        marks.erase(seen.begin(), seen.end());
        // What no further picture would show is pointed at through the part, and faintly.
        const bool isLast = pictures.size() + 1 == most || std::ranges::none_of(corners, countIn);
        const std::vector<Mark> hidden = isLast ? std::exchange(marks, {}) : std::vector<Mark>();
        const auto draw = [&](OverlayPainter& pad) {
            const QPointF middle(size.width() / 2.0, size.height() / 2.0);
            for (const auto* list : {&own, &hidden}) {
                pad.painter().setOpacity(list == &own ? 1 : 0.55);
                for (const Mark& mark : *list) {
                    const QPointF target =
                        pad.at(list == &own ? *seenEnd(mark, picture) : mark.ends.front()).value_or(middle);
                    mark.draw(pad, target, (target - middle) / std::max(1.0, QLineF(middle, target).length()));
                }
            }
        };
        pictures.push_back({{}, size, drawnOver(studio, picture, size, draw, progress.silent())});
    }
    return pictures;
}

/// The member that fails comes first, and the outlines last.
std::vector<glm::dvec3> balloonEndsOf(NominalFeature feature, const CheckResult& result) {
    if (const auto worst = result.verdict == Verdict::Fail ? worstPlaceOf(result) : std::nullopt) {
        feature.places = {std::ranges::min(
            feature.places, {}, [&](const NominalPlace& place) { return glm::distance(place.feature.point, *worst); })};
    }
    std::vector<glm::dvec3> ends = leaderEndsOf(feature);
    if (const NominalPlace& place = feature.places.front(); place.face) {
        for (const glm::dvec3& corner : evenSampleOf(place.face->rim, 12)) {
            ends.push_back(place.feature.kind == FeatureKind::Plane ? glm::mix(corner, place.feature.point, 0.06)
                                                                    : corner);
        }
    }
    return ends;
}

DrawnPlan drawnOn(const Batch& batch, const Progress& progress) {
    return drawnPlanOf(*batch.plan->document().plan, *batch.design, batch.plan->finder(), progress.silent());
}

} // namespace

std::vector<Sheet::Picture> balloonPicturesOf(Studio& studio, const Batch& batch, std::span<const CheckResult> checks,
                                              const Progress& progress) {
    const DrawnPlan drawn = drawnOn(batch, progress);
    std::vector<Mark> marks;
    for (int number = 0; const CheckResult& result : checks) {
        const QColor colour = colourOf(result.verdict);
        const auto balloon = [colour, fails = result.verdict == Verdict::Fail,
                              text = QString::number(++number)](QPainter& painter, const QRectF& area) {
            painter.setPen(QPen(colour, 1.5));
            painter.setBrush(fails ? colour : Qt::white);
            painter.drawEllipse(area);
            painter.setPen(fails ? Qt::white : colour);
            painter.drawText(area, Qt::AlignCenter, text);
        };
        if (const auto feature = drawn.features.find(result.check.features.back());
            feature != drawn.features.end() && !feature->second.places.empty()) {
            marks.push_back(
                {balloonEndsOf(feature->second, result), [=](OverlayPainter& pad, QPointF target, QPointF outward) {
                     pad.painter().setPen(Qt::NoPen);
                     pad.painter().setBrush(colour);
                     pad.painter().drawEllipse(target, 2.5, 2.5);
                     pad.label({26, 26}, balloon, target, 60 * outward, colour, OverlayPainter::Place::ClearOfOthers);
                 }});
        }
    }
    return picturesWith(studio, batch, marks, wholeWidth, 4, progress);
}

std::vector<Sheet::Picture> datumPicturesOf(Studio& studio, const Batch& batch, const Progress& progress) {
    const DrawnPlan drawn = drawnOn(batch, progress);
    std::vector<Mark> marks;
    for (const auto& [label, name] : batch.plan->document().plan->datums) {
        const auto found = drawn.features.find(name);
        if (found == drawn.features.end()) {
            continue;
        }
        const NominalFeature& feature = found->second;
        const bool areTargets = feature.form == PlanFeature::Form::Targets;
        for (std::size_t i = 0; i < (areTargets ? feature.places.size() : 1); ++i) {
            const QString text = QString::fromStdString(label) + (areTargets ? QString::number(i + 1) : QString());
            marks.push_back({areTargets ? std::vector{feature.places[i].feature.point} : leaderEndsOf(feature),
                             [=, &feature](OverlayPainter& pad, QPointF target, QPointF outward) {
                                 for (const NominalPlace& place : feature.places) {
                                     if (place.face && !areTargets) {
                                         pad.lines(place.face->rim, QPen(ink::picked, 1.4));
                                     }
                                 }
                                 drawDatumFlag(pad, text, target, {0, outward.y() > 0 ? 38.0 : -38.0}, ink::picked);
                             }});
        }
    }
    return picturesWith(studio, batch, marks, halfWidth, 4, progress);
}

Sheet::Picture worstPlacePictureOf(Studio& studio, const Batch& batch, const PartResult& part,
                                   const NumberFormat& format, const Progress& progress) {
    const NominalPoint foot = *batch.design->surface->closestTo(*part.worstPlace);
    const Picture usual = plainPictureOf(batch, glm::normalize(glm::dvec3(-1, 1, -1)), halfWidth);
    const glm::dvec3 wanted = glm::normalize(0.6 * squareTo(foot.normal, usual.camera.forward()) - foot.normal);
    const CheckResult& fault = *worstFaultOf(part.findings);
    const auto draw = [&](OverlayPainter& pad) {
        pad.dot(foot.point, ink::fail, 5);
        pad.spare(pad.outlineOf(usual.scene->bounds()));
        drawDimension(pad, {.quantity = Quantity::Note,
                            .ends = {foot.point},
                            .colour = ink::fail,
                            .frame = controlFrameOf(fault, format)});
    };
    return {Report::tr("%1 at %2").arg(QString::fromStdString(part.serial), format.point(foot.point)), halfWidth,
            drawnOver(studio, plainPictureOf(batch, clearSightOf(*usual.scene, foot.point, wanted), halfWidth),
                      halfWidth, draw, progress.silent())};
}

} // namespace partscope
