#include "widgets/tools/feature_picker.h"

#include "widgets/tools/feature_search.h"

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

} // namespace

FeaturePicker::FeaturePicker(Session& session, Wanted wanted, std::function<void()> changed)
    : session_(session), wanted_(wanted), changed_(std::move(changed)), hovering_(session.tasks),
      picking_(session.tasks) {}

std::function<PickedFeature(const Progress&)> FeaturePicker::searchAt(const Pointer& pointer) const {
    const Navigator& navigator = session_.rig.navigator();
    const FeatureSearch search{session_.displayed.scene(),
                               session_.displayed.caps(),
                               navigator.camera(),
                               navigator.size,
                               pointer.pixel(),
                               pickBeam(navigator.camera(), navigator.size, pointer.pixel(), navigator.surroundings)};
    return [search, anywhere = pointer.modifiers.testFlag(Qt::ShiftModifier), wanted = wanted_, circle = lastCircle_,
            shared = session_.readings.measurer()](const Progress& progress) {
        return shared->use(progress, [&](Measurer& measurer) -> PickedFeature {
            if (search.scene->hasPreview()) {
                return nullptr;
            }
            if (wanted == Wanted::Faces) {
                return search.face(measurer, progress);
            }
            return anywhere ? search.spot() : search.best(measurer, circle, progress);
        });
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

void FeaturePicker::pick(const Pointer& pointer, const std::function<void(const PickedFeature&)>& then) {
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
    picking_.start(work, tr("Finding the feature"), [this](const QString&) { clicks_.clear(); });
}

void FeaturePicker::reset() {
    clicks_.clear();
    picking_.drop();
    lastCircle_.reset();
    hover(std::nullopt);
}

void FeaturePicker::draw(OverlayPainter& pad) const {
    if (hovered_) {
        drawCandidate(pad, *hovered_, ink::hovered, session_.workspace.document().sections);
    }
    if (lastCircle_ && hovered_ && hovered_->anchor.anchor.takes == Anchor::Takes::Whole) {
        drawCross(pad, *lastCircle_->feature.centre, ink::hovered);
    }
}

} // namespace partscope
