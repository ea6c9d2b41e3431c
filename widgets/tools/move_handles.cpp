#include "widgets/tools/move_handles.h"

#include "engine/snapping.h"
#include "render/ground_lines.h"
#include "report/text/number_text.h"
#include "scene/motion.h"
#include "widgets/tools/handle_parts.h"

#include <glm/ext/matrix_transform.hpp>

namespace partscope {

MoveHandles::MoveHandles(const Needs& uses) : Tool(uses.tools, Layer::Handles), uses_(uses) {
    connect(&uses.workspace, &Workspace::partsChanged, this, &MoveHandles::findCentre);
    connect(&uses.workspace, &Workspace::selectionChanged, this, &MoveHandles::findCentre);
    findCentre();
}

/// The mean of the parts' own pivots, which a turn about it leaves in place.
void MoveHandles::findCentre() {
    const Scene& scene = *uses_.workspace.scene();
    glm::dvec4 sum(0);
    for (const PartRef& part : uses_.workspace.subjects()) {
        if (scene.model(part.model)) {
            sum += scene.inheritedPlacement(part) *
                   glm::dvec4(scene.pivotOf(part) + scene.placementOf(part).translation, 1);
        }
    }
    centre_ = sum.w > 0 ? std::optional(glm::dvec3(sum) / sum.w) : std::nullopt;
    if (drag_ && drag_->scene->models() != scene.models()) {
        release();
    }
    redraw();
}

std::vector<glm::dvec3> MoveHandles::linesOf(int handle, const Camera& camera) const {
    const double pixel = pixelLengthAt(camera, uses_.rig.navigator().size, *centre_);
    const glm::dvec3 axis = direction(static_cast<Axis>(handle % 3));
    if (handle < 3) {
        return {*centre_ + 14 * pixel * axis, *centre_ + 128 * pixel * axis};
    }
    // Only the near half of a ring, unless it is seen from the front.
    const std::vector<glm::dvec3> ring = circleLines(*centre_, axis, 84 * pixel);
    std::vector<glm::dvec3> near;
    for (std::size_t i = 1; i < ring.size(); i += 2) {
        if (glm::dot(ring[i] - *centre_, camera.forward()) < 22 * pixel) {
            near.insert(near.end(), {ring[i - 1], ring[i]});
        }
    }
    return near;
}

int MoveHandles::handleAt(QPointF position) const {
    int nearest = -1;
    double least = handleReach;
    for (int handle = 0; handle < 6 && centre_; ++handle) {
        // Where they cross, the arrow wins.
        const double distance = distanceToLines(uses_.rig, position, linesOf(handle, uses_.rig.camera()));
        if (distance < least && (handle < 3 || nearest < 0 || nearest >= 3)) {
            least = distance;
            nearest = handle;
        }
    }
    return nearest;
}

void MoveHandles::draw(OverlayPainter& pad) {
    for (int handle = 5; handle >= 0 && centre_; --handle) {
        const std::vector<glm::dvec3> lines = linesOf(handle, pad.camera());
        const QColor colour = toQColor(axisColours[handle % 3]);
        if (drag_ && handle != lit_) {
            continue;
        }
        if (handle < 3) {
            drawArrow(pad, lines[0], lines[1], colour, handle == lit_);
        } else {
            pad.boldLines(lines, colour, handle == lit_ ? 4 : 2);
        }
    }
    if (drag_ && !drag_->amount.isEmpty()) {
        pad.hint(drag_->amount, drag_->cursor);
    }
}

std::optional<Qt::CursorShape> MoveHandles::hover(const std::optional<Pointer>& pointer) {
    if (!drag_ && std::exchange(lit_, pointer ? handleAt(pointer->position) : -1) != lit_) {
        redraw();
    }
    return lit_ >= 0 ? std::optional(Qt::OpenHandCursor) : std::nullopt;
}

bool MoveHandles::grab(const Pointer& pointer) {
    lit_ = handleAt(pointer.position);
    if (lit_ >= 0) {
        drag_ = Drag{{uses_.rig.camera(), uses_.rig.navigator().size, *centre_, direction(static_cast<Axis>(lit_ % 3)),
                      pointer.pixel()},
                     uses_.workspace.scene(),
                     uses_.workspace.subjects()};
        uses_.workspace.beginGesture();
    }
    return lit_ >= 0;
}

void MoveHandles::drag(const Pointer& pointer) {
    if (!drag_) {
        return;
    }
    const HandleDrag& handle = drag_->handle;
    const bool turning = lit_ >= 3;
    double amount = turning ? handle.turnTo(pointer.pixel()) : handle.slideTo(pointer.pixel());
    if (snapping != pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        amount = snapped(amount, turning ? snap.degrees : snap.length);
    }
    drag_->cursor = pointer.position;
    drag_->amount =
        QChar('X' + lit_ % 3) + QString("  ") + (turning ? shortText(amount, 1) + "°" : uses_.format().length(amount));
    const glm::dmat4 motion =
        turning ? turnAbout(handle.origin, handle.axis, amount) : glm::translate(glm::dmat4(1), amount * handle.axis);
    uses_.workspace.change(turning ? tr("Rotate") : tr("Move"), [&](Document& document) {
        document.models = withMotion(*drag_->scene, drag_->parts, motion).models;
    });
    redraw();
}

void MoveHandles::release() {
    drag_.reset();
    uses_.workspace.endGesture();
    redraw();
}

} // namespace partscope
