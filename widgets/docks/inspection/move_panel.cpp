#include "widgets/docks/inspection/move_panel.h"

#include "scene/motion.h"

#include <QCheckBox>

namespace partscope {

MovePanel::MovePanel(const Needs& uses, const Actions& actions)
    : ToolPanel(uses), uses_(uses), handles_(uses),
      laying_(uses, localAction(this, "layFace", tr("Lay a Face on the Ground"), "lay"),
              [this](const SharedCandidate& face) { return lay(face); }),
      step_(new NumberField("snapStep", tr("Step"))), angle_(new NumberField("snapAngle", tr("Angle (°)"))) {
    auto* snap = new QCheckBox(tr("Snap"));
    snap->setObjectName("snap");
    snap->setChecked(handles_.snapping);
    layOut(column, {heading_, snap, captionedRow(step_->caption(tr("Step (%1)")), step_),
                    captionedRow(quietLabel(tr("Angle (°)")), angle_), buttonRow({laying_.action()}),
                    placementButtons(actions), remark, spring});

    addActions({laying_.action()});
    connect(laying_.action(), &QAction::toggled, this, [this](bool laying) {
        handles_.setInUse(!laying && isInUse());
        display();
    });
    connect(snap, &QCheckBox::toggled, this, [this](bool on) { handles_.snapping = on; });
    step_->requirePositive();
    connect(step_, &NumberField::entered, this, [this](double length) {
        handles_.snap.length = length;
        stepWasTyped_ = true;
        display();
    });
    connect(angle_, &NumberField::entered, this, [this](double value) {
        handles_.snap.degrees = std::clamp(value, 0.01, 180.0);
        display();
    });
    connect(&uses_.workspace, &Workspace::selectionChanged, this, &MovePanel::recompute);
}

void MovePanel::begin() {
    uses_.displayed.explode(0);
    handles_.setInUse(true);
    if (!stepWasTyped_) {
        const double perUnit = millimetresPer(uses_.preferences->displayUnit);
        handles_.snap.length = perUnit * roundStep(uses_.format().extent / perUnit / 30);
    }
}

void MovePanel::end() {
    laying_.cancel();
    handles_.setInUse(false);
}

void MovePanel::display() {
    const NumberFormat format = uses_.format();

    heading_->setText(subjectName(uses_.workspace));
    step_->setLength(handles_.snap.length, format.unit, format.decimals() + 1, handles_.snap.length / 10);
    angle_->setValue(handles_.snap.degrees, 2);
    remark->setText(laying_.isInUse() ? tr("Click the flat face that is to lie on the ground.")
                                      : tr("Drag an arrow to move, a ring to turn. Hold Shift to switch snapping. "
                                           "Click a part to move it alone."));
}

/// What moves is the selection if the face is on it, and otherwise the face's whole model.
bool MovePanel::lay(const SharedCandidate& face) {
    Workspace& workspace = uses_.workspace;
    const auto scene = workspace.scene();
    const Instance* instance = face ? scene->instanceOf(face->anchor) : nullptr;
    if (!instance || face->feature.kind != FeatureKind::Plane) {
        Q_EMIT uses_.messages.done(tr("That is not a flat face."));
        return false;
    }
    const Selection selected = partsOf(scene->instancesOf(workspace.selection()));
    const Selection moved = std::ranges::find(selected, instance->part) != selected.end()
                                ? workspace.selection()
                                : Selection{{instance->part.model, 0}};
    const glm::dmat4 motion =
        layingDown({*face->feature.centre, *face->feature.direction}, uses_.rig.destination().upAxis);
    workspace.edit(tr("Lay a Face on the Ground"), withMotion(*scene, moved, motion));
    uses_.rig.fitAll();
    return true;
}

} // namespace partscope
