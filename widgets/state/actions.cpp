#include "widgets/state/actions.h"

#include <QRegularExpression>
#include <QSettings>

namespace partscope {
namespace {

QString settingOf(const QAction& action) {
    return "shortcuts/" + action.objectName();
}

void applyKeys(QAction& action) {
    const QString keys = QSettings().value(settingOf(action), action.property("ownKeys")).toString();
    action.setShortcuts(keys.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(keys));
    const QString name = nameOf(action);
    action.setToolTip(
        keys.isEmpty() ? name : QString("%1 (%2)").arg(name, action.shortcut().toString(QKeySequence::NativeText)));
}

} // namespace

void setKeys(QAction& action, const std::optional<QList<QKeySequence>>& keys) {
    keys ? QSettings().setValue(settingOf(action), QKeySequence::listToString(*keys))
         : QSettings().remove(settingOf(action));
    applyKeys(action);
}

QString nameOf(const QAction& action) {
    return action.property("name").toString();
}

QString keysText(const QAction& action) {
    return QKeySequence::listToString(action.shortcuts(), QKeySequence::NativeText).replace("; ", ", ");
}

QString plainText(QString menuText) {
    static const QRegularExpression marks(R"(\(&.\)|&|…)");
    return menuText.remove(marks);
}

QAction* Actions::add(const Look& look, const std::function<void()>& trigger) {
    auto* action = new QAction(look.text, &window_);
    action->setObjectName(look.name);
    action->setIconText(plainText(look.text));
    action->setProperty("name", plainText(look.text));
    action->setProperty("ownKeys", look.keys);
    applyKeys(*action);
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

void Actions::enableWhen(std::initializer_list<const char*> names, const std::function<bool()>& condition) {
    for (const char* name : names) {
        updates_.emplace_back([action = (*this)[name], condition] { action->setEnabled(condition()); });
    }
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
