#include "widgets/docks/inspection/health_panel.h"

#include "report/rows/analysis_rows.h"
#include "widgets/tools/flaw_marks.h"

namespace partscope {

HealthPanel::HealthPanel(const Needs& uses) : ToolPanel(uses), uses_(uses) {
    steps_ = {localAction(this, "previousFlaw", tr("Previous"), "up", [this] { step(-1); }),
              localAction(this, "nextFlaw", tr("Next"), "down", [this] { step(1); })};
    table_->setHeaderHidden(true);

    for (int kind = 0; kind < flawKinds; ++kind) {
        QPixmap swatch(12, 12);
        swatch.fill(Qt::gray);
        QPainter(&swatch).fillRect(1, 1, 10, 10, toQColor(flawColours[kind]));
        auto* item = new QTreeWidgetItem(table_);
        item->setData(0, Qt::DecorationRole, swatch);

        item->setSizeHint(0, {0, fontMetrics().height() + 8});
    }
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    table_->setFixedHeight(flawKinds * (fontMetrics().height() + 8) + 6);
    layOut(column, {verdict_, table_, buttonRow(steps_), warnings_, remark, spring});
    connect(table_, &QTreeWidget::itemSelectionChanged, this, [this] {
        visited_ = -1;
        if (!table_->selectedItems().isEmpty()) {
            step(1);
        }
    });
}

void HealthPanel::forget() {
    health_.reset();
    survey_.reset();
    visited_ = -1;
    table_->clearSelection();
    uses_.displayed.showColours({});
}

void HealthPanel::compute() {
    work(tr("Checking the triangles"), [this, scene = uses_.workspace.scene()](const Progress& progress) {
        const Surfaces surfaces(placedBodiesOf(scene->countedInstances()));
        const auto health = std::make_shared<const HealthResult>(analyseHealth(surfaces, progress.step(0, 0.5)));
        return [this, health, found = surveyFlaws(scene, *health, progress.step(0.5, 1))] {
            health_ = health;
            survey_ = found;
            uses_.displayed.showColours(ColourMap{
                found->fields, {}, {{0.5, 1.5, 2.5, 3.5, 4.5, 5.5}, {flawColours.begin(), flawColours.end()}}});
        };
    });
}

std::span<const FlawPlace> HealthPanel::chosenPlaces() const {
    const auto items = table_->selectedItems();
    return survey_ && !items.isEmpty() ? survey_->places[table_->indexOfTopLevelItem(items.front())]
                                       : std::span<const FlawPlace>();
}

void HealthPanel::step(int by) {
    if (survey_ && table_->selectedItems().isEmpty()) {
        const auto first = std::ranges::find_if(survey_->places, [](const auto& places) { return !places.empty(); });
        table_->setCurrentItem(table_->topLevelItem(static_cast<int>(first - survey_->places.begin())));
        return;
    }
    if (const auto places = chosenPlaces(); !places.empty()) {
        visited_ = steppedRound(visited_, by, places.size());
        const auto [instance, flaw] = places[visited_];
        const Box box = flaw->bounds.transformed(instance->transform);
        const glm::dvec3 shift = uses_.displayed.shiftOf(instance->part);
        uses_.rig.visit({box.min + shift, box.max + shift});
    }
    display();
    redraw();
}

void HealthPanel::display() {
    Summary summary = summaryOf(health_ ? *health_ : HealthResult(), uses_.format());
    std::erase_if(summary.rows, [](const Row& row) { return !row.isShown(); });
    for (int kind = 0; const Row& row : summary.rows) {
        QTreeWidgetItem* item = table_->topLevelItem(kind++);
        item->setText(0, row.label);
        showCell(*item, 1, {health_ ? row.value.text : QString()}, true);
        item->setDisabled(row.value.json == 0);
    }
    showVerdict(*verdict_, summary.verdict, summary.headline);
    showWarnings(*warnings_, summary.warnings);
    enableAll(steps_, health_ != nullptr);
    if (!health_) {
        showRemark();
    } else if (visited_ >= 0) {
        showRemark(tr("Place %1 of %2, in %3")
                       .arg(visited_ + 1)
                       .arg(chosenPlaces().size())
                       .arg(survey_->scene->nameOf(chosenPlaces()[visited_].instance->part)));
    } else {
        showRemark(passes(summary.verdict)
                       ? tr("A slicer will take it as a solid. Thickness and Overhang show whether it prints well.")
                       : tr("Click a row to go to the first place."));
    }
}

void HealthPanel::draw(OverlayPainter& pad) {
    if (survey_) {
        drawFlaws(pad, *survey_, visited_ >= 0 ? &chosenPlaces()[visited_] : nullptr, uses_.displayed);
    }
}

} // namespace partscope
