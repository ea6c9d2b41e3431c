#pragma once

#include "widgets/docks/panel_parts.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>
#include <QWidget>

namespace partscope {

/// Actions with their menus and keys, under a field that searches them.
class ActionTable : public QWidget {
    Q_OBJECT

public:
    explicit ActionTable(QList<QAction*> actions);

    /// Null if nothing matches.
    [[nodiscard]] QAction* current() const;

Q_SIGNALS:
    void currentChanged();
    /// By Enter or a double click.
    void chosen(QAction* action);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void search();

    QList<QAction*> actions_;
    QLineEdit* words_ = new QLineEdit;
    QTreeWidget* rows_ = flatTable("commands", tr("Commands"), 3, true);
    QLabel* noMatch_ = new QLabel(tr("No command matches."));
};

/// A box that finds the window's actions by any words of their names or menus, and runs one.
void showCommandSearch(QWidget& window);

} // namespace partscope
