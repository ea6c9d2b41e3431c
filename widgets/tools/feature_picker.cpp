#include "widgets/tools/feature_picker.h"

namespace partscope {
namespace {

void drawCross(OverlayPainter& pad, const glm::dvec3& point, const QColor& colour) {
    if (const auto at = pad.at(point)) {
        for (const QPen& pen : {QPen(Qt::white, 3.2), QPen(colour, 1.4)}) {
            pad.painter().setPen(pen);
            pad.painter().drawLines(
                QList<QLineF>{{*at - QPointF(5, 0), *at + QPointF(5, 0)}, {*at - QPointF(0, 5), *at + QPointF(0, 5)}});
        }
    }
}

/// Of a curved face, only the side towards the eye: the whole would tint all that it wraps around.
std::vector<Corners> facingPieces(const Feature& face, const Camera& camera) {
    std::vector<Corners> pieces = face.pieces;
    if (face.kind != FeatureKind::Plane && face.centre) {
        std::erase_if(pieces, [&](const Corners& corners) {
            const glm::dvec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
            const glm::dvec3 out = (corners[0] + corners[1] + corners[2]) / 3.0 - *face.centre;
            const bool isRound = face.kind == FeatureKind::Cylinder || face.kind == FeatureKind::Sphere;
            const bool reversed = isRound && (glm::dot(normal, out) < 0) != face.concave;
            return (glm::dot(normal, camera.isPerspective() ? corners[0] - camera.eye : camera.forward()) > 0) !=
                   reversed;
        });
    }
    return pieces;
}

} // namespace

FeaturePicker::FeaturePicker(const Needs& uses, Wanted wanted, std::function<void()> changed)
    : uses_(uses), wanted_(wanted), changed_(std::move(changed)), hovering_(uses.tasks), picking_(uses.tasks) {}

std::function<SharedCandidate(const Progress&)> FeaturePicker::searchAt(const Pointer& pointer) const {
    const Navigator& navigator = uses_.rig.navigator();
    const Snapping search{
        uses_.displayed.scene(), uses_.displayed.caps(),
        navigator.camera(),      navigator.size,
        pointer.pixel(),         pickBeam(navigator.camera(), navigator.size, pointer.pixel(), navigator.surroundings)};
    return [search, anywhere = pointer.modifiers.testFlag(Qt::ShiftModifier), wanted = wanted_, circle = lastCircle_,
            measurer = uses_.readings.measurer()](const Progress& progress) -> SharedCandidate {
        if (search.scene->hasPreview()) {
            return nullptr;
        }
        if (wanted == Wanted::Faces) {
            return search.face(*measurer, progress);
        }
        return anywhere ? search.spot() : search.best(*measurer, circle, progress);
    };
}

void FeaturePicker::hover(const std::optional<Pointer>& pointer) {
    if (!pointer) {
        hovering_.drop();
        if (std::exchange(hovered_, nullptr)) {
            changed_();
        }
        return;
    }
    hovering_.follow([this, search = searchAt(*pointer)](const Progress& progress) {
        return [this, found = search(progress)] {
            if (found && found->feature.kind == FeatureKind::Circle) {
                lastCircle_ = found;
            }
            if (std::exchange(hovered_, found) || found) {
                changed_();
            }
        };
    });
}

void FeaturePicker::pick(const Pointer& pointer, const std::function<void(const SharedCandidate&)>& then) {
    clicks_.append({searchAt(pointer), then});
    if (!picking_.isBusy()) {
        answerNextClick();
    }
}

void FeaturePicker::answerNextClick() {
    if (clicks_.isEmpty()) {
        return;
    }
    const auto work = [this, click = clicks_.takeFirst()](const Progress& progress) {
        return [this, then = click.second, found = click.first(progress)] {
            then(found);
            answerNextClick();
        };
    };
    picking_.start(work, tr("Finding the feature"), [this](const Failure&) { clicks_.clear(); });
}

void FeaturePicker::reset() {
    clicks_.clear();
    picking_.drop();
    lastCircle_.reset();
    hover(std::nullopt);
}

void FeaturePicker::draw(OverlayPainter& pad) const {
    if (hovered_) {
        drawCandidate(pad, *hovered_, ink::hovered, uses_.workspace.document().sections);
    }
    if (lastCircle_ && hovered_ && hovered_->anchor.anchor.takes == Anchor::Takes::Whole) {
        drawCross(pad, *lastCircle_->feature.centre, ink::hovered);
    }
}

void drawCandidate(OverlayPainter& pad, const Candidate& candidate, const QColor& colour, std::span<const Plane> cuts) {
    constexpr std::size_t mostDrawn = 3000;
    const Feature& feature = candidate.feature;
    const std::span<const Corners> pieces = feature.pieces;
    const bool middle = candidate.anchor.anchor.takes == Anchor::Takes::Middle;
    if (!isFace(candidate)) {
        std::vector<glm::dvec3> ends;
        for (const Corners& piece : pieces) {
            ends.insert(ends.end(), {piece.front(), piece.back()});
        }
        pad.boldLines(ends, colour, middle ? 1 : 2.6, cuts);
        if (middle || feature.kind == FeatureKind::Point) {
            pad.dot(*feature.centre, colour, 5.5);
        } else if (feature.kind == FeatureKind::Line) {
            pad.dot(*feature.centre, colour, 3);
        }
        return;
    }
    QColor tint = colour;
    tint.setAlpha(84);
    if (!pieces.empty() && pieces.front().front() == pieces.front().back()) {
        QPolygonF sample;
        for (std::size_t i = 0; i < pieces.size(); i += pieces.size() / mostDrawn + 1) {
            sample.append(pad.at(pieces[i].front()).value_or(QPointF(-9, -9)));
        }
        pad.painter().setPen(QPen(colour, 2));
        pad.painter().drawPoints(sample);
    } else if (pieces.size() <= mostDrawn) {
        pad.fill(facingPieces(feature, pad.camera()), tint, cuts);
    }
    pad.lines(candidate.rim, QPen(colour.darker(112), 1.6), cuts);
}

} // namespace partscope
