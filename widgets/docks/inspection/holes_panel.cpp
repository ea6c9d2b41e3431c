#include "widgets/docks/inspection/holes_panel.h"

#include "report/rows/hole_rows.h"
#include "widgets/docks/list_keys.h"
#include "widgets/files/exports.h"
#include "widgets/tools/hole_marks.h"

#include <QHeaderView>

namespace partscope {

HolesPanel::HolesPanel(const Needs& uses, const ProjectKeeper& keeper) : ToolPanel(uses), uses_(uses) {
    const auto table = [this](QChar separator) {
        return holesAsCsv(holes(), uses_.preferences->displayUnit, separator);
    };
    actions_ = {localAction(this, "copyHoles", tr("Copy"), "copy", [this, table] { copyTable(uses_, table('\t')); }),
                localAction(this, "exportHoles", tr("Export as CSV…"), "export",
                            [this, table, &keeper] { saveTable(uses_, keeper, this, "-holes.csv", table(',')); })};

    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table_->setMinimumHeight(120);
    for (int place = 0; const Table::Column& each : summaryOf(HolesResult(), {}).table.columns) {
        table_->headerItem()->setText(place++, each.heading);
    }
    // The axis is among the details of the selected hole.
    table_->hideColumn(table_->columnCount() - 1);

    for (const int axis : {3, 4, 5}) {
        table_->headerItem()->setToolTip(axis, tr("The middle of the hole's axis, at half its depth"));
    }

    table_->header()->setResizeContentsPrecision(100);
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    table_->addActions(actions_);
    new ListKeys(*table_, {{Qt::CTRL | Qt::Key_C, actions_[0]}});
    layOut(column, {summary_, remark, {table_, 1}, details_, buttonRow(actions_)});
    connect(table_, &QTreeWidget::itemSelectionChanged, this, &HolesPanel::visitSelected);
}

void HolesPanel::forget() {
    table_->clear();
    result_.reset();
}

void HolesPanel::compute() {
    parts_ = partsOf(uses_.workspace.scene()->countedInstances());
    analyse(tr("Finding holes"), result_, analyseHoles);
}

void HolesPanel::display() {
    const NumberFormat format = uses_.format();
    const std::optional<Summary> summary = summarised(result_);
    summary_->setSummary(summary);
    showRemark();
    for (int row = 0; row < std::ssize(holes()); ++row) {
        for (int place = 0; place < table_->columnCount(); ++place) {
            showCell(*rowAt(*table_, row), place, summary->table.rows[row][place],
                     summary->table.columns[place].numbers);
        }
    }
    enableAll(actions_, !holes().empty());
    if (const Hole* hole = selected()) {
        details_->setRows({textRow(tr("Part"), uses_.workspace.scene()->nameOf(parts_[hole->part])),
                           textRow(tr("Middle"), format.point(hole->centre)),
                           textRow(tr("Axis"), directionText(hole->direction))});
    } else {
        details_->setRows({});
    }
}

const Hole* HolesPanel::selected() const {
    const auto items = table_->selectedItems();
    const int row = items.isEmpty() ? -1 : table_->indexOfTopLevelItem(items.front());
    return row >= 0 && row < std::ssize(holes()) ? &holes()[row] : nullptr;
}

Hole HolesPanel::asShown(Hole hole) const {
    hole.centre += uses_.displayed.shiftOf(parts_[hole.part]);
    return hole;
}

void HolesPanel::visitSelected() {
    if (selected()) {
        const Hole hole = asShown(*selected());
        const glm::dvec3 reach = glm::abs(hole.direction) * hole.depth / 2.0 + hole.diameter / 2;
        uses_.rig.visit({hole.centre - reach, hole.centre + reach}, sightInto(hole, uses_));
        display();
    }
    redraw();
}

bool HolesPanel::click(const Pointer& pointer) {
    std::vector<Hole> shown(holes().size());
    std::ranges::transform(holes(), shown.begin(), [this](const Hole& hole) { return asShown(hole); });
    const QSignalBlocker cameraStays(table_);
    table_->setCurrentItem(table_->topLevelItem(holeAt(shown, pointer, uses_.rig)));
    display();
    redraw();
    return true;
}

void HolesPanel::draw(OverlayPainter& pad) {
    constexpr std::size_t mostOutlined = 150;
    const Hole* chosen = selected();
    for (const Hole& hole : holes()) {
        if (&hole == chosen || holes().size() <= mostOutlined) {
            outlineHole(pad, asShown(hole), &hole == chosen, uses_.workspace.document().sections);
        }
    }
    if (const auto at = chosen ? pad.at(asShown(*chosen).centre) : std::nullopt) {
        const NumberFormat format = uses_.format();
        const QString text = chosen->through ? tr("%1\n%2, %3 long") : tr("%1\n%2, %3 deep");
        pad.dot(asShown(*chosen).centre, ink::dark, 3);
        pad.label(text.arg(format.figure({Quantity::Diameter, chosen->diameter}), nameOf(*chosen),
                           format.length(chosen->depth)),
                  *at, {130, -90}, ink::dark);
    }
}

} // namespace partscope
