#include "widgets/docks/transform_panel.h"

#include "scene/edits.h"
#include "scene/figure_text.h"

#include <QVBoxLayout>

namespace partscope {

TransformPanel::TransformPanel(Session& session, const Actions& actions)
    : session_(session), translation_(new VectorField("move", tr("Move"))),
      rotation_(new VectorField("rotate", tr("Rotate"))), scale_(new VectorField("scale", tr("Scale"))),
      uniform_(new QCheckBox(tr("Uniform"))) {
    uniform_->setObjectName("uniformScale");
    uniform_->setToolTip(tr("Scale all three axes together. A minus sign mirrors one axis alone."));
    uniform_->setChecked(true);
    auto* scaleCaption = new QHBoxLayout;
    scaleCaption->addWidget(quietLabel(tr("Scale")), 1);
    scaleCaption->addWidget(uniform_);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(5);
    addWidgets(column,
               {heading_, moveCaption_, translation_, quietLabel(tr("Rotate about X, Y, Z (degrees)")), rotation_});
    column->addLayout(scaleCaption);
    column->addWidget(scale_);
    column->addSpacing(6);
    column->addLayout(buttonRow({actions["dropToGround"], actions["centreOnOrigin"], actions["resetPlacement"]},
                                Qt::ToolButtonTextUnderIcon));
    column->addWidget(advice_);
    column->addStretch();

    Workspace& workspace = session.workspace;
    connect(translation_, &VectorField::entered, this, [this](int axis, double value) {
        change(tr("Move"), [&](Placement& placement) {
            placement.translation[axis] = value * millimetresPer(session_.preferences->displayUnit);
        });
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
    connect(&session.preferences, &Preferences::changed, this, &TransformPanel::refresh);
    refresh();
}

void TransformPanel::refresh() {
    const Scene& scene = *session_.workspace.scene();
    const Selection subjects = session_.workspace.subjects();
    const bool single = subjects.size() == 1;
    const Placement placement = single ? scene.placementOf(subjects.front()) : Placement();
    const Unit unit = session_.preferences->displayUnit;
    const double extent = session_.format().extent;

    heading_->setText(subjectName(session_.workspace));
    moveCaption_->setText(tr("Move along X, Y, Z (%1)").arg(symbol(unit)));
    advice_->setText(subjects.size() > 1 ? tr("Select one part or model to type its placement.")
                                         : tr("Type a number, or drag sideways on it."));
    translation_->setUnit(unit);
    translation_->setValue(placement.translation / millimetresPer(unit), decimalsFor(extent, unit) + 1,
                           roundStep(extent / millimetresPer(unit) / 150));
    rotation_->setValue(placement.rotation, 4, 0.5);
    scale_->setValue(placement.scale, 9, roundStep(std::abs(placement.scale.x)) / 100);
    for (QWidget* widget : std::initializer_list<QWidget*>{translation_, rotation_, scale_, uniform_}) {
        widget->setEnabled(single);
    }
}

void TransformPanel::change(const QString& description, const std::function<void(Placement&)>& edit) {
    const Selection subjects = session_.workspace.subjects();
    if (subjects.size() != 1) {
        return;
    }
    const auto scene = session_.workspace.scene();
    Placement placement = scene->placementOf(subjects.front());
    edit(placement);
    if (isValid(placement)) {
        session_.workspace.edit(description, withPlacement(*scene, subjects, placement));
    } else {
        const bool flat = glm::any(glm::lessThan(glm::abs(placement.scale), glm::dvec3(1e-9)));
        advice_->setText(flat ? tr("A scale cannot be zero.") : tr("That number is too large."));
    }
}

} // namespace partscope
