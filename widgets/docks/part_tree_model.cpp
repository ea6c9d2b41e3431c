#include "widgets/docks/part_tree_model.h"

#include "scene/edits.h"
#include "widgets/state/messages.h"

#include <QGuiApplication>
#include <QPalette>

namespace partscope {
namespace {

bool haveSameRows(const Scene& a, const Scene& b) {
    return std::ranges::equal(a.document().models, b.document().models, [&](const ModelEntry& x, const ModelEntry& y) {
        return x.id == y.id && x.path == y.path && x.removed == y.removed && a.model(x.id) == b.model(y.id);
    });
}

} // namespace

PartTreeModel::PartTreeModel(Workspace& workspace) : workspace_(workspace), scene_(workspace.scene()) {
    connect(&workspace, &Workspace::sceneChanged, this, &PartTreeModel::followScene);
    rebuild();
}

void PartTreeModel::followScene() {
    if (!haveSameRows(*scene_, *workspace_.scene())) {
        rebuild();
        return;
    }
    scene_ = workspace_.scene();
    if (const int count = rowCount({}); count > 0) {
        Q_EMIT dataChanged(index(0, 0, {}), index(count - 1, 0, {}));
    }
}

void PartTreeModel::search(const QString& text) {
    searched_ = text.trimmed();
    rebuild();
}

Selection PartTreeModel::matches() const {
    Selection parts;
    for (const Row& row : std::span(rows_).subspan(1)) {
        if (scene_->nameOf(row.part).contains(searched_, Qt::CaseInsensitive)) {
            parts.push_back(row.part);
        }
    }
    return scene_->topmostOf(parts);
}

void PartTreeModel::rebuild() {
    beginResetModel();
    scene_ = workspace_.scene();
    rows_.assign(1, {});
    rowOfNode_.clear();
    for (const ModelEntry& entry : scene_->document().models) {
        addRows(entry);
    }
    endResetModel();
}

std::vector<bool> PartTreeModel::foundNodes(const ModelEntry& entry, const LoadedModel& model) const {
    std::vector<bool> found(model.nodes.size(), searched_.isEmpty());
    for (int node = 0; node < std::ssize(found); ++node) {
        if (!found[node] && scene_->nameOf({entry.id, node}).contains(searched_, Qt::CaseInsensitive)) {
            std::fill(found.begin() + node, found.begin() + model.nodes[node].end, true);
            for (int above = model.nodes[node].parent; above >= 0 && !found[above]; above = model.nodes[above].parent) {
                found[above] = true;
            }
        }
    }
    for (const QString& key : entry.removed) {
        if (const int node = model.nodeOfKey.value(key, -1); node >= 0) {
            std::fill(found.begin() + node, found.begin() + model.nodes[node].end, false);
        }
    }
    return found;
}

void PartTreeModel::addRows(const ModelEntry& entry) {
    const LoadedModel* model = scene_->model(entry.id);
    const std::vector<bool> found = model ? foundNodes(entry, *model) : std::vector<bool>{true};
    std::vector<int>& rowOf = rowOfNode_[entry.id];
    rowOf.resize(found.size());
    for (int node = 0; node < std::ssize(found); ++node) {
        if (found[node]) {
            const int parent = node == 0 ? 0 : rowOf[model->nodes[node].parent];
            rowOf[node] = static_cast<int>(rows_.size());
            rows_.push_back({{entry.id, node}, parent, static_cast<int>(rows_[parent].children.size())});
            rows_[parent].children.push_back(rowOf[node]);
        }
    }
}

QModelIndex PartTreeModel::indexOfRow(int row) const {
    return row == 0 ? QModelIndex() : createIndex(rows_[row].place, 0, static_cast<quintptr>(row));
}

QModelIndex PartTreeModel::indexOf(const PartRef& part) const {
    const auto rows = rowOfNode_.find(part.model);
    return indexOfRow(rows != rowOfNode_.end() && part.node >= 0 && part.node < std::ssize(*rows) ? (*rows)[part.node]
                                                                                                  : 0);
}

QString PartTreeModel::identityOf(const QModelIndex& index) const {
    return QString::number(partAt(index).model) + ':' + scene_->keyOf(partAt(index));
}

QModelIndex PartTreeModel::indexOf(const QString& identity) const {
    const int id = identity.section(':', 0, 0).toInt();
    const LoadedModel* model = scene_->model(id);
    return indexOf(PartRef{id, model ? model->nodeOfKey.value(identity.section(':', 1), -1) : -1});
}

QModelIndex PartTreeModel::index(int row, int column, const QModelIndex& parent) const {
    const std::vector<int>& children = rows_[parent.internalId()].children;
    return column == 0 && row >= 0 && row < std::ssize(children) ? indexOfRow(children[row]) : QModelIndex();
}

QModelIndex PartTreeModel::parent(const QModelIndex& index) const {
    return indexOfRow(rows_[index.internalId()].parent);
}

int PartTreeModel::rowCount(const QModelIndex& parent) const {
    return static_cast<int>(rows_[parent.internalId()].children.size());
}

bool PartTreeModel::isReference(const PartRef& part) const {
    const Instance* instance = scene_->instanceAt(part);
    return instance && instance->isReference;
}

QVariant PartTreeModel::data(const QModelIndex& index, int role) const {
    const PartRef part = partAt(index);
    const QString& path = scene_->document().find(part.model)->path;
    const QString problem = workspace_.problemWith(path);
    switch (role) {
    case Qt::DisplayRole:
        return problem.isEmpty() ? scene_->nameOf(part) : tr("%1 (not loaded)").arg(scene_->nameOf(part));
    case Qt::ToolTipRole:
        if (isReference(part)) {
            return plainToolTip(tr("%1: reference geometry, which is left out of figures, exports and comparisons")
                                    .arg(scene_->nameOf(part)));
        }
        return plainToolTip(part.node > 0 ? scene_->nameOf(part) : (problem.isEmpty() ? path : problem));
    case Qt::CheckStateRole:
        return scene_->isShown(part) ? Qt::Checked : Qt::Unchecked;
    case Qt::ForegroundRole:
        return scene_->isShown(part) && problem.isEmpty() ? QVariant() : QGuiApplication::palette().placeholderText();
    case Qt::DecorationRole:
        if (part.node == 0) {
            return problem.isEmpty() ? fileIcon_ : problemIcon_;
        }
        if (isReference(part)) {
            return referenceIcon_;
        }
        return scene_->model(part.model)->nodes[part.node].mesh >= 0 ? partIcon_ : assemblyIcon_;
    default:
        return {};
    }
}

bool PartTreeModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole) {
        return false;
    }
    if (value.toInt() == Qt::Checked) {
        workspace_.edit(tr("Show"), withShown(*scene_, {partAt(index)}));
    } else {
        workspace_.edit(tr("Hide"), withHidden(*scene_, {partAt(index)}));
    }
    return true;
}

Qt::ItemFlags PartTreeModel::flags(const QModelIndex& index) const {
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsUserCheckable : Qt::NoItemFlags;
}

} // namespace partscope
