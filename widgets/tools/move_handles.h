#pragma once

#include "camera/gestures.h"
#include "widgets/state/uses.h"

namespace partscope {

/// Three arrows and three rings that move and turn the selection, or else every model, along the world's axes.
class MoveHandles : public QObject, public Tool {
    Q_OBJECT

public:
    using Needs = Uses<Preferences, Workspace, CameraRig, Toolbox>;

    struct Snap {
        double length = 1;
        double degrees = 15;
    };

    explicit MoveHandles(const Needs& uses);

    /// Holding Shift does the opposite.
    bool snapping = true;
    Snap snap;

    void draw(OverlayPainter& pad) override;
    std::optional<Qt::CursorShape> hover(const std::optional<Pointer>& pointer) override;
    bool grab(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;

private:
    struct Drag {
        HandleDrag handle;
        std::shared_ptr<const Scene> scene;
        Selection parts;
        QPointF cursor;
        QString amount;
    };

    /// Handles 0 to 2 are the arrows, 3 to 5 the rings.
    [[nodiscard]] std::vector<glm::dvec3> linesOf(int handle, const Camera& camera) const;
    [[nodiscard]] int handleAt(QPointF position) const;
    void findCentre();

    Needs uses_;
    std::optional<glm::dvec3> centre_;
    int lit_ = -1;
    std::optional<Drag> drag_;
};

} // namespace partscope
