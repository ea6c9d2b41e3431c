#pragma once

#include "widgets/docks/panel_parts.h"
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
    /// What the search has found, or with no search everything.
    void selectMatches() { workspace_.select(model_.matches()); }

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
    QLabel* nothingFound_ = quietLabel(tr("No part has that in its name."));
    QSet<QString> expanded_;
    /// The models whose top levels have been opened once.
    QSet<int> introduced_;
    int scrollPosition_ = 0;
    /// Set while one selection is being copied to the other.
    bool syncing_ = false;
};

} // namespace partscope
