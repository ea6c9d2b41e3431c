#include "widgets/docks/transform_panel.h"

#include "scene/edits.h"

#include <QVBoxLayout>

namespace partscope {

TransformPanel::TransformPanel(const Needs& uses, const Actions& actions)
    : uses_(uses), translation_(new VectorField("move", tr("Move"))),
      rotation_(new VectorField("rotate", tr("Rotate"))), scale_(new VectorField("scale", tr("Scale"))),
      uniform_(new QCheckBox(tr("Uniform"))) {
    uniform_->setObjectName("uniformScale");
    uniform_->setToolTip(tr("Scale all three axes together. A minus sign mirrors one axis alone."));
    uniform_->setChecked(true);
    layOut(new QVBoxLayout(this),
           {heading_, translation_->caption(tr("Move along X, Y, Z (%1)")), translation_,
            quietLabel(tr("Rotate about X, Y, Z (degrees)")), rotation_,
            rowOf({{quietLabel(tr("Scale")), 1}, uniform_}), scale_, 6, placementButtons(actions), advice_, spring})
        ->setSpacing(5);

    Workspace& workspace = uses.workspace;
    connect(translation_, &VectorField::entered, this, [this](int axis, double value) {
        change(tr("Move"), [&](Placement& placement) { placement.translation[axis] = value; });
    });
    connect(rotation_, &VectorField::entered, this, [this](int axis, double value) {
        change(tr("Rotate"), [&](Placement& placement) { placement.rotation[axis] = value; });
    });
    connect(scale_, &VectorField::entered, this, [this](int axis, double value) {
        change(tr("Scale"), [&](Placement& placement) {
            if (uniform_->isChecked()) {
                placement.scale = placement.scale / std::abs(placement.scale[axis]) * std::abs(value);
            }
            placement.scale[axis] = value;
        });
    });
    for (const VectorField* field : {translation_, rotation_, scale_}) {
        undoDragsAsOne(field, workspace);
    }
    connect(&workspace, &Workspace::sceneChanged, this, &TransformPanel::refresh);
    connect(&workspace, &Workspace::selectionChanged, this, &TransformPanel::refresh);
    connect(&uses.preferences, &Preferences::changed, this, &TransformPanel::refresh);
    refresh();
}

void TransformPanel::refresh() {
    const Scene& scene = *uses_.workspace.scene();
    const Selection subjects = uses_.workspace.subjects();
    const bool single = subjects.size() == 1;
    const Placement placement = single ? scene.placementOf(subjects.front()) : Placement();
    const NumberFormat format = uses_.format();

    heading_->setText(subjectName(uses_.workspace));

    advice_->setText(subjects.size() > 1 ? tr("Select one part or model to type its placement.")
                                         : tr("Type a number, or drag sideways on it."));
    translation_->setLengths(placement.translation, format.unit, format.decimals() + 1, format.extent / 150);
    rotation_->setValue(placement.rotation, 4, 0.5);
    scale_->setValue(placement.scale, 9, roundStep(std::abs(placement.scale.x)) / 100);
    for (QWidget* widget : std::initializer_list<QWidget*>{translation_, rotation_, scale_, uniform_}) {
        widget->setEnabled(single);
    }
}

void TransformPanel::change(const QString& description, const std::function<void(Placement&)>& edit) {
    const Selection subjects = uses_.workspace.subjects();
    if (subjects.size() != 1) {
        return;
    }
    const auto scene = uses_.workspace.scene();
    Placement placement = scene->placementOf(subjects.front());
    edit(placement);
    if (isValid(placement)) {
        uses_.workspace.edit(description, withPlacement(*scene, subjects, placement));
    } else {
        const bool flat = glm::any(glm::lessThan(glm::abs(placement.scale), glm::dvec3(1e-9)));
        advice_->setText(flat ? tr("A scale cannot be zero.") : tr("That number is too large."));
    }
}

} // namespace partscope
