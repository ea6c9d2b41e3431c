#pragma once

#include "widgets/state/icons.h"
#include "widgets/state/workspace.h"

#include <QAbstractItemModel>

namespace partscope {

/// The scene's models and their parts, without deleted ones and those that a search leaves out. The check box shows
/// and hides.
class PartTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    explicit PartTreeModel(Workspace& workspace);

    /// Keeps the parts whose name contains `text`, with their ancestors and descendants.
    void search(const QString& text);

    /// The topmost parts whose name has the searched text; every model if there is no search.
    [[nodiscard]] Selection matches() const;

    [[nodiscard]] PartRef partAt(const QModelIndex& index) const { return rows_[index.internalId()].part; }
    [[nodiscard]] QModelIndex indexOf(const PartRef& part) const;
    /// Names a row across changes of the scene.
    [[nodiscard]] QString identityOf(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(const QString& identity) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& index) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Row {
        PartRef part;
        int parent = 0;
        int place = 0;
        std::vector<int> children;
    };

    void followScene();
    void rebuild();
    void addRows(const ModelEntry& entry);
    [[nodiscard]] std::vector<bool> foundNodes(const ModelEntry& entry, const LoadedModel& model) const;
    [[nodiscard]] QModelIndex indexOfRow(int row) const;
    [[nodiscard]] bool isReference(const PartRef& part) const;

    Workspace& workspace_;
    /// The scene that the rows were made from, or one with the same rows.
    std::shared_ptr<const Scene> scene_;
    QString searched_;
    /// Row 0 is the unseen root.
    std::vector<Row> rows_;
    /// By model id, then node; 0 where there is no row.
    QHash<int, std::vector<int>> rowOfNode_;
    QIcon fileIcon_ = iconNamed("file");
    QIcon assemblyIcon_ = iconNamed("assembly");
    QIcon partIcon_ = iconNamed("part");
    QIcon referenceIcon_ = iconNamed("reference");
    QIcon problemIcon_ = iconNamed("warning");
};

} // namespace partscope
