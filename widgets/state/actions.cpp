#include "widgets/state/actions.h"

#include <QRegularExpression>

namespace partscope {

QIcon iconNamed(const QString& name) {
    return name.isEmpty() ? QIcon() : QIcon(QString(":/icons/%1.svg").arg(name));
}

QString plainText(QString menuText) {
    static const QRegularExpression marks(R"(\(&.\)|&|…)");
    return menuText.remove(marks);
}

QAction* Actions::add(const Look& look, const std::function<void()>& trigger) {
    auto* action = new QAction(look.text, &window_);
    action->setObjectName(look.name);
    action->setIconText(plainText(look.text));
    action->setToolTip(plainText(look.text));
    if (*look.keys != '\0') {
        action->setShortcuts(QKeySequence::listFromString(look.keys));
        action->setToolTip(
            QString("%1 (%2)").arg(action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    }
    action->setIcon(iconNamed(look.icon));
    window_.addAction(action);
    QObject::connect(action, &QAction::triggered, &window_, trigger);
    return actions_[look.name] = action;
}

QAction* Actions::addToggle(const Look& look, const std::function<bool()>& isOn, const std::function<void(bool)>& set) {
    QAction* action = add(look, [this, isOn, set] {
        set(!isOn());
        refresh();
    });
    action->setCheckable(true);
    updates_.emplace_back([action, isOn] { action->setChecked(isOn()); });
    return action;
}

void Actions::addChoice(const QList<Look>& looks, const std::function<int()>& current,
                        const std::function<void(int)>& choose) {
    auto* group = new QActionGroup(&window_);
    for (int i = 0; i < looks.size(); ++i) {
        group->addAction(addToggle(
            looks[i], [current, i] { return current() == i; }, [choose, i](bool) { choose(i); }));
    }
}

void Actions::enableWhen(const char* name, const std::function<bool()>& condition) {
    updates_.emplace_back([action = (*this)[name], condition] { action->setEnabled(condition()); });
}

QAction* Actions::operator[](const char* name) const {
    QAction* action = actions_.value(name);
    if (!action) {
        qFatal("there is no action named %s", name);
    }
    return action;
}

void Actions::refresh() const {
    for (const auto& update : updates_) {
        update();
    }
}

} // namespace partscope
