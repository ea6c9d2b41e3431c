#pragma once

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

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
    QTreeWidget* rows_ = new QTreeWidget;
    QLabel* noMatch_ = new QLabel(tr("No command matches."));
};

} // namespace partscope
