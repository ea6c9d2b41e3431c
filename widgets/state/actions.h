#pragma once

#include "widgets/state/icons.h"

#include <QAction>
#include <QActionGroup>
#include <QWidget>

namespace partscope {

/// Everything that the user can do, by name: menus, buttons, shortcuts, the help page and tests all go through these.
class Actions {
public:
    struct Look {
        const char* name;
        QString text;
        /// In `QKeySequence`'s portable form; several are joined by "; ".
        const char* keys = "";
        /// The name of a file in resources/icons.
        const char* icon = "";
    };

    explicit Actions(QWidget& window) : window_(window) {}

    QAction* add(const Look& look, const std::function<void()>& trigger);
    /// An action with a tick that follows `isOn`.
    QAction* addToggle(const Look& look, const std::function<bool()>& isOn, const std::function<void(bool)>& set);
    /// Actions of which the one numbered `current()` is ticked.
    void addChoice(const QList<Look>& looks, const std::function<int()>& current,
                   const std::function<void(int)>& choose);
    void enableWhen(std::initializer_list<const char*> names, const std::function<bool()>& condition);

    /// The action must exist.
    QAction* operator[](const char* name) const;
    /// Brings ticks and enabling up to date.
    void refresh() const;

private:
    QWidget& window_;
    QHash<QString, QAction*> actions_;
    std::vector<std::function<void()>> updates_;
};

/// Gives an action other keys than its own, in later runs too; or with none, its own again.
void setKeys(QAction& action, const std::optional<QList<QKeySequence>>& keys);
/// As it was added: the text of Undo changes.
QString nameOf(const QAction& action);
QString keysText(const QAction& action);

/// A menu text without its underlined letter, however the language marks it, and without "…".
QString plainText(QString menuText);

} // namespace partscope
