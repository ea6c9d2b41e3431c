#include "widgets/docks/inspection/move_panel.h"

#include "scene/motion.h"

#include <QCheckBox>

namespace partscope {

MovePanel::MovePanel(Session& shared, const Actions& actions)
    : ToolPanel(shared), handles_(shared),
      laying_(shared, localAction(this, "layFace", tr("Lay a Face on the Ground"), "lay"),
              [this](const PickedFeature& face) { return lay(face); }),
      step_(new NumberField("snapStep", tr("Step"))), angle_(new NumberField("snapAngle", tr("Angle (°)"))) {
    auto* snap = new QCheckBox(tr("Snap"));
    snap->setObjectName("snap");
    snap->setChecked(handles_.snapping);
    column->addWidget(heading_);
    column->addWidget(snap);
    column->addLayout(captionedRow(stepCaption_, step_));
    column->addLayout(captionedRow(quietLabel(tr("Angle (°)")), angle_));
    column->addLayout(buttonRow({laying_.action()}));
    column->addLayout(buttonRow({actions["dropToGround"], actions["centreOnOrigin"], actions["resetPlacement"]},
                                Qt::ToolButtonTextUnderIcon));
    column->addWidget(remark_);
    column->addStretch();

    addActions({laying_.action()});
    connect(laying_.action(), &QAction::toggled, this, [this](bool laying) {
        handles_.setInUse(!laying && isInUse());
        display();
    });
    connect(snap, &QCheckBox::toggled, this, [this](bool on) { handles_.snapping = on; });
    step_->requirePositive();
    connect(step_, &NumberField::entered, this, [this](double value) {
        if (value > 1e-9 && value < 1e9) {
            handles_.snap.length = value * millimetresPer(session.preferences->displayUnit);
            stepWasTyped_ = true;
        }
        display();
    });
    connect(angle_, &NumberField::entered, this, [this](double value) {
        handles_.snap.degrees = std::clamp(value, 0.01, 180.0);
        display();
    });
    connect(&session.workspace, &Workspace::selectionChanged, this, &MovePanel::recompute);
}

void MovePanel::begin() {
    session.displayed.explode(0);
    handles_.setInUse(true);
    if (!stepWasTyped_) {
        const double perUnit = millimetresPer(session.preferences->displayUnit);
        handles_.snap.length = perUnit * roundStep(session.format().extent / perUnit / 30);
    }
}

void MovePanel::end() {
    laying_.cancel();
    handles_.setInUse(false);
}

void MovePanel::display() {
    const NumberFormat format = session.format();
    const double step = handles_.snap.length / millimetresPer(format.unit);
    heading_->setText(subjectName(session.workspace));
    stepCaption_->setText(tr("Step (%1)").arg(symbol(format.unit)));
    step_->setUnit(format.unit);
    step_->setValue(step, format.decimals() + 1);
    step_->setStep(roundStep(step) / 10);
    angle_->setValue(handles_.snap.degrees, 2);
    remark_->setText(laying_.isInUse() ? tr("Click the flat face that is to lie on the ground.")
                                       : tr("Drag an arrow to move, a ring to turn. Hold Shift to switch snapping. "
                                            "Click a part to move it alone."));
}

/// What moves is the selection if the face is on it, and otherwise the face's whole model.
bool MovePanel::lay(const PickedFeature& face) {
    Workspace& workspace = session.workspace;
    const auto scene = workspace.scene();
    if (!face || face->feature.kind != FeatureKind::Plane || !scene->contains(face->part)) {
        Q_EMIT session.messages.done(tr("That is not a flat face."));
        return false;
    }
    const Selection selected = partsOf(scene->instancesOf(workspace.selection()));
    const Selection moved = std::ranges::find(selected, face->part) != selected.end()
                                ? workspace.selection()
                                : Selection{{face->part.model, 0}};
    const glm::dmat4 motion =
        layingDown({*face->feature.centre, *face->feature.direction}, session.rig.destination().upAxis);
    workspace.edit(tr("Lay a Face on the Ground"), withMotion(*scene, moved, motion));
    session.rig.fitAll();
    return true;
}

} // namespace partscope
