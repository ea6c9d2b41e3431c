#include "widgets/docks/inspection/assembly_panel.h"

#include "render/annotation/dimension_drawing.h"

namespace partscope {
namespace {

/// The slider's steps for an amount of 1.
constexpr double stepsPerAmount = 40;

} // namespace

AssemblyPanel::AssemblyPanel(Session& shared)
    : ToolPanel(shared), show_(localAction(this, "showClearance", tr("Go to the Place"), "fit-selection", [this] {
          Box place;
          place.add(clearance_->onFirst);
          place.add(clearance_->onSecond);
          session.displayed.explode(0);
          session.rig.visit(place);
          display();
      })) {
    explosion_->setObjectName("explosion");
    explosion_->setAccessibleName(tr("Explode"));
    explosion_->setRange(0, 100);
    column->addWidget(headingLabel(tr("Explode")));
    column->addWidget(explosion_);
    column->addWidget(quietLabel(tr("Only the view changes: every figure is of the assembly as it is placed.")));
    column->addSpacing(8);
    column->addWidget(headingLabel(tr("Clearance")));
    column->addWidget(verdict_);
    column->addWidget(figures_);
    column->addWidget(remark_);
    column->addLayout(buttonRow({show_}));
    column->addStretch();
    connect(explosion_, &QSlider::valueChanged, this,
            [this](int steps) { session.displayed.explode(steps / stepsPerAmount); });
    connect(explosion_, &QSlider::sliderReleased, &session.rig, &CameraRig::fitAll);
    connect(&session.displayed, &DisplayedScene::changed, this, [this] {
        if (isInUse() && session.displayed.explosion() == 0 && !explosion_->isSliderDown()) {
            display();
        }
    });
    connect(&session.workspace, &Workspace::selectionChanged, this, &AssemblyPanel::recompute);
}

bool AssemblyPanel::click(const Pointer& pointer) {
    const auto hit = session.rig.hitAt(pointer.pixel());
    const Selection& selection = session.workspace.selection();
    // A second part needs no Ctrl here.
    if (hit && selection.size() == 1 && selection.front() != hit->instance->part) {
        session.workspace.select({selection.front(), hit->instance->part});
        return true;
    }
    return false;
}

void AssemblyPanel::compute() {
    const auto scene = session.workspace.scene();
    pair_ = scene->topmostOf(session.workspace.selection());
    if (pair_.size() != 2) {
        return;
    }
    const auto first = placedBodiesOf(scene->instancesOf({pair_[0]}));
    const auto second = placedBodiesOf(scene->instancesOf({pair_[1]}));
    const auto lacksSurface = [](const std::vector<PlacedBody>& parts) {
        return parts.empty() ||
               std::ranges::any_of(parts, [](const PlacedBody& part) { return part.body->mesh.isCloud(); });
    };
    if (!lacksSurface(first) && !lacksSurface(second)) {
        work(tr("Measuring the clearance"), [this, scene, first, second](const Progress& progress) {
            return [this, found = clearanceBetween(first, second, progress)] { clearance_ = found; };
        });
    }
}

QString AssemblyPanel::figure() const {
    const bool interfering = clearance_->contact == Clearance::Contact::Interfering;
    const auto length = interfering ? clearance_->depth : clearance_->distance;
    return length ? session.format().figure({Quantity::Distance, *length, clearance_->approximate}) : QString();
}

void AssemblyPanel::display() {
    const QSignalBlocker quiet(explosion_);
    explosion_->setValue(qRound(session.displayed.explosion() * stepsPerAmount));
    explosion_->setEnabled(session.workspace.scene()->instances().size() > 1);
    show_->setEnabled(clearance_.has_value());
    if (!clearance_) {
        showVerdict(*verdict_, Verdict::None, {});
        figures_->setRows({});
        remark_->setText(statusOr(pair_.size() == 2 ? tr("Both need a surface: a point cloud has none.")
                                                    : tr("Click two parts, or select them in the tree.")));
        remark_->show();
        return;
    }
    const auto contact = static_cast<int>(clearance_->contact);
    const bool interfering = clearance_->contact == Clearance::Contact::Interfering;
    showVerdict(*verdict_, std::array{Verdict::Pass, Verdict::None, Verdict::Fail}[contact],
                QStringList{tr("The parts are apart"), tr("The parts touch"), tr("The parts interfere")}[contact]);
    const Scene& scene = *session.workspace.scene();
    std::vector<FigureRow> rows{{tr("First"), scene.nameOf(pair_[0])}, {tr("Second"), scene.nameOf(pair_[1])}};
    if (!figure().isEmpty()) {
        rows.push_back({interfering ? tr("Depth") : tr("Least distance"),
                        interfering ? tr("at least %1").arg(figure()) : figure()});
    }
    figures_->setRows(rows);
    remark_->setText(tr(
        "The depth is how far one part's surface lies inside the other. Where faces coincide, they overlap by more."));
    remark_->setVisible(interfering);
}

void AssemblyPanel::draw(OverlayPainter& pad) {
    if (!clearance_ || session.displayed.explosion() > 0) {
        return;
    }
    std::vector<glm::dvec3> lines;
    for (const auto& [from, to] : clearance_->crossings) {
        lines.insert(lines.end(), {from, to});
    }
    pad.boldLines(lines, ink::fail, 2);
    const bool interfering = clearance_->contact == Clearance::Contact::Interfering;
    drawDimension(pad, {Quantity::Distance,
                        {clearance_->onFirst, clearance_->onSecond},
                        interfering ? tr("Interference") : figure(),
                        interfering ? ink::fail : ink::picked,
                        {},
                        true});
}

} // namespace partscope
