#include "widgets/docks/list_keys.h"

#include <QKeyEvent>

namespace partscope {

ListKeys::ListKeys(QWidget& list, Bindings bindings) : QObject(&list), list_(list), bindings_(std::move(bindings)) {
    list.installEventFilter(this);
}

bool ListKeys::eventFilter(QObject* /*watched*/, QEvent* event) {
    if ((event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) || !list_.hasFocus()) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const QKeyCombination pressed(key->modifiers() & ~Qt::KeypadModifier, static_cast<Qt::Key>(key->key()));
    const auto binding = std::ranges::find(bindings_, pressed, &Bindings::value_type::first);
    if (binding == bindings_.end()) {
        return false;
    }
    if (event->type() == QEvent::KeyPress) {
        binding->second->trigger();
    }
    event->accept();
    return true;
}

} // namespace partscope
