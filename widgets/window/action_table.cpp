#include "widgets/window/action_table.h"

#include "widgets/state/actions.h"
#include "widgets/state/messages.h"

#include <QCoreApplication>
#include <QDialog>
#include <QKeyEvent>
#include <QMenu>
#include <QTimer>
#include <QToolButton>
#include <QVBoxLayout>

namespace partscope {
namespace {

QString menuOf(const QAction& action) {
    for (QObject* holder : action.associatedObjects()) {
        if (const auto* menu = qobject_cast<QMenu*>(holder); menu && !menu->title().isEmpty()) {
            return plainText(menu->title());
        }
    }
    return {};
}

} // namespace

ActionTable::ActionTable(QList<QAction*> actions) : actions_(std::move(actions)) {
    named(words_, "commandWords", tr("Search commands"))->setPlaceholderText(tr("Search commands"));
    words_->installEventFilter(this);

    rows_->setHeaderLabels({tr("Command"), tr("Menu"), tr("Keys")});

    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    for (const QAction* action : std::as_const(actions_)) {
        auto* row = new QTreeWidgetItem(rows_, {nameOf(*action), menuOf(*action), keysText(*action)});
        row->setIcon(0, action->icon().isNull() ? blank : action->icon());
        connect(action, &QAction::changed, this, [row, action] { row->setText(2, keysText(*action)); });
    }
    layOutColumn(this, {words_, noMatch_, rows_});
    connect(words_, &QLineEdit::textChanged, this, &ActionTable::search);
    connect(rows_, &QTreeWidget::currentItemChanged, this, &ActionTable::currentChanged);
    connect(rows_, &QTreeWidget::itemActivated, this, [this] { Q_EMIT chosen(current()); });
    search();
}

QAction* ActionTable::current() const {
    return actions_.value(rows_->indexOfTopLevelItem(rows_->currentItem()));
}

void ActionTable::search() {
    const QString typed = words_->text().simplified();
    QTreeWidgetItem* best = nullptr;
    int bestRank = 0;
    for (int i = 0; i < actions_.size(); ++i) {
        QTreeWidgetItem* row = rows_->topLevelItem(i);
        // The English name finds it in any language.
        const QString about =
            QStringList{row->text(0), row->text(1), actions_[i]->statusTip(), actions_[i]->objectName()}.join(' ');
        row->setHidden(!std::ranges::all_of(
            typed.split(' '), [&](const QString& word) { return about.contains(word, Qt::CaseInsensitive); }));
        const int rank = 1 + int{row->text(0).contains(typed, Qt::CaseInsensitive)} +
                         int{row->text(0).startsWith(typed, Qt::CaseInsensitive)};
        if (!row->isHidden() && rank > bestRank) {
            best = row;
            bestRank = rank;
        }
    }
    rows_->setCurrentItem(best);
    noMatch_->setVisible(best == nullptr);
}

bool ActionTable::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (current()) {
            Q_EMIT chosen(current());
        }
        return true;
    }
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        QCoreApplication::sendEvent(rows_, event);
        return true;
    }
    return false;
}

void showCommandSearch(QWidget& window) {
    auto* box = new QDialog(&window);
    box->setObjectName("commandSearch");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(Ui::tr("Find a Command"));
    box->resize(560, 380);
    QList<QAction*> usable = window.actions();
    // And the buttons of the panels that are open.
    for (const QToolButton* button : window.findChildren<QToolButton*>()) {
        if (QAction* action = button->defaultAction();
            action && button->isVisible() && !action->objectName().isEmpty() && !usable.contains(action)) {
            usable.append(action);
        }
    }
    usable.removeIf([](const QAction* action) { return !action->isEnabled(); });
    auto* table = new ActionTable(usable);
    layOut(new QVBoxLayout(box), {table});
    QObject::connect(table, &ActionTable::chosen, box, [box](QAction* action) {
        box->accept();
        QTimer::singleShot(0, action, &QAction::trigger);
    });
    box->open();
}

} // namespace partscope
