#pragma once

#include "widgets/window/action_table.h"

#include <QDialog>
#include <QKeySequenceEdit>
#include <QLabel>

namespace partscope {

/// Changes the keys of a window's actions, at once and for later runs.
class ShortcutEditor : public QDialog {
    Q_OBJECT

public:
    explicit ShortcutEditor(QWidget& window);
    ~ShortcutEditor() override;

private:
    void assign(const QKeySequence& keys);
    void showCurrent();

    QList<QAction*> actions_;
    ActionTable* table_;
    QKeySequenceEdit* keys_ = new QKeySequenceEdit;
    QLabel* remark_;
};

} // namespace partscope
