#include "widgets/docks/inspection/holes_panel.h"

#include "io/dimension_table.h"
#include "widgets/docks/list_keys.h"
#include "widgets/files/exports.h"
#include "widgets/tools/hole_marks.h"

#include <QHeaderView>

namespace partscope {
namespace {

/// "4 × Ø9, 1 × Ø34 mm", of holes in order of diameter.
QString sizesOf(std::span<const Hole> holes, const NumberFormat& format) {
    QStringList sizes;
    for (auto begin = holes.begin(); begin != holes.end();) {
        const QString size = format.number(begin->diameter);
        const auto end =
            std::find_if(begin, holes.end(), [&](const Hole& hole) { return format.number(hole.diameter) != size; });
        sizes.append(QString("%1\u00a0×\u00a0Ø%2").arg(end - begin).arg(shortText(size.toDouble(), format.decimals())));
        begin = end;
    }
    constexpr int mostListed = 12;
    return sizes.mid(0, mostListed).join(", ") + (sizes.size() > mostListed ? ", … " : " ") + symbol(format.unit);
}

} // namespace

HolesPanel::HolesPanel(Session& shared, const ProjectKeeper& keeper) : ToolPanel(shared) {
    const auto table = [this](QChar separator) {
        return holesAsCsv(survey_.holes, session.preferences->displayUnit, separator);
    };
    actions_ = {localAction(this, "copyHoles", tr("Copy"), "copy", [this, table] { copyTable(session, table('\t')); }),
                localAction(this, "exportHoles", tr("Export as CSV…"), "export",
                            [this, table, &keeper] { saveTable(session, keeper, this, "-holes.csv", table(',')); })};
    summary_->setObjectName("holeSummary");
    summary_->setForegroundRole(QPalette::WindowText);
    table_->setObjectName("holeTable");
    table_->setAccessibleName(tr("Holes"));
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->setAlternatingRowColors(true);
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table_->setMinimumHeight(120);
    table_->setHeaderLabels({"Ø", tr("Depth"), tr("Kind"), "X", "Y", "Z"});
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const int axis : {3, 4, 5}) {
        table_->headerItem()->setToolTip(axis, tr("The middle of the hole's axis, at half its depth"));
    }
    table_->header()->setStretchLastSection(false);
    table_->header()->setResizeContentsPrecision(100);
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    table_->addActions(actions_);
    new ListKeys(*table_, {{Qt::CTRL | Qt::Key_C, actions_[0]}});
    column->addWidget(summary_);
    column->addWidget(table_, 1);
    column->addWidget(details_);
    column->addLayout(buttonRow(actions_));
    connect(table_, &QTreeWidget::itemSelectionChanged, this, &HolesPanel::visitSelected);
}

void HolesPanel::forget() {
    table_->clear();
    survey_ = {};
}

void HolesPanel::compute() {
    work(tr("Finding holes"), [this, scene = session.workspace.scene()](const Progress& progress) {
        return [this, found = holeSurveyOf(scene->visibleInstances(), progress)] { survey_ = found; };
    });
}

QString HolesPanel::summary() const {
    const NumberFormat format = session.format();
    std::vector<Hole> plain;
    std::vector<Hole> counterbores;
    std::ranges::partition_copy(survey_.holes, std::back_inserter(counterbores), std::back_inserter(plain),
                                &Hole::counterbore);
    QStringList lines{plain.empty() ? tr("No cylindrical holes.")
                                    : tr("Holes: %1 (%2)").arg(plain.size()).arg(sizesOf(plain, format))};
    if (!counterbores.empty()) {
        lines.append(tr("Counterbores: %1 (%2)").arg(counterbores.size()).arg(sizesOf(counterbores, format)));
    }
    return (lines + survey_.remarks).join('\n');
}

void HolesPanel::display() {
    const NumberFormat format = session.format();
    for (int row = 0; row < std::ssize(survey_.holes); ++row) {
        const Hole& hole = survey_.holes[row];
        QTreeWidgetItem* item =
            row < table_->topLevelItemCount() ? table_->topLevelItem(row) : new QTreeWidgetItem(table_);
        const auto brief = [&](double length) {
            return shortText(length / millimetresPer(format.unit), format.decimals());
        };
        const QString withFloor = hole.counterbore ? tr("C’bore") : tr("Blind");
        const QStringList cells{brief(hole.diameter), brief(hole.depth),    hole.through ? tr("Thru") : withFloor,
                                brief(hole.centre.x), brief(hole.centre.y), brief(hole.centre.z)};
        for (int cell = 0; cell < cells.size(); ++cell) {
            item->setText(cell, cells[cell]);
            item->setTextAlignment(cell, (cell == 2 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
        }
    }
    summary_->setText(statusOr(summary()));
    enableAll(actions_, !survey_.holes.empty());
    if (const Hole* hole = selected()) {
        details_->setRows({{tr("Part"), session.workspace.scene()->nameOf(survey_.parts[hole->part])},
                           {tr("Middle"), format.point(hole->centre)},
                           {tr("Axis"), directionText(hole->direction)}});
    } else {
        details_->setRows({});
    }
}

const Hole* HolesPanel::selected() const {
    const auto items = table_->selectedItems();
    const int row = items.isEmpty() ? -1 : table_->indexOfTopLevelItem(items.front());
    return row >= 0 && row < std::ssize(survey_.holes) ? &survey_.holes[row] : nullptr;
}

Hole HolesPanel::asShown(Hole hole) const {
    hole.centre += session.displayed.shiftOf(survey_.parts[hole.part]);
    return hole;
}

void HolesPanel::visitSelected() {
    if (selected()) {
        const Hole hole = asShown(*selected());
        const glm::dvec3 reach = glm::abs(hole.direction) * hole.depth / 2.0 + hole.diameter / 2;
        session.rig.visit({hole.centre - reach, hole.centre + reach}, sightInto(hole, session));
        display();
    }
    redraw();
}

bool HolesPanel::click(const Pointer& pointer) {
    std::vector<Hole> shown(survey_.holes.size());
    std::ranges::transform(survey_.holes, shown.begin(), [this](const Hole& hole) { return asShown(hole); });
    const QSignalBlocker cameraStays(table_);
    table_->setCurrentItem(table_->topLevelItem(holeAt(shown, pointer, session.rig)));
    display();
    redraw();
    return true;
}

void HolesPanel::draw(OverlayPainter& pad) {
    constexpr std::size_t mostOutlined = 150;
    const Hole* chosen = selected();
    for (const Hole& hole : survey_.holes) {
        if (&hole == chosen || survey_.holes.size() <= mostOutlined) {
            outlineHole(pad, asShown(hole), &hole == chosen, session.workspace.document().sections);
        }
    }
    if (const auto at = chosen ? pad.at(asShown(*chosen).centre) : std::nullopt) {
        const NumberFormat format = session.format();
        const QString withFloor = chosen->counterbore ? tr("%1\ncounterbore, %2 deep") : tr("%1\nblind, %2 deep");
        const QString text = chosen->through ? tr("%1\nthrough, %2 long") : withFloor;
        pad.dot(asShown(*chosen).centre, ink::dark, 3);
        pad.label(text.arg(format.figure({Quantity::Diameter, chosen->diameter}), format.length(chosen->depth)), *at,
                  {130, -90}, ink::dark);
    }
}

} // namespace partscope
