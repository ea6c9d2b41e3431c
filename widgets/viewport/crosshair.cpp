#include "widgets/viewport/crosshair.h"

#include <QCoreApplication>
#include <QWidget>

namespace partscope {

Crosshair::Crosshair(Toolbox& toolbox, QWidget& keyboard, QWindow& window)
    : Tool(toolbox, Layer::Crosshair), window_(window) {
    keyboard.installEventFilter(this);
    window.installEventFilter(this);
}

void Crosshair::show() {
    setInUse(true);
    moveTo(position(), {});
}

bool Crosshair::cancel() {
    held_ = {};
    moveTo(position(), {});
    setInUse(false);
    QEvent leave(QEvent::Leave);
    QCoreApplication::sendEvent(&window_, &leave);
    return true;
}

bool Crosshair::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if (watched == &window_) {
        // The real mouse takes over.
        if (isInUse() && event->spontaneous() && (type == QEvent::MouseMove || type == QEvent::MouseButtonPress)) {
            cancel();
        }
        return false;
    }
    if (type == QEvent::FocusOut && held_) {
        cancel();
    }
    if (type == QEvent::ContextMenu &&
        static_cast<QContextMenuEvent*>(event)->reason() == QContextMenuEvent::Keyboard) {
        openMenu();
        return true;
    }
    return (type == QEvent::KeyPress || type == QEvent::KeyRelease) && takeKey(*static_cast<QKeyEvent*>(event));
}

bool Crosshair::takeKey(const QKeyEvent& key) {
    const bool down = key.type() == QEvent::KeyPress;
    if (key.key() == Qt::Key_Space) {
        if (key.isAutoRepeat()) {
            return true;
        }
        if (isInUse()) {
            setButton(Qt::LeftButton, down, key.modifiers());
        } else if (down) {
            show();
        }
        return true;
    }
    static const QHash<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (!isInUse() || !down || !directions.contains(key.key())) {
        return false;
    }
    const double step = key.modifiers().testFlag(Qt::ShiftModifier) ? 1 : 10;
    moveTo(position() + step * directions[key.key()], key.modifiers());
    return true;
}

void Crosshair::openMenu() {
    show();
    setButton(Qt::RightButton, true, {});
    setButton(Qt::RightButton, false, {});
}

QPointF Crosshair::position() const {
    const QRectF view({}, window_.size());
    const QPointF wanted = view.center() + offset_;
    return {std::clamp(wanted.x(), 0.0, view.width()), std::clamp(wanted.y(), 0.0, view.height())};
}

void Crosshair::moveTo(QPointF to, Qt::KeyboardModifiers modifiers) {
    offset_ = to - QRectF({}, window_.size()).center();
    QMouseEvent move(QEvent::MouseMove, position(), window_.mapToGlobal(position()), Qt::NoButton, held_, modifiers);
    QCoreApplication::sendEvent(&window_, &move);
    redraw();
}

void Crosshair::setButton(Qt::MouseButton button, bool down, Qt::KeyboardModifiers modifiers) {
    if (held_.testFlag(button) != down) {
        held_.setFlag(button, down);
        QMouseEvent change(down ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease, position(),
                           window_.mapToGlobal(position()), button, held_, modifiers);
        QCoreApplication::sendEvent(&window_, &change);
    }
}

void Crosshair::draw(OverlayPainter& pad) {
    QPainter& painter = pad.painter();
    for (const QPen& pen : {QPen(Qt::white, 4), QPen(ink::dark, 1.6)}) {
        painter.setPen(pen);
        for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
            painter.drawLine(position() + 5 * arm, position() + 16 * arm);
        }
    }
    const QPointF foot(pad.size().width() / 2.0, pad.size().height() - 60);
    pad.label(tr("Arrows move, with Shift finely · Space clicks, or held drags · Esc ends"), foot, {}, ink::dark,
              OverlayPainter::Place::Exactly);
}

} // namespace partscope
