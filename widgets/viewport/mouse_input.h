#pragma once

#include "widgets/state/uses.h"

#include <QWindow>

namespace partscope {

/// What the mouse and touchpad do in the viewport.
class MouseInput : public QObject {
    Q_OBJECT

public:
    using Needs = Uses<Preferences, Workspace, DisplayedScene, CameraRig, Toolbox>;

    MouseInput(const Needs& uses, QWindow& window);

    [[nodiscard]] const std::optional<glm::ivec3>& hoveredCubeSide() const { return hoveredSide_; }

Q_SIGNALS:
    void pressed();
    void hoveredCubeSideChanged();
    /// Nothing once the cursor has left.
    void pointUnderCursorChanged(const std::optional<partscope::Pick>& pick);
    void contextMenuWanted(QPoint globalPosition, const partscope::MenuOffer& offer);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Press {
        Qt::MouseButton button;
        QPointF position;
        /// Whether the cursor has gone too far for this to be a click.
        bool dragged = false;
        /// Whether it is the second of a double click.
        bool second = false;
        bool takenByTool = false;
        Chord chord;
    };

    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void click(const QMouseEvent& event);
    void openMenu(const QMouseEvent& event);
    void centreOn(QPointF position);
    void scroll(const QWheelEvent& event);
    void zoom(QPointF position, double notches);
    void hover(const std::optional<QPointF>& position);
    void endPress();
    [[nodiscard]] std::optional<PartRef> partAt(QPointF position) const;
    [[nodiscard]] Pick pointAt(QPointF position) const;

    Needs uses_;
    QWindow& window_;
    std::optional<Press> press_;
    std::optional<glm::ivec3> hoveredSide_;
    std::optional<QPointF> cursor_;
};

} // namespace partscope
