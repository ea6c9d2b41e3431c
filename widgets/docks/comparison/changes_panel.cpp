#include "widgets/docks/comparison/changes_panel.h"

#include "report/rows/review_rows.h"
#include "widgets/docks/clause_delegate.h"
#include <QFormLayout>
#include <QHeaderView>

namespace partscope {

namespace {

QBoxLayout* keyFor(const Colour& colour, const QString& text) {
    QPixmap patch(12, 12);
    patch.fill(toQColor(colour));
    auto* swatch = new QLabel;
    swatch->setPixmap(patch);
    return rowOf({swatch, captionLabel(text)}, 4);
}

} // namespace

ChangesPanel::ChangesPanel(const Needs& uses, const Actions& actions)
    : ToolPanel(uses), uses_(uses), add_(buttonFor(actions["add"], Qt::ToolButtonTextBesideIcon)) {
    auto* roles = new QFormLayout;
    for (const auto& [box, name, caption] :
         {std::tuple(models_[0], "oldRevision", tr("Old")), {models_[1], "newRevision", tr("New")}}) {
        named(box, name, caption)->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        roles->addRow(captionLabel(caption), box);
        connect(box, &QComboBox::activated, this, [this, isOld = box == models_[0]] {
            int& chosen = isOld ? revisions_.earlier : revisions_.later;
            int& other = isOld ? revisions_.later : revisions_.earlier;
            const int before = std::exchange(chosen, models_[isOld ? 0 : 1]->currentData().toInt());
            other = other == chosen ? before : other;
            recompute();
        });
    }
    named(blend_, "revisionBlend", tr("From old to new"))->setRange(0, 20);
    blend_->setValue(10);
    blend_->setPageStep(10);
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table_->setMinimumHeight(120);
    table_->setUniformRowHeights(false);
    table_->setItemDelegateForColumn(0, new ClauseDelegate(table_));
    table_->hideColumn(1);
    table_->header()->setStretchLastSection(true);
    layOut(column, {roles,
                    rowOf({captionLabel(tr("Old")), {blend_, 1}, captionLabel(tr("New"))}),
                    rowOf({spring, keyFor(addedColour, tr("Added")), 10, keyFor(removedColour, tr("Removed")), spring}),
                    summary_,
                    remark,
                    add_,
                    {table_, 1},
                    buttonRow(steps_)});
    connect(blend_, &QSlider::valueChanged, this, &ChangesPanel::showBlend);
    connect(table_, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const int row = selectedRowOf(*table_); row >= 0 && result_) {
            uses_.rig.visit(result_->changes.list[row].bounds);
        }
        redraw();
    });
}

void ChangesPanel::forget() {
    result_.reset();
    table_->clear();
    uses_.displayed.showInstead({});
}

void ChangesPanel::chooseModels() {
    const Scene& scene = *uses_.workspace.scene();
    const Document& document = scene.document();
    if (scene.model(revisions_.earlier) && scene.model(revisions_.later)) {
        return;
    }
    QList<int> ids = document.isComparing() ? QList{document.plan->nominal, document.plan->actual} : QList<int>();
    std::ranges::transform(document.models, std::back_inserter(ids), &ModelEntry::id);
    ids.removeIf([&](int id) { return !scene.model(id); });
    revisions_ = {{ids.value(0), ids.value(1) == ids.value(0) ? 0 : ids.value(1)}};
}

void ChangesPanel::compute() {
    chooseModels();
    if (revisions_.later == 0) {
        return;
    }
    work(tr("Finding the changes"),
         [this, scene = uses_.workspace.scene(), shown = revisions_](const Progress& progress) mutable {
             auto found = std::make_shared<ChangeList>(
                 changesIn({*scene, {{shown.earlier, 0}}}, {*scene, {{shown.later, 0}}}, {}, Skins::Made, progress));
             shown = shownRevisionsOf(shown, found->changes, progress.silent());
             found->changes.skins = {};
             return [this, found, shown] {
                 result_ = found;
                 revisions_ = shown;
                 showBlend();
                 if (shown.motion) {
                     uses_.rig.fitAll();
                 }
             };
         });
}

void ChangesPanel::showBlend() {
    if (result_) {
        uses_.displayed.showInstead(std::make_shared<Scene>(blendOf(*uses_.workspace.scene(), revisions_,
                                                                    1.0 * blend_->value() / blend_->maximum())),
                                    revisions_);
    }
}

void ChangesPanel::display() {
    const Scene& scene = *uses_.workspace.scene();
    for (const auto& [box, id] : {std::pair(models_[0], revisions_.earlier), {models_[1], revisions_.later}}) {
        box->clear();
        for (const ModelEntry& entry : scene.document().models) {
            box->addItem(scene.nameOf({entry.id, 0}), entry.id);
        }
        box->setCurrentIndex(box->findData(id));
    }
    const std::optional<Summary> summary = summarised(result_);
    summary_->setSummary(summary);
    showTable(*table_, summary.value_or(summaryOf(ChangeList(), uses_.format())).table);
    const bool lacksModel = scene.models().size() < 2;
    add_->setVisible(lacksModel);
    blend_->setEnabled(result_ != nullptr);
    enableAll(steps_, table_->topLevelItemCount() > 0);
    const bool lacksMass = result_ && !result_->massGained && result_->changes.added && !result_->changes.list.empty();
    showRemark(lacksModel  ? tr("Add the other revision to the scene.")
               : lacksMass ? tr("Choose a material under Mass for the change in mass.")
                           : QString());
}

void ChangesPanel::draw(OverlayPainter& pad) {
    const int row = selectedRowOf(*table_);
    if (const auto at = row >= 0 && result_ ? pad.at(result_->changes.list[row].at) : std::nullopt) {
        pad.dot(result_->changes.list[row].at, ink::dark, 3);
        pad.label(table_->topLevelItem(row)->text(0), *at, {110, -90}, ink::dark);
    }
}

} // namespace partscope
