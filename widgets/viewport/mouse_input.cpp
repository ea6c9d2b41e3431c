#include "widgets/viewport/mouse_input.h"

#include "widgets/viewport/overlays.h"

#include <QGuiApplication>
#include <QMouseEvent>

namespace partscope {
namespace {

constexpr double clickSlack = 3;

Pixel pixelOf(QPointF position) {
    return {position.x(), position.y()};
}

std::optional<Button> buttonOf(Qt::MouseButton button) {
    switch (button) {
    case Qt::LeftButton:
        return Button::Left;
    case Qt::MiddleButton:
        return Button::Middle;
    case Qt::RightButton:
        return Button::Right;
    default:
        return std::nullopt;
    }
}

} // namespace

MouseInput::MouseInput(const Needs& uses, QWindow& window) : uses_(uses), window_(window) {
    window.installEventFilter(this);
    // What is under a still cursor changes when the camera or a part moves.
    auto* again = new QTimer(this);
    again->setSingleShot(true);
    again->setInterval(60);
    connect(again, &QTimer::timeout, this, [this] { hover(cursor_); });
    connect(&uses.rig, &CameraRig::changed, again, qOverload<>(&QTimer::start));
    connect(&uses.displayed, &DisplayedScene::changed, again, qOverload<>(&QTimer::start));
}

bool MouseInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        press(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        return true;
    case QEvent::MouseButtonDblClick:
        if (const auto* mouse = static_cast<QMouseEvent*>(event); mouse->button() == Qt::LeftButton && press_) {
            press_->second = true;
        }
        return true;
    case QEvent::Wheel:
        scroll(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::NativeGesture:
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            zoom(pinch->position(), std::log(std::max(0.1, 1 + pinch->value())) / std::log(zoomPerNotch));
        }
        return true;
    case QEvent::Leave:
        hover(std::nullopt);
        return false;
    default:
        return false;
    }
}

void MouseInput::press(const QMouseEvent& event) {
    Q_EMIT pressed();
    if (press_ && (event.buttons() & press_->button) && press_->button != event.button()) {
        // A second button may change what the drag does, so it starts again.
        press_->chord.doubled = true;
        uses_.rig.steer(&Navigator::release);
    } else if (const auto button = buttonOf(event.button())) {
        endPress();
        const bool taken = event.button() == Qt::LeftButton && !hoveredSide_ &&
                           uses_.tools.grab({event.position(), event.modifiers()});
        press_ = Press{.button = event.button(),
                       .position = event.position(),
                       .takenByTool = taken,
                       .chord = {*button, event.modifiers().testFlag(Qt::ShiftModifier),
                                 event.modifiers().testFlag(Qt::ControlModifier)}};
    }
}

void MouseInput::endPress() {
    press_.reset();
    uses_.rig.steer(&Navigator::release);
    uses_.tools.release();
}

void MouseInput::move(const QMouseEvent& event) {
    cursor_ = event.position();
    // The release went to a menu or another window.
    if (press_ && !(event.buttons() & press_->button)) {
        endPress();
    }
    if (!press_) {
        hover(event.position());
        return;
    }
    press_->dragged |= QLineF(press_->position, event.position()).length() > clickSlack;
    if (press_->dragged && press_->takenByTool) {
        uses_.tools.drag({event.position(), event.modifiers()});
    } else if (press_->dragged) {
        uses_.tools.hover(std::nullopt);
        uses_.rig.steer([&](Navigator& navigator) {
            if (!navigator.isDragging()) {
                navigator.press(press_->chord, pixelOf(press_->position));
                window_.setCursor(navigator.pivot() ? Qt::ArrowCursor : Qt::ClosedHandCursor);
            }
            navigator.drag(pixelOf(event.position()));
        });
        press_->position = event.position();
    }
}

void MouseInput::release(const QMouseEvent& event) {
    if (!press_ || event.button() != press_->button) {
        return;
    }
    const Press ended = *press_;
    endPress();
    hover(event.position());
    if (ended.dragged || ended.takenByTool) {
        return;
    }
    if (ended.second && !hoveredSide_) {
        centreOn(event.position());
    } else if (ended.button == Qt::LeftButton) {
        click(event);
    } else if (ended.button == Qt::RightButton) {
        openMenu(event);
    }
}

Pick MouseInput::pointAt(QPointF position) const {
    if (const auto hit = uses_.rig.hitAt(pixelOf(position))) {
        return {uses_.displayed.truePointOf(*hit), Pick::Kind::Surface};
    }
    return uses_.rig.navigator().pick(pixelOf(position));
}

std::optional<PartRef> MouseInput::partAt(QPointF position) const {
    const auto hit = uses_.rig.hitAt(pixelOf(position));
    return hit && uses_.workspace.scene()->contains(hit->instance->part) ? std::optional(hit->instance->part)
                                                                         : std::nullopt;
}

void MouseInput::click(const QMouseEvent& event) {
    if (hoveredSide_) {
        uses_.rig.lookFrom(*hoveredSide_);
    } else if (!uses_.tools.click({event.position(), event.modifiers()})) {
        const bool extends = event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
        Selection selection = extends ? uses_.workspace.selection() : Selection();
        if (const auto part = partAt(event.position()); part && std::erase(selection, *part) == 0) {
            selection.push_back(*part);
        }
        uses_.workspace.select(selection);
    }
}

void MouseInput::openMenu(const QMouseEvent& event) {
    const MenuOffer offer = uses_.tools.menuAt({event.position(), event.modifiers()});
    const Selection& selection = uses_.workspace.selection();
    if (const auto part = partAt(event.position());
        part && !offer.standsAlone && std::ranges::find(selection, *part) == selection.end()) {
        uses_.workspace.select({*part});
    }
    Q_EMIT contextMenuWanted(event.globalPosition().toPoint(), offer);
}

void MouseInput::centreOn(QPointF position) {
    CameraRig& rig = uses_.rig;
    rig.glideTo(centredOn(rig.camera(), rig.navigator().pick(pixelOf(position)).point));
}

void MouseInput::scroll(const QWheelEvent& event) {
    const NavigationSettings& settings = uses_.preferences->navigation;
    if (settings.mode != NavigationMode::Cad || settings.scheme != MouseScheme::Touchpad ||
        event.modifiers().testFlag(Qt::ControlModifier)) {
        const double notches = event.angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
        zoom(event.position(), settings.invertedZoom ? -notches : notches);
        return;
    }
    const QPointF moved = event.pixelDelta().isNull() ? QPointF(event.angleDelta()) / 4 : event.pixelDelta();
    uses_.rig.steer([&](Navigator& navigator) {
        navigator.begin(event.modifiers().testFlag(Qt::ShiftModifier) ? DragKind::RotateAboutCentre : DragKind::Pan,
                        pixelOf(event.position()));
        navigator.drag(pixelOf(event.position() + moved));
        navigator.release();
    });
}

void MouseInput::zoom(QPointF position, double notches) {
    if (notches != 0) {
        cursor_ = position;
        uses_.rig.steer([&](Navigator& navigator) { navigator.wheel(pixelOf(position), notches); });
    }
}

void MouseInput::hover(const std::optional<QPointF>& position) {
    cursor_ = position;
    if (press_ && press_->dragged) {
        return;
    }
    const auto side = position ? viewCubeSideAt(uses_.rig.camera(), window_.size(), *position) : std::nullopt;
    const auto ofTool = uses_.tools.hover(
        position && !side ? std::optional(Pointer{*position, QGuiApplication::keyboardModifiers()}) : std::nullopt);
    if (const Qt::CursorShape shape = side ? Qt::PointingHandCursor : ofTool.value_or(Qt::ArrowCursor);
        window_.cursor().shape() != shape) {
        window_.setCursor(shape);
    }
    if (std::exchange(hoveredSide_, side) != side) {
        Q_EMIT hoveredCubeSideChanged();
    }
    // A preview is good enough to move around, but not to read a position from.
    const bool readable = position && !side && !uses_.workspace.scene()->hasPreview();
    Q_EMIT pointUnderCursorChanged(readable ? std::optional(pointAt(*position)) : std::nullopt);
}

} // namespace partscope
