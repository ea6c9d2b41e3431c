#include "widgets/docks/inspection/assembly_panel.h"

#include "report/rows/analysis_rows.h"
#include "widgets/docks/inspection/clashes_page.h"
#include "widgets/docks/inspection/parts_page.h"
#include <QTabBar>

namespace partscope {
namespace {

/// The slider's steps for an amount of 1.
constexpr double stepsPerAmount = 40;

} // namespace

AssemblyPanel::AssemblyPanel(const Needs& uses, const ProjectKeeper& keeper)
    : ToolPanel(uses), uses_(uses),
      show_(localAction(this, "showClearance", tr("Go to the Place"), "fit-selection", [this] {
          Box place;
          place.add(clearance_->onFirst);
          place.add(clearance_->onSecond);
          uses_.displayed.explode(0);
          uses_.rig.visit(place);
          display();
      })) {
    named(explosion_, "explosion", tr("Explode"))->setRange(0, qRound(greatestExplosion * stepsPerAmount));
    explosion_->setToolTip(tr("Only the view changes: every figure is of the assembly as it is placed."));
    named(pages_, "assemblyPages", tr("Parts and clashes"))
        ->addTab(named(new PartsPage(uses, keeper), "partsPanel", tr("Parts")), tr("Parts"));
    pages_->addTab(named(new ClashesPage(uses), "clashesPanel", tr("Clashes")), tr("Clashes"));
    pages_->tabBar()->setAccessibleName(pages_->accessibleName());
    layOut(column, {rowOf({captionLabel(tr("Explode")), {explosion_, 1}}),
                    {pages_, 1},
                    headingLabel(tr("Clearance")),
                    summary_,
                    remark,
                    rowOf({showButton_, spring})});
    connect(pages_, &QTabWidget::currentChanged, this, &AssemblyPanel::activatePage);
    connect(explosion_, &QSlider::valueChanged, this,
            [this](int steps) { uses_.displayed.explode(steps / stepsPerAmount); });
    connect(explosion_, &QSlider::sliderReleased, &uses_.rig, &CameraRig::fitAll);
    connect(&uses_.displayed, &DisplayedScene::changed, this, [this] {
        if (qRound(uses_.displayed.explosion() * stepsPerAmount) != explosion_->value()) {
            refresh();
        }
    });
    connect(&uses_.workspace, &Workspace::selectionChanged, this, &AssemblyPanel::recompute);
}

void AssemblyPanel::activatePage() {
    for (ToolPanel* page : pages_->findChildren<ToolPanel*>()) {
        page->setActive(isInUse() && page == pages_->currentWidget());
    }
}

bool AssemblyPanel::click(const Pointer& pointer) {
    const auto hit = uses_.rig.hitAt(pointer.pixel());
    const Selection& selection = uses_.workspace.selection();
    // A second part needs no Ctrl here.
    if (hit && selection.size() == 1 && selection.front() != hit->instance->part) {
        uses_.workspace.select({selection.front(), hit->instance->part});
        return true;
    }
    return false;
}

void AssemblyPanel::compute() {
    const auto scene = uses_.workspace.scene();
    pair_ = scene->topmostOf(uses_.workspace.selection());
    if (pair_.size() != 2) {
        return;
    }
    const auto first = placedBodiesOf(scene->countedInstances({pair_[0]}));
    const auto second = placedBodiesOf(scene->countedInstances({pair_[1]}));
    const auto lacksSurface = [](const std::vector<PlacedBody>& parts) {
        return parts.empty() ||
               std::ranges::any_of(parts, [](const PlacedBody& part) { return part.body->mesh.isCloud(); });
    };
    if (!lacksSurface(first) && !lacksSurface(second)) {
        work(tr("Measuring the clearance"), [this, scene, first, second](const Progress& progress) {
            return [this, found = std::make_shared<Clearance>(clearanceBetween(first, second, progress))] {
                clearance_ = found;
            };
        });
    }
}

void AssemblyPanel::display() {
    const QSignalBlocker quiet(explosion_);
    explosion_->setValue(qRound(uses_.displayed.explosion() * stepsPerAmount));
    explosion_->setEnabled(uses_.workspace.scene()->instances().size() > 1);
    show_->setEnabled(clearance_ != nullptr);
    showButton_->setVisible(show_->isEnabled());
    std::optional<Summary> summary = summarised(clearance_);
    QString advice = pair_.size() == 2 ? tr("Both need a surface: a point cloud has none.")
                                       : tr("Click two parts, or select them in the tree.");
    if (summary) {
        const Scene& scene = *uses_.workspace.scene();
        summary->rows.insert(summary->rows.begin(), {textRow(tr("First"), scene.nameOf(pair_[0])),
                                                     textRow(tr("Second"), scene.nameOf(pair_[1]))});
        advice = summary->verdict == Verdict::Fail ? tr("The depth is how far one part's surface lies inside the "
                                                        "other. Where faces coincide, they overlap by more.")
                                                   : QString();
    }
    summary_->setSummary(summary);
    showRemark(advice);
}

void AssemblyPanel::draw(OverlayPainter& pad) {
    if (!clearance_ || uses_.displayed.explosion() > 0 || uses_.displayed.standIn()) {
        return;
    }
    const bool interferes = clearance_->contact == Clearance::Contact::Interfering;
    drawClearance(pad, *clearance_, interferes ? tr("Interference") : summarised(clearance_)->rows.front().value.text);
}

} // namespace partscope
