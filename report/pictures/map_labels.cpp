#include "report/pictures/map_labels.h"

#include "camera/pick.h"
#include "report/text/check_text.h"
#include "scene/scene_pick.h"

namespace partscope {
namespace {

using Pointed = std::pair<QPointF, const DrawnDimension*>;
constexpr int labelPitch = 60;

/// From the top down, each as level with its target as the others allow.
void drawColumn(OverlayPainter& pad, const std::vector<Pointed>& labels, double x, double bottom) {
    double y = -labelPitch / 2.0;
    auto rest = static_cast<double>(labels.size());
    for (const auto& [target, drawn] : labels) {
        y = std::min(std::max(y + labelPitch, target.y() - labelPitch), bottom - labelPitch * (rest-- - 0.5));
        drawLabel(pad, *drawn, target, QPointF(x, y) - target, OverlayPainter::Place::Exactly);
    }
}

} // namespace

QImage drawnOver(Studio& studio, const Picture& picture, QSize size, const std::function<void(OverlayPainter&)>& draw,
                 const Progress& progress) {
    QImage image = studio.imageOf(picture, size * picture.pixelRatio, progress).convertToFormat(QImage::Format_RGB32);
    OverlayPainter pad(picture.camera, size, picture.pixelRatio);
    draw(pad);
    QPainter(&image).drawImage(image.rect(), pad.finish());
    return image;
}

bool canBeSeen(const Picture& picture, ViewSize view, const glm::dvec3& point, double slack) {
    const Camera& camera = picture.camera;
    const Scene& scene = *picture.scene;
    const auto cutsAway = [&](const Plane& plane) { return plane.heightOf(point) > 0; };
    if (std::ranges::any_of(scene.document().sections, cutsAway) ||
        (camera.isPerspective() && camera.depthOf(point) <= 0)) {
        return false;
    }
    const Beam beam = beamThrough(camera, view, project(camera, view, point), 0, depthRangeOf(camera, scene.bounds()));
    const std::optional<SceneHit> hit = firstHit(scene, beam, *picture.caps);
    return !hit || hit->t > camera.depthOf(point) - slack;
}

std::span<const WorstPlace> placesWorthShowing(const Findings& findings) {
    const auto outside = std::ranges::count_if(
        findings.worst, [&](const WorstPlace& place) { return std::abs(place.distance) > findings.tolerance; });
    return std::span(findings.worst).first(std::min(findings.worst.size(), std::clamp<std::size_t>(outside, 1, 5)));
}

std::vector<MapLabel> mapLabelsOf(const Inspection& inspection, const NumberFormat& format) {
    const Findings& findings = inspection.findings;
    const double slack = format.extent / 100;
    std::vector<MapLabel> labels;
    for (const WorstPlace& place : placesWorthShowing(findings)) {
        const QString value = withTrueMinus(format.figure({Quantity::Deviation, place.distance}));
        labels.push_back({{Quantity::Deviation,
                           {inspection.design->surface->closestTo(place.point)->point},
                           QString("#%1  %2").arg(labels.size() + 1).arg(value),
                           std::abs(place.distance) > findings.tolerance ? ink::fail : ink::dark,
                           glm::dvec2(0),
                           true},
                          slack});
    }
    // More would hide the map. The balloons show where each check is.
    constexpr std::size_t mostFrames = 14;
    for (const CheckResult& each : findings.checks) {
        const Check& check = each.check;
        if (!check.isOnAll() && (findings.checks.size() <= mostFrames || each.verdict == Verdict::Fail)) {
            // A hole is named at its mouth, though the place picked in it cannot be seen.
            const auto worst = each.verdict == Verdict::Fail ? worstPlaceOf(each) : std::nullopt;
            const double depth = each.round ? 10 * slack : 0;
            labels.push_back({{check.quantity,
                               worst && each.ends.size() == 1 ? std::vector{*worst} : each.ends,
                               {},
                               colourOf(each.verdict),
                               check.labelOffset,
                               false,
                               controlFrameOf(each, format)},
                              slack + depth});
        }
    }
    for (int number = 0; const Dimension& note : inspection.scene->document().dimensions) {
        if (note.quantity == Quantity::Note) {
            const QString name = titleOf(note);
            const QString text = QString::number(++number) + ". " + (name.size() > 20 ? name.left(18) + "…" : name);
            if (const Instance* instance =
                    note.anchors.empty() ? nullptr : inspection.scene->instanceOf(note.anchors.front())) {
                const glm::dvec3 point = instance->transform * glm::dvec4(note.anchors.front().anchor.point, 1);
                labels.push_back({{Quantity::Note, {point}, text, ink::dark, note.labelOffset}, slack});
            }
        }
    }
    return labels;
}

void drawMapLabels(OverlayPainter& pad, const Picture& picture, const std::vector<MapLabel>& labels) {
    constexpr int aboveLegend = 300;
    const ViewSize view{static_cast<double>(pad.size().width()), static_cast<double>(pad.size().height())};
    std::vector<Pointed> beside;
    for (const MapLabel& label : labels) {
        const DrawnDimension& drawn = label.drawn;
        const std::vector<glm::dvec3>& ends = drawn.ends;
        if (std::ranges::none_of(ends,
                                 [&](const glm::dvec3& end) { return canBeSeen(picture, view, end, label.slack); })) {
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
        const bool fitsLeft = std::ssize(left) < pad.size().height() / labelPitch;
        if (fitsRight && (!fitsLeft || (each.first.x() > view.width / 2 && each.first.y() < 1.3 * aboveLegend))) {
            right.push_back(each);
        } else if (fitsLeft) {
            left.push_back(each);
        } else {
            drawDimension(pad, *each.second);
        }
    }
    drawColumn(pad, left, 0, view.height);
    drawColumn(pad, right, view.width, aboveLegend);
}

} // namespace partscope
