#include "widgets/docks/inspection/parts_page.h"

#include "report/rows/review_rows.h"
#include "scene/edits.h"
#include "widgets/docks/list_keys.h"
#include "widgets/files/exports.h"

namespace partscope {

PartsPage::PartsPage(const Needs& uses, const ProjectKeeper& keeper) : ToolPanel(uses), uses_(uses) {
    const auto table = [this](QChar separator) {
        return partsAsCsv(*list_, uses_.preferences->displayUnit, separator);
    };
    actions_ = {localAction(this, "copyParts", tr("Copy"), "copy", [this, table] { copyTable(uses_, table('\t')); }),
                localAction(this, "exportParts", tr("Export as CSV…"), "export",
                            [this, table, &keeper] { saveTable(uses_, keeper, this, "-parts.csv", table(',')); })};
    named(material_, "partMaterial", tr("Material of the selected parts"));
    for (const auto& [name, density] : stockMaterials) {
        material_->addItem(QCoreApplication::translate("Material", name), density);
    }
    material_->addItem(tr("As under Mass"));
    material_->setPlaceholderText(tr("Material of the selected parts"));
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table_->setMinimumHeight(100);
    table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    new ListKeys(*table_, {{Qt::CTRL | Qt::Key_C, actions_[0]}});
    layOut(column, {summary_, remark, {table_, 1}, material_, buttonRow(actions_)});

    connect(table_, &QTreeWidget::itemSelectionChanged, this, [this] {
        Selection parts;
        for (QTreeWidgetItem* item : list_ ? table_->selectedItems() : QList<QTreeWidgetItem*>()) {
            std::ranges::copy(list_->rows[table_->indexOfTopLevelItem(item)].parts, std::back_inserter(parts));
        }
        uses_.workspace.select(parts);
    });
    connect(material_, &QComboBox::activated, this, [this] {
        const QVariant density = material_->currentData();
        uses_.workspace.edit(tr("Set Material"),
                             withDensity(*uses_.workspace.scene(), uses_.workspace.selection(),
                                         density.isNull() ? std::nullopt : std::optional(density.toDouble())));
    });
    connect(&uses_.workspace, &Workspace::selectionChanged, this, &PartsPage::refresh);
    connect(&uses_.workspace, &Workspace::sceneChanged, this, [this] {
        if (const Document& now = uses_.workspace.document();
            now.density != listed_.density || now.densities != listed_.densities) {
            recompute();
        }
    });
}

void PartsPage::compute() {
    listed_ = uses_.workspace.document();
    work(tr("Listing the parts"), [this, scene = uses_.workspace.scene()](const Progress& progress) {
        return [this, found = std::make_shared<const PartsList>(partsListOf(*scene, {}, progress))] { list_ = found; };
    });
}

void PartsPage::display() {
    const std::optional<Summary> summary = summarised(list_);
    summary_->setSummary(summary);
    if (summary) {
        showTable(*table_, summary->table);
    }
    const Selection& selection = uses_.workspace.selection();
    if (const QSignalBlocker quiet(table_); selection.empty()) {
        table_->clearSelection();
    }
    material_->setEnabled(!selection.empty());
    material_->setCurrentIndex(
        selection.empty() ? -1
                          : material_->findData(uses_.workspace.scene()->densityOf(selection.front()).value_or(0)));
    enableAll(actions_, list_ != nullptr);
    showRemark();
}

} // namespace partscope
