#pragma once

#include "widgets/docks/part_tree_model.h"

#include <QLineEdit>
#include <QTreeView>

namespace partscope {

/// The model tree with its search box. Its selection is the workspace's.
class TreePanel : public QWidget {
    Q_OBJECT

public:
    explicit TreePanel(Workspace& workspace);

    void focusSearch();

Q_SIGNALS:
    void contextMenuWanted(QPoint globalPosition);

private:
    void restoreExpansion();
    void showSelection();
    void takeSelection();

    Workspace& workspace_;
    PartTreeModel model_;
    QLineEdit* search_ = new QLineEdit;
    QTreeView* tree_ = new QTreeView;
    QSet<QString> expanded_;
    /// The models whose top levels have been opened once.
    QSet<int> introduced_;
    int scrollPosition_ = 0;
    /// Set while one selection is being copied to the other.
    bool syncing_ = false;
};

} // namespace partscope
