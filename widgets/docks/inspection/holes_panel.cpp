#include "widgets/docks/inspection/holes_panel.h"

#include "engine/review.h"
#include "geometry/sampling.h"
#include "report/rows/hole_rows.h"
#include "widgets/docks/clause_delegate.h"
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

    for (QTreeWidget* each : {table_, entries_}) {
        each->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        each->setMinimumHeight(100);
        each->setContextMenuPolicy(Qt::ActionsContextMenu);
        each->addActions(actions_);
        new ListKeys(*each, {{Qt::CTRL | Qt::Key_C, actions_[0]}});
    }
    table_->setUniformRowHeights(false);
    table_->header()->setStretchLastSection(true);
    table_->setItemDelegate(new ClauseDelegate(table_));
    entries_->setToolTip(tr("Where each hole's axis enters the part, and which way it goes"));
    layOut(column, {summary_, remark, {table_, 3}, {entries_, 2}, buttonRow(actions_)});
    connect(table_, &QTreeWidget::itemSelectionChanged, this, [this] {
        entries_->clear();
        display();
        redraw();
    });
    connect(entries_, &QTreeWidget::itemSelectionChanged, this, &HolesPanel::visitEntry);
}

void HolesPanel::forget() {
    result_.reset();
    table_->clear();
}

void HolesPanel::compute() {
    parts_ = partsOf(uses_.workspace.scene()->countedInstances());
    work(tr("Finding holes"), [this, scene = uses_.workspace.scene()](const Progress& progress) {
        return [this, found = std::make_shared<const HolesResult>(holesIn(*scene, progress))] { result_ = found; };
    });
}

void HolesPanel::display() {
    const std::optional<Summary> summary = summarised(result_);
    summary_->setSummary(summary);
    showRemark(holes().empty() || selected() ? QString() : tr("Click a row or a hole for its positions."));
    showTable(*table_, summary.value_or(summaryOf(HolesResult(), uses_.format())).table);
    showTable(*entries_, entryTableOf(selected() ? *selected() : HoleCallout(), std::max(0, selectedRowOf(*table_)),
                                      uses_.format()));
    entries_->setVisible(selected() != nullptr);
    enableAll(actions_, !holes().empty());
}

const HoleCallout* HolesPanel::selected() const {
    const int row = selectedRowOf(*table_);
    return result_ && row >= 0 ? &result_->callouts[row] : nullptr;
}

Hole HolesPanel::asShown(Hole hole) const {
    hole.centre += uses_.displayed.shiftOf(parts_[hole.part]);
    return hole;
}

void HolesPanel::visitEntry() {
    if (const int row = selectedRowOf(*entries_); selected() && row >= 0) {
        const Hole hole = asShown(holes()[selected()->entries[row].holes.back()]);
        uses_.rig.visit(hole.bounds(), sightInto(hole, uses_));
    }
    redraw();
}

bool HolesPanel::click(const Pointer& pointer) {
    std::vector<Hole> shown(holes().size());
    std::ranges::transform(holes(), shown.begin(), [this](const Hole& hole) { return asShown(hole); });
    const int hit = holeAt(shown, pointer, uses_.rig);
    table_->setCurrentItem(nullptr);
    for (int row = 0; hit >= 0 && row < std::ssize(result_->callouts); ++row) {
        const std::vector<HoleCallout::Entry>& entries = result_->callouts[row].entries;
        const auto found = std::ranges::find_if(
            entries, [&](const HoleCallout::Entry& entry) { return std::ranges::count(entry.holes, hit) > 0; });
        if (found != entries.end()) {
            table_->setCurrentItem(table_->topLevelItem(row));
            const QSignalBlocker cameraStays(entries_);
            entries_->setCurrentItem(entries_->topLevelItem(static_cast<int>(found - entries.begin())));
        }
    }
    redraw();
    return true;
}

bool HolesPanel::isSeen(const OverlayPainter& pad, const glm::dvec3& point, double slack) const {
    const auto at = pad.at(point);
    if (!at || !QRectF({}, pad.size()).contains(*at)) {
        return false;
    }
    const auto hit = uses_.rig.hitAt({at->x(), at->y()});
    return !hit || pad.camera().depthOf(hit->point) > pad.camera().depthOf(point) - slack;
}

void HolesPanel::drawTags(OverlayPainter& pad) const {
    std::size_t tried = 0;
    for (std::size_t number = 0; number < result_->callouts.size(); ++number) {
        const HoleCallout& callout = result_->callouts[number];
        const bool isChosen = &callout == selected();
        for (int row = 0; row < std::ssize(callout.entries) && (isChosen || !selected()); ++row) {
            const bool isCurrent = isChosen && row == selectedRowOf(*entries_);
            if (++tried > mostHoleTags && !isCurrent) {
                continue;
            }
            const HoleCallout::Entry& entry = callout.entries[row];
            const Hole& hole = holes()[entry.holes.front()];
            const glm::dvec3 shift = asShown(hole).centre - hole.centre;
            for (const std::size_t each : isChosen ? std::span(entry.holes) : std::span<const std::size_t>()) {
                outlineHole(pad, asShown(holes()[each]), isCurrent, uses_.workspace.document().sections);
            }
            const glm::dvec3 exit = hole.end(glm::dot(hole.direction, entry.direction) > 0 ? 1 : 0) + shift;
            const bool showsEntry = isSeen(pad, entry.point + shift, hole.diameter / 2);
            const bool showsExit = !showsEntry && hole.through && isSeen(pad, exit, hole.diameter / 2);
            if (const auto at = pad.at(showsExit ? exit : entry.point + shift);
                at && (showsEntry || showsExit || isChosen)) {
                pad.label(tagOf(number) + QString::number(row + 1), *at, {22, -20}, ink::picked,
                          OverlayPainter::Place::ClearOfOthers, isCurrent);
            }
        }
    }
}

void HolesPanel::drawMachining(OverlayPainter& pad) const {
    const Machining& machining = result_->machining;
    for (const glm::dvec3& corner : evenSampleOf(machining.sharpCorners, mostHoleTags)) {
        if (isSeen(pad, corner, uses_.format().extent / 100)) {
            pad.dot(corner, ink::fail, 3);
        }
    }
    const auto point = [&](const std::optional<Machining::Spot>& spot, const QString& pattern) {
        if (const auto at = spot ? pad.at(spot->at) : std::nullopt) {
            pad.dot(spot->at, ink::doubt, 3);
            pad.label(pattern.arg(uses_.format().brief(spot->size)), *at, {-50, -44}, ink::doubt);
        }
    };
    point(machining.smallestRadius, "R%1");
    point(machining.deepestPocket, tr("Pocket, %1 deep"));
}

void HolesPanel::draw(OverlayPainter& pad) {
    if (result_) {
        drawTags(pad);
    }
    if (result_ && !selected() && uses_.displayed.explosion() == 0) {
        drawMachining(pad);
    }
}

} // namespace partscope
