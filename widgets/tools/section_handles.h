#pragma once

#include "camera/gestures.h"
#include "widgets/state/uses.h"

namespace partscope {

/// A frame and an arrow for each section plane. Dragging either slides the plane.
class SectionHandles : public QObject, public Tool {
    Q_OBJECT

public:
    using Needs = Uses<Preferences, Workspace, DisplayedScene, CameraRig, Toolbox>;

    explicit SectionHandles(const Needs& uses) : Tool(uses.tools, Layer::Handles), uses_(uses) {}

    /// Into the document's sections, if there are any.
    [[nodiscard]] int current() const;
    void setCurrent(int section);
    /// Replaces the current plane, as an edit.
    void setPlane(const Plane& wanted);
    [[nodiscard]] bool isDragging() const { return drag_.has_value(); }

    void draw(OverlayPainter& pad) override;
    std::optional<Qt::CursorShape> hover(const std::optional<Pointer>& pointer) override;
    bool grab(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;

Q_SIGNALS:
    /// Another plane is current, or a drag has ended.
    void changed();

private:
    struct Handle {
        glm::dvec3 centre;
        glm::dvec3 tip;
        /// Pairs of points.
        std::vector<glm::dvec3> frame;
    };

    [[nodiscard]] Handle handleOf(const Plane& plane, const Camera& camera) const;
    /// -1 for none.
    [[nodiscard]] int sectionAt(QPointF position) const;

    Needs uses_;
    int current_ = 0;
    int hovered_ = -1;
    std::optional<HandleDrag> drag_;
    Plane atPress_;
};

/// The plane with this normal at `height` along it, tidied so that an axis's plane has one coordinate.
Plane planeAt(const glm::dvec3& normal, double height);

} // namespace partscope
