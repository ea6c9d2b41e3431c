#include "widgets/docks/inspection/health_panel.h"

#include "widgets/tools/flaw_marks.h"

#include <QHeaderView>

namespace partscope {

HealthPanel::HealthPanel(Session& shared) : ToolPanel(shared) {
    steps_ = {localAction(this, "previousFlaw", tr("Previous"), "up", [this] { step(-1); }),
              localAction(this, "nextFlaw", tr("Next"), "down", [this] { step(1); })};
    table_->setObjectName("healthTable");
    table_->setAccessibleName(tr("Defects"));
    table_->setColumnCount(2);
    table_->setHeaderHidden(true);
    table_->setRootIsDecorated(false);
    table_->header()->setStretchLastSection(false);
    table_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    table_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    const QStringList names{tr("Holes in the surface"),
                            tr("Non-manifold edges"),
                            tr("Flipped triangles"),
                            tr("Degenerate triangles"),
                            tr("Duplicate triangles"),
                            tr("Crossing triangles"),
                            tr("Shells")};
    for (int kind = 0; kind < flawKinds; ++kind) {
        QPixmap swatch(12, 12);
        swatch.fill(Qt::gray);
        QPainter(&swatch).fillRect(1, 1, 10, 10, toQColor(flawColours[kind]));
        auto* item = new QTreeWidgetItem(table_, {names[kind]});
        item->setData(0, Qt::DecorationRole, swatch);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setSizeHint(0, {0, fontMetrics().height() + 8});
    }
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    table_->setFixedHeight(flawKinds * (fontMetrics().height() + 8) + 6);
    column->addWidget(verdict_);
    column->addWidget(table_);
    column->addLayout(buttonRow(steps_));
    column->addWidget(remark_);
    column->addStretch();
    connect(table_, &QTreeWidget::itemSelectionChanged, this, [this] {
        visited_ = -1;
        if (!table_->selectedItems().isEmpty()) {
            step(1);
        }
    });
}

void HealthPanel::forget() {
    survey_.reset();
    visited_ = -1;
    table_->clearSelection();
    session.displayed.paint({});
}

void HealthPanel::compute() {
    work(tr("Checking the triangles"), [this, scene = session.workspace.scene()](const Progress& progress) {
        return [this, found = surveyFlaws(scene, progress)] {
            survey_ = found;
            session.displayed.paint(ColourMap{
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
        const glm::dvec3 shift = session.displayed.shiftOf(instance->part);
        session.rig.visit({box.min + shift, box.max + shift});
    }
    display();
    redraw();
}

void HealthPanel::display() {
    const bool examined = survey_ && !survey_->flaws.empty();
    const HealthCounts found = examined ? survey_->counts : HealthCounts();
    const bool sound = !found.hasDefects();
    const std::array<std::size_t, flawKinds> counts{found.holes,
                                                    found.nonManifoldEdges,
                                                    found.flippedTriangles,
                                                    found.degenerateTriangles,
                                                    found.duplicateTriangles,
                                                    found.crossingTriangles,
                                                    found.shells};
    for (int kind = 0; kind < flawKinds; ++kind) {
        table_->topLevelItem(kind)->setText(1, examined ? countText(counts[kind]) : QString());
        table_->topLevelItem(kind)->setDisabled(counts[kind] == 0);
    }
    showVerdict(*verdict_, sound ? Verdict::Pass : Verdict::Fail,
                !examined ? QString() : (sound ? tr("Closed and free of defects") : tr("The surface has defects")));
    enableAll(steps_, examined);
    if (!examined) {
        remark_->setText(statusOr(tr("A point cloud has no triangles to check.")));
    } else if (visited_ >= 0) {
        remark_->setText(tr("Place %1 of %2, in %3")
                             .arg(visited_ + 1)
                             .arg(chosenPlaces().size())
                             .arg(survey_->scene->nameOf(chosenPlaces()[visited_].instance->part)));
    } else {
        remark_->setText(
            sound ? tr("A slicer will take it as a solid. Thickness and Overhang show whether it prints well.")
                  : tr("Click a row to go to the first place."));
    }
}

void HealthPanel::draw(OverlayPainter& pad) {
    if (survey_) {
        drawFlaws(pad, *survey_, visited_ >= 0 ? &chosenPlaces()[visited_] : nullptr, session.displayed);
    }
}

} // namespace partscope
