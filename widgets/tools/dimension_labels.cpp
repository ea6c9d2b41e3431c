#include "widgets/tools/dimension_labels.h"

#include "scene/edits.h"
#include "widgets/tools/answer.h"

namespace partscope {

DimensionLabels::DimensionLabels(const Needs& uses, QList<QAction*> menu, QObject* parent)
    : QObject(parent), Tool(uses.tools, Layer::Labels), uses_(uses), menu_(std::move(menu)) {
    connect(&uses.readings, &Readings::changed, this, [this] { redraw(); });
    connect(&uses.readings, &Readings::selectedChanged, this, [this] { redraw(); });
    setInUse(true);
}

void DimensionLabels::draw(OverlayPainter& pad) {
    labels_.clear();
    if (!uses_.preferences->dimensions) {
        return;
    }
    const auto isGone = [this](const glm::dvec3& end) { return isCutAway({&end, 1}, uses_); };
    for (const Dimension& dimension : uses_.workspace.document().dimensions) {
        const Reading* reading = uses_.readings.of(dimension);
        if (!reading) {
            continue;
        }
        const std::vector<glm::dvec3> ends = shownEnds(*reading, dimension.anchors, uses_);
        if (!ends.empty() && std::ranges::all_of(ends, isGone)) {
            continue;
        }
        const Cell answer = cellOf(answerTo(dimension, uses_), uses_.format());
        const QString name = QString::fromStdString(dimension.name);
        const auto place = drawDimension(
            pad, {dimension.quantity, ends, answer.text.isEmpty() ? name : name + '\n' + answer.text,
                  colourOf(answer.verdict), dimension.labelOffset, dimension.id == uses_.readings.selected()});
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

        uses_.readings.select(grabbed_.id);
        uses_.workspace.beginGesture();
    }
    return label != nullptr;
}

void DimensionLabels::drag(const Pointer& pointer) {
    const QPointF moved = pointer.position - press_;
    uses_.workspace.edit(tr("Move Label"),
                         withChangedDimension(uses_.workspace.document(), grabbed_.id, [&](Dimension& dimension) {
                             dimension.labelOffset = grabbed_.place.offset + glm::dvec2(moved.x(), moved.y());
                         }));
}

void DimensionLabels::release() {
    uses_.workspace.endGesture();
}

bool DimensionLabels::click(const Pointer& /*pointer*/) {
    uses_.readings.select(0);
    return false;
}

MenuOffer DimensionLabels::menuAt(const Pointer& pointer) {
    const Label* label = labelAt(pointer.position);
    if (!label) {
        return {};
    }
    uses_.readings.select(label->id);
    return {.actions = menu_, .standsAlone = true};
}

bool DimensionLabels::cancel() {
    const bool wasSelected = uses_.readings.selected() != 0;
    uses_.readings.select(0);
    return wasSelected;
}

} // namespace partscope
