#include "widgets/docks/inspection/health_panel.h"

#include "geometry/sampling.h"
#include "io/open_scene.h"
#include "report/rows/analysis_rows.h"
#include "report/rows/review_rows.h"
#include "widgets/files/exports.h"
#include "widgets/tools/flaw_marks.h"

namespace partscope {

HealthPanel::HealthPanel(const Needs& uses, Opener& opener, const ProjectKeeper& keeper)
    : ToolPanel(uses), uses_(uses), repair_(localAction(this, "repair", tr("Repair…"), "health",
                                                        [this, &opener, &keeper] { repair(opener, keeper); })) {
    repair_->setToolTip(tr("Mend a copy, which takes the model's place. The original file stays as it is."));
    connect(&uses_.workspace, &Workspace::selectionChanged, this, &HealthPanel::refresh);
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
    layOut(column, {verdict_, table_, buttonRow(steps_), buttonRow({repair_}), mended_, warnings_, remark, spring});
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

const ModelEntry* HealthPanel::modelToRepair() const {
    const Scene& scene = *uses_.workspace.scene();
    const std::vector<const Instance*> parts = scene.countedInstances(uses_.workspace.selection());
    return !parts.empty() && parts.front()->part.model == parts.back()->part.model
               ? scene.document().find(parts.front()->part.model)
               : nullptr;
}

bool HealthPanel::showsRepair() const {
    return std::ranges::any_of(uses_.workspace.document().models, [&](const ModelEntry& entry) {
        return entry.path == repairedPath_ && entry.placements.isEmpty();
    });
}

void HealthPanel::repair(Opener& opener, const ProjectKeeper& keeper) {
    const auto scene = uses_.workspace.scene();
    const ModelEntry entry = *modelToRepair();
    QList<FileType> types = exportTypes();
    const auto own = std::ranges::find(types, scene->model(entry.id)->file.format.toUpper(), &FileType::description);
    std::rotate(types.begin(), own == types.end() ? types.begin() : own, types.end());
    const QString path =
        askFileToSave(this, tr("Save the Repaired Copy"),
                      keeper.suggestedPath("-repaired." + types.front().extensions.front(), entry.path), types);
    if (path.isEmpty()) {
        return;
    }
    work(tr("Repairing"),
         [this, &opener, scene, id = entry.id, path, up = uses_.rig.destination().upAxis](const Progress& progress) {
             return [this, &opener, id, path, result = repairInto(path, *scene, {{id, 0}}, up, progress)] {
                 repairedPath_ = documentPath(path);
                 mending_ = result.mending;
                 // The copy is in millimetres, and as the model was placed.
                 opener.replace(id, path, [id](const Scene& now) {
                     Document document = now.document();
                     document.entry(id) = {id, document.entry(id).path};
                     return document;
                 });
                 uses_.messages.postWarnings(path, result.left.warnings);
             };
         });
}

void HealthPanel::display() {
    mended_->setRows(showsRepair() ? rowsOf(mending_) : std::vector<Row>());
    repair_->setEnabled(health_ && !passes(health_->verdict) && modelToRepair());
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
    } else if (showsRepair()) {
        showRemark(tr("What was filled is green, and what was turned is blue. Undo brings back the original."));
    } else if (!passes(summary.verdict) && !modelToRepair()) {
        showRemark(tr("Click a row to go to the first place. Select a model to repair it."));
    } else {
        showRemark(passes(summary.verdict)
                       ? tr("A slicer will take it as a solid. Thickness and Overhang show whether it prints well.")
                       : tr("Click a row to go to the first place."));
    }
}

void HealthPanel::draw(OverlayPainter& pad) {
    if (showsRepair() && uses_.displayed.explosion() == 0) {
        constexpr std::size_t mostTinted = 20'000;
        pad.fill(evenSampleOf(mending_.added, mostTinted), QColor(30, 170, 90, 130));
        pad.fill(evenSampleOf(mending_.turned, mostTinted), QColor(20, 104, 232, 90));
    }
    if (survey_) {
        drawFlaws(pad, *survey_, visited_ >= 0 ? &chosenPlaces()[visited_] : nullptr, uses_.displayed);
    }
}

} // namespace partscope
