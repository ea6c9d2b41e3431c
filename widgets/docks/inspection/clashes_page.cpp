#include "widgets/docks/inspection/clashes_page.h"

#include "render/annotation/dimension_drawing.h"
#include "report/pictures/review_scenes.h"
#include "report/rows/review_rows.h"
#include <QHeaderView>

namespace partscope {

void drawClearance(OverlayPainter& pad, const Clearance& clearance, const QString& text) {
    std::vector<glm::dvec3> lines;
    for (const auto& [from, to] : clearance.crossings) {
        lines.insert(lines.end(), {from, to});
    }
    pad.boldLines(lines, ink::fail, 2);
    const bool interferes = clearance.contact == Clearance::Contact::Interfering;
    drawDimension(pad, {Quantity::Distance,
                        {clearance.onFirst, clearance.onSecond},
                        text,
                        interferes ? ink::fail : ink::picked,
                        {},
                        true});
}

ClashesPage::ClashesPage(const Needs& uses) : ToolPanel(uses), uses_(uses), overlap_(uses.tasks) {
    gapField_->allowEmpty();
    gapField_->requirePositive();
    gapField_->setPlaceholderText(tr("not checked"));
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table_->setMinimumHeight(100);
    table_->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    table_->setTextElideMode(Qt::ElideMiddle);
    layOut(column, {captionedRow(gapField_->caption(tr("Least gap (%1)")), gapField_),
                    summary_,
                    remark,
                    {table_, 1},
                    buttonRow(steps_)});
    const auto setGap = [this](double gap) {
        gap_ = gap;
        recompute();
    };
    connect(gapField_, &NumberField::entered, this, setGap);
    connect(gapField_, &NumberField::emptied, this, [setGap] { setGap(0); });
    connect(table_, &QTreeWidget::itemSelectionChanged, this, &ClashesPage::showSelected);
}

void ClashesPage::forget() {
    list_.reset();
    table_->clear();
    showSelected();
}

void ClashesPage::compute() {
    work(tr("Finding clashes"), [this, scene = uses_.workspace.scene(), gap = gap_](const Progress& progress) {
        return [this, found = std::make_shared<const ClashList>(clashesIn(*scene, gap, progress))] { list_ = found; };
    });
}

void ClashesPage::display() {
    const NumberFormat format = uses_.format();
    gapField_->setLength(gap_ > 0 ? std::optional(gap_) : std::nullopt, format.unit, format.decimals(), 0.1);
    const std::optional<Summary> summary = summarised(list_);
    summary_->setSummary(summary);
    showTable(*table_, summary.value_or(summaryOf(ClashList(), format)).table);
    enableAll(steps_, table_->topLevelItemCount() > 0);
    showRemark();
}

bool ClashesPage::cancel() {
    const bool hadOne = selectedRowOf(*table_) >= 0;
    table_->setCurrentItem(nullptr);
    return hadOne;
}

void ClashesPage::showSelected() {
    overlap_.drop();
    redraw();
    const int row = list_ ? selectedRowOf(*table_) : -1;
    if (row < 0) {
        uses_.displayed.showInstead({});
        return;
    }
    const Clash& clash = list_->clashes[row];
    const auto scene = uses_.workspace.scene();
    const Selection pair{list_->parts[clash.first], list_->parts[clash.second]};
    Box place = boxAround(clash.clearance.onFirst, clash.clearance.onSecond);
    for (const auto& [from, to] : clash.clearance.crossings) {
        place.add(boxAround(from, to));
    }
    uses_.displayed.explode(0);
    uses_.displayed.showInstead(std::make_shared<Scene>(clashSceneOf(*scene, pair, {})));
    uses_.rig.visit(place);
    if (clash.clearance.contact == Clearance::Contact::Interfering) {
        overlap_.start([this, scene, pair](const Progress& progress) {
            const auto skin = skinModelOf(
                overlapOf(scene->instanceAt(pair[0])->placed(), scene->instanceAt(pair[1])->placed(), progress),
                removedColour, progress);
            return [this, shown = std::make_shared<const Scene>(clashSceneOf(*scene, pair, skin))] {
                uses_.displayed.showInstead(shown);
            };
        });
    }
}

void ClashesPage::draw(OverlayPainter& pad) {
    if (const int row = list_ ? selectedRowOf(*table_) : -1; row >= 0) {
        drawClearance(pad, list_->clashes[row].clearance, table_->topLevelItem(row)->text(2));
    }
}

} // namespace partscope
