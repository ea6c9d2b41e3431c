#include "widgets/docks/tree_panel.h"

#include "widgets/state/icons.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTimer>

namespace partscope {

TreePanel::TreePanel(Workspace& workspace) : workspace_(workspace), model_(workspace) {
    named(search_, "searchParts", tr("Search parts"))->setPlaceholderText(tr("Search parts"));
    search_->setClearButtonEnabled(true);

    search_->addAction(iconNamed("search"), QLineEdit::LeadingPosition);
    named(tree_, "partTree", tr("Parts"))->setModel(&model_);
    tree_->setHeaderHidden(true);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(14);
    tree_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    tree_->setContextMenuPolicy(Qt::CustomContextMenu);
    tree_->setStyleSheet("QTreeView::indicator { width: 16px; height: 16px; }"
                         "QTreeView::indicator:checked { image: url(" +
                         iconPath("shown") +
                         "); }"
                         "QTreeView::indicator:unchecked { image: url(" +
                         iconPath("hidden") + "); }");
    layOutColumn(this, {search_, nothingFound_, tree_}, 0, 4);
    layout()->setContentsMargins(4, 2, 0, 0);

    connect(search_, &QLineEdit::textChanged, &model_, &PartTreeModel::search);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        selectMatches();
        tree_->setFocus();
    });
    connect(tree_, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { expanded_.insert(model_.identityOf(index)); });
    connect(tree_, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { expanded_.remove(model_.identityOf(index)); });
    connect(tree_, &QTreeView::customContextMenuRequested, this,
            [this](QPoint position) { Q_EMIT contextMenuWanted(tree_->viewport()->mapToGlobal(position)); });
    connect(tree_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TreePanel::takeSelection);
    connect(&model_, &PartTreeModel::modelAboutToBeReset, this,
            [this] { scrollPosition_ = tree_->verticalScrollBar()->value(); });
    connect(&model_, &PartTreeModel::modelReset, this, &TreePanel::restoreExpansion);
    // A parent's visibility shows in the rows of all its descendants.
    connect(&model_, &PartTreeModel::dataChanged, tree_->viewport(), qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::selectionChanged, this, &TreePanel::showSelection);
    connect(&workspace, &Workspace::aboutToReset, this, [this] {
        search_->clear();
        expanded_.clear();
        introduced_.clear();
    });
    restoreExpansion();
}

void TreePanel::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void TreePanel::restoreExpansion() {
    nothingFound_->setVisible(!search_->text().trimmed().isEmpty() && model_.rowCount({}) == 0);
    if (!search_->text().trimmed().isEmpty()) {
        const QSignalBlocker notTheUsersChoice(tree_);
        tree_->expandAll();
    } else {
        for (int row = 0; row < model_.rowCount({}); ++row) {
            QModelIndex index = model_.index(row, 0, {});
            if (model_.rowCount(index) > 0 && !introduced_.contains(model_.partAt(index).model)) {
                introduced_.insert(model_.partAt(index).model);
                // Down to the first level that offers a choice.
                for (; index.isValid();
                     index = model_.rowCount(index) == 1 ? model_.index(0, 0, index) : QModelIndex()) {
                    expanded_.insert(model_.identityOf(index));
                }
            }
        }
        for (const QString& identity : expanded_.values()) {
            tree_->expand(model_.indexOf(identity));
        }
        QTimer::singleShot(0, this, [this] { tree_->verticalScrollBar()->setValue(scrollPosition_); });
    }
    showSelection();
}

void TreePanel::showSelection() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    QItemSelection ranges;
    QModelIndex last;
    for (const PartRef& part : workspace_.selection()) {
        if (const QModelIndex index = model_.indexOf(part); index.isValid()) {
            // Thousands of one-row ranges would slow the view down.
            if (last.isValid() && index == last.siblingAtRow(last.row() + 1)) {
                ranges.back() = QItemSelectionRange(ranges.back().topLeft(), index);
            } else {
                ranges.append(QItemSelectionRange(index));
            }
            last = index;
        }
    }
    tree_->selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (last.isValid()) {
        tree_->selectionModel()->setCurrentIndex(last, QItemSelectionModel::NoUpdate);
        tree_->scrollTo(last);
    }
}

void TreePanel::takeSelection() {
    if (syncing_) {
        return;
    }
    const QScopedValueRollback guard(syncing_, true);
    Selection parts;
    for (const QModelIndex& index : tree_->selectionModel()->selectedIndexes()) {
        parts.push_back(model_.partAt(index));
    }
    workspace_.select(parts);
}

} // namespace partscope
