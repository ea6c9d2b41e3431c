#include "widgets/tools/dimension_labels.h"

#include "scene/edits.h"
#include "widgets/state/comparer.h"
#include "widgets/tools/answer.h"

namespace partscope {

DimensionLabels::DimensionLabels(Session& session, QList<QAction*> menu, QObject* parent)
    : QObject(parent), Tool(session.tools, Layer::Labels), session_(session), menu_(std::move(menu)) {
    connect(&session.readings, &Readings::changed, this, [this] { redraw(); });
    connect(&session.readings, &Readings::selectedChanged, this, [this] { redraw(); });
    connect(session.comparer.get(), &Comparer::changed, this, [this] { redraw(); });
    setInUse(true);
}

void DimensionLabels::draw(OverlayPainter& pad) {
    labels_.clear();
    if (!session_.preferences->dimensions) {
        return;
    }
    const auto isGone = [this](const glm::dvec3& end) { return isCutAway({&end, 1}, session_); };
    for (const Dimension& dimension : session_.workspace.document().dimensions) {
        const Reading* reading = session_.readings.of(dimension);
        if (!reading) {
            continue;
        }
        const std::vector<glm::dvec3> ends = shownEnds(*reading, dimension.anchors, session_);
        if (!ends.empty() && std::ranges::all_of(ends, isGone)) {
            continue;
        }
        const Answer answer = answerTo(dimension, session_);
        const QString value = markOf(answer.verdict) + answer.text;
        const auto place = drawDimension(
            pad, {dimension.quantity, ends, value.isEmpty() ? dimension.name : dimension.name + '\n' + value,
                  colourOf(answer.verdict), dimension.labelOffset, dimension.id == session_.readings.selected()});
        if (place) {
            labels_.push_back({dimension.id, *place});
        }
    }
}

const DimensionLabels::Label* DimensionLabels::labelAt(QPointF position) const {
    const auto found = std::find_if(labels_.rbegin(), labels_.rend(),
                                    [&](const Label& label) { return label.place.box.contains(position); });
    return found == labels_.rend() ? nullptr : &*found;
}

std::optional<Qt::CursorShape> DimensionLabels::hover(const std::optional<Pointer>& pointer) {
    return pointer && labelAt(pointer->position) ? std::optional(Qt::OpenHandCursor) : std::nullopt;
}

bool DimensionLabels::grab(const Pointer& pointer) {
    const Label* label = labelAt(pointer.position);
    if (label) {
        grabbed_ = *label;
        press_ = pointer.position;

        session_.readings.select(grabbed_.id);
        session_.workspace.beginGesture();
    }
    return label != nullptr;
}

void DimensionLabels::drag(const Pointer& pointer) {
    const QPointF moved = pointer.position - press_;
    session_.workspace.edit(tr("Move Label"),
                            withChangedDimension(session_.workspace.document(), grabbed_.id, [&](Dimension& dimension) {
                                dimension.labelOffset = grabbed_.place.offset + glm::dvec2(moved.x(), moved.y());
                            }));
}

void DimensionLabels::release() {
    session_.workspace.endGesture();
}

bool DimensionLabels::click(const Pointer& /*pointer*/) {
    session_.readings.select(0);
    return false;
}

MenuOffer DimensionLabels::menuAt(const Pointer& pointer) {
    const Label* label = labelAt(pointer.position);
    if (!label) {
        return {};
    }
    session_.readings.select(label->id);
    return {.actions = menu_, .standsAlone = true};
}

bool DimensionLabels::cancel() {
    const bool wasSelected = session_.readings.selected() != 0;
    session_.readings.select(0);
    return wasSelected;
}

} // namespace partscope
