#pragma once

#include "widgets/state/toolbox.h"

#include <QKeyEvent>
#include <QWindow>

namespace partscope {

/// A mouse made of keys, so that whatever can be clicked or dragged in the viewport can be without one.
/// Space brings it up and is then its left button; the arrows move it, and the menu key is its right button.
class Crosshair : public QObject, public Tool {
    Q_OBJECT

public:
    /// Takes its keys from `keyboard`, and sends mouse events to `window`.
    Crosshair(Toolbox& toolbox, QWidget& keyboard, QWindow& window);

    void show();
    void draw(OverlayPainter& pad) override;
    bool cancel() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takeKey(const QKeyEvent& key);
    void openMenu();
    void moveTo(QPointF position, Qt::KeyboardModifiers modifiers);
    void setButton(Qt::MouseButton button, bool down, Qt::KeyboardModifiers modifiers);
    [[nodiscard]] QPointF position() const;

    QWindow& window_;
    /// From the middle of the view.
    QPointF offset_;
    Qt::MouseButtons held_;
};

} // namespace partscope
