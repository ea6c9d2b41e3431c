#include "widgets/window/command_search.h"

#include "widgets/window/action_table.h"

#include <QCoreApplication>
#include <QDialog>
#include <QTimer>
#include <QVBoxLayout>

namespace partscope {

void showCommandSearch(QWidget& window) {
    auto* box = new QDialog(&window);
    box->setObjectName("commandSearch");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(QCoreApplication::translate("CommandSearch", "Find a Command"));
    box->resize(560, 380);
    QList<QAction*> usable = window.actions();
    usable.removeIf([](const QAction* action) { return !action->isEnabled(); });
    auto* table = new ActionTable(usable);
    auto* column = new QVBoxLayout(box);
    column->addWidget(table);
    QObject::connect(table, &ActionTable::chosen, box, [box](QAction* action) {
        box->accept();
        QTimer::singleShot(0, action, &QAction::trigger);
    });
    box->open();
}

} // namespace partscope
