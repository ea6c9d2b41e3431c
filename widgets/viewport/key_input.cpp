#include "widgets/viewport/key_input.h"

#include <QKeyEvent>
#include <QWidget>

namespace partscope {
namespace {

struct Binding {
    int key;
    double Thrust::*direction;
    double sign;
};

constexpr std::array<Binding, 12> keyBindings{{
    {Qt::Key_W, &Thrust::forward, 1},
    {Qt::Key_Up, &Thrust::forward, 1},
    {Qt::Key_S, &Thrust::forward, -1},
    {Qt::Key_Down, &Thrust::forward, -1},
    {Qt::Key_D, &Thrust::right, 1},
    {Qt::Key_Right, &Thrust::right, 1},
    {Qt::Key_A, &Thrust::right, -1},
    {Qt::Key_Left, &Thrust::right, -1},
    {Qt::Key_E, &Thrust::up, 1},
    {Qt::Key_Q, &Thrust::up, -1},
    {Qt::Key_C, &Thrust::roll, 1},
    {Qt::Key_Z, &Thrust::roll, -1},
}};

} // namespace

bool isViewportKey(QKeyCombination keys) {
    return keys.keyboardModifiers() == Qt::NoModifier &&
           (keys.key() == Qt::Key_Space ||
            std::ranges::find(keyBindings, keys.key(), &Binding::key) != keyBindings.end());
}

KeyInput::KeyInput(CameraRig& rig, QWidget& widget) : rig_(rig) {
    widget.installEventFilter(this);
    tick_.setInterval(10);
    connect(&tick_, &QTimer::timeout, this, &KeyInput::advance);
}

bool KeyInput::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut || type == QEvent::WindowDeactivate) {
        held_.clear();
        tick_.stop();
    }
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isShortcut =
        type == QEvent::KeyPress && (key->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
    if (isShortcut || std::ranges::find(keyBindings, key->key(), &Binding::key) == keyBindings.end()) {
        return false;
    }
    if (!key->isAutoRepeat()) {
        advance();
        if (type == QEvent::KeyPress) {
            held_.insert(key->key());
            tick_.start();
        } else if (held_.remove(key->key()) && held_.isEmpty()) {
            tick_.stop();
        }
    }
    return true;
}

void KeyInput::advance() {
    const double seconds = sinceTick_.isValid() ? static_cast<double>(sinceTick_.nsecsElapsed()) * 1e-9 : 0;
    sinceTick_.start();
    if (held_.isEmpty()) {
        return;
    }
    Thrust thrust;
    for (const Binding& binding : keyBindings) {
        if (held_.contains(binding.key)) {
            thrust.*binding.direction = std::clamp(thrust.*binding.direction + binding.sign, -1.0, 1.0);
        }
    }
    // After a stall the camera does not leap.
    rig_.steer([&](Navigator& navigator) { navigator.move(thrust, std::min(seconds, 0.25)); });
}

} // namespace partscope
