#include "widgets/tools/section_handles.h"

#include "engine/snapping.h"
#include "geometry/vectors.h"
#include "widgets/tools/handle_parts.h"

namespace partscope {

Plane planeAt(const glm::dvec3& normal, double height) {
    return {normal * height + 0.0, normal + 0.0};
}

int SectionHandles::current() const {
    return std::min(current_, static_cast<int>(uses_.workspace.document().sections.size()) - 1);
}

void SectionHandles::setCurrent(int section) {
    current_ = std::max(section, 0);
    redraw();
    Q_EMIT changed();
}

void SectionHandles::setPlane(const Plane& wanted) {
    if (current() >= 0) {
        uses_.workspace.change(tr("Move Section"), [&](Document& document) { document.sections[current()] = wanted; });
    }
}

SectionHandles::Handle SectionHandles::handleOf(const Plane& plane, const Camera& camera) const {
    const Box& bounds = uses_.displayed.scene()->bounds();
    const glm::dvec3 centre = bounds.centre() - plane.heightOf(bounds.centre()) * plane.normal;
    glm::dmat3 sides = frameAbout(plane.normal);
    for (int axis = 0; axis < 2; ++axis) {
        sides[axis] *= bounds.extentAlong(sides[axis]) / 2 + 0.04 * bounds.diagonal();
    }
    const std::array corners{centre - sides[0] - sides[1], centre + sides[0] - sides[1], centre + sides[0] + sides[1],
                             centre - sides[0] + sides[1]};
    return {centre,
            centre + 80 * pixelLengthAt(camera, uses_.rig.navigator().size, centre) * plane.normal,
            {corners[0], corners[1], corners[1], corners[2], corners[2], corners[3], corners[3], corners[0]}};
}

int SectionHandles::sectionAt(QPointF position) const {
    const QList<Plane>& sections = uses_.workspace.document().sections;
    int nearest = -1;
    double least = handleReach;
    for (int i = 0; i < sections.size(); ++i) {
        Handle handle = handleOf(sections[i], uses_.rig.camera());
        handle.frame.insert(handle.frame.end(), {handle.centre, handle.tip});
        if (const double distance = distanceToLines(uses_.rig, position, handle.frame); distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

void SectionHandles::draw(OverlayPainter& pad) {
    const QList<Plane>& sections = uses_.workspace.document().sections;
    for (int i = 0; i < sections.size() && !uses_.displayed.scene()->bounds().empty(); ++i) {
        const Handle handle = handleOf(sections[i], pad.camera());
        const bool lit = i == hovered_ || (drag_ && i == current());
        const QColor resting = i == current() ? ink::picked : QColor(112, 124, 144);
        const QColor colour = lit ? ink::hovered : resting;
        pad.lines(handle.frame, QPen(colour, lit ? 2 : 1.2));
        drawArrow(pad, handle.centre, handle.tip, colour, lit);
        pad.dot(handle.centre, colour, 6);
    }
}

std::optional<Qt::CursorShape> SectionHandles::hover(const std::optional<Pointer>& pointer) {
    if (std::exchange(hovered_, pointer ? sectionAt(pointer->position) : -1) != hovered_) {
        redraw();
    }
    return hovered_ >= 0 ? std::optional(Qt::OpenHandCursor) : std::nullopt;
}

bool SectionHandles::grab(const Pointer& pointer) {
    const int section = sectionAt(pointer.position);
    if (section < 0) {
        return false;
    }
    const Camera& camera = uses_.rig.camera();
    const ViewSize size = uses_.rig.navigator().size;
    atPress_ = uses_.workspace.document().sections[section];
    const Handle handle = handleOf(atPress_, camera);
    glm::dvec3 origin = handle.centre;
    // Taken by its frame, it is that point which stays under the cursor.
    const Ray ray = rayThrough(camera, size, pointer.pixel());
    if (const double rise = glm::dot(ray.direction, atPress_.normal);
        std::abs(rise) > 0.1 && distanceToLines(uses_.rig, pointer.position, handle.frame) < handleReach) {
        origin = ray.at(-atPress_.heightOf(ray.origin) / rise);
    }
    drag_ = HandleDrag{camera, size, origin, atPress_.normal, pointer.pixel()};
    uses_.workspace.beginGesture();
    setCurrent(section);
    return true;
}

void SectionHandles::drag(const Pointer& pointer) {

    const Box& bounds = uses_.displayed.scene()->bounds();
    const double middle = glm::dot(bounds.centre(), atPress_.normal);
    const double reach = bounds.extentAlong(atPress_.normal) / 2;
    // Round numbers, in steps under a pixel.
    const double unit = millimetresPer(uses_.preferences->displayUnit);
    const double step = unit * roundStep(pixelLengthAt(drag_->camera, drag_->size, drag_->origin) / unit);
    const double height = glm::dot(atPress_.point, atPress_.normal) + drag_->slideTo(pointer.pixel());
    setPlane(planeAt(atPress_.normal, std::clamp(snapped(height, step), middle - reach, middle + reach)));
}

void SectionHandles::release() {
    drag_.reset();
    uses_.workspace.endGesture();
    setCurrent(current_);
}

} // namespace partscope
