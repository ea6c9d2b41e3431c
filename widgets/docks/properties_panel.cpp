#include "widgets/docks/properties_panel.h"

#include "scene/edits.h"
#include "scene/figure_text.h"

namespace partscope {

PropertiesPanel::PropertiesPanel(Session& session) : session_(session), showDefect_(new QPushButton(tr("Show Where"))) {

    showDefect_->setObjectName("showDefect");
    showDefect_->setToolTip(tr("Go to a place where the surface has this defect"));
    remarks_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    remarks_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* unitRow = new QHBoxLayout(unitButtons_);
    unitRow->setContentsMargins({});
    unitRow->setSpacing(2);
    for (const Unit unit : allUnits) {
        auto* button = new QToolButton;
        button->setObjectName("fileUnit_" + symbol(unit));
        button->setText(symbol(unit).replace('u', u'µ'));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        units_.addButton(button, static_cast<int>(unit));
        unitRow->addWidget(button, 1);
    }
    auto* column = new QVBoxLayout(this);
    column->addWidget(heading_);
    column->addWidget(rows_);
    column->addWidget(showDefect_, 0, Qt::AlignLeft);
    addWidgets(column, {unitCaption_, unitButtons_, remarks_});
    column->addStretch();

    staleTimer_.setSingleShot(true);
    staleTimer_.setInterval(80);
    connect(&staleTimer_, &QTimer::timeout, this, [this] { showFigures({}); });
    connect(&units_, &QButtonGroup::idClicked, this, [this](int id) { setUnit(static_cast<Unit>(id)); });
    connect(showDefect_, &QPushButton::clicked, this, &PropertiesPanel::goToDefect);
    connect(&session.workspace, &Workspace::sceneChanged, this, &PropertiesPanel::refresh);
    connect(&session.workspace, &Workspace::selectionChanged, this, &PropertiesPanel::refresh);
    connect(&session.preferences, &Preferences::changed, this, &PropertiesPanel::refresh);
    refresh();
}

const ModelEntry* PropertiesPanel::subjectModel() const {
    const Selection subjects = session_.workspace.subjects();
    const bool one = !subjects.empty() && std::ranges::all_of(subjects, [&](const PartRef& part) {
        return part.model == subjects.front().model;
    });
    return one ? session_.workspace.document().find(subjects.front().model) : nullptr;
}

void PropertiesPanel::refresh() {
    const Workspace& workspace = session_.workspace;
    const auto scene = workspace.scene();
    heading_->setText(subjectName(workspace));
    showFile();
    measuring_.drop();
    if (scene->hasPreview() || scene->instances().empty()) {
        showFigures({});
        return;
    }
    if (!staleTimer_.isActive()) {
        staleTimer_.start();
    }
    measuring_.start([this, scene, selection = workspace.selection()](const Progress& progress) {
        const auto instances = selection.empty() ? scene->visibleInstances() : scene->instancesOf(selection);
        return [this, figures = figuresOf(instances, progress)] { showFigures(figures); };
    });
}

void PropertiesPanel::showFile() {
    const Scene& scene = *session_.workspace.scene();
    const ModelEntry* entry = subjectModel();
    const LoadedModel* model = entry ? scene.model(entry->id) : nullptr;
    unitCaption_->setVisible(model != nullptr);
    unitButtons_->setVisible(model && !model->file.unit);
    fileRemarks_.clear();
    if (scene.hasPreview()) {
        fileRemarks_.append(tr("Measuring…"));
    } else if (session_.workspace.selection().empty() && !std::ranges::all_of(scene.instances(), &Instance::visible)) {
        fileRemarks_.append(tr("Hidden parts are left out."));
    }
    for (const PartRef& part : session_.workspace.subjects()) {
        if (const QString path = scene.document().find(part.model)->path; !scene.model(part.model)) {
            const QString problem = session_.workspace.problemWith(path);
            fileRemarks_.append(problem.isEmpty() ? tr("%1 is still loading.").arg(scene.nameOf(part)) : problem);
        }
    }
    if (model) {
        const QString format = model->file.format.toUpper();
        unitCaption_->setText(model->file.unit ? tr("%1 file; declared unit: %2").arg(format, *model->file.unit)
                                               : tr("This %1 file states no unit. Read it as:").arg(format));
        units_.button(static_cast<int>(entry->assumedUnit))->setChecked(true);
        fileRemarks_ += model->file.warnings;
    }
}

void PropertiesPanel::showFigures(const Figures& figures) {
    staleTimer_.stop();
    rows_->setRows(describe(figures, session_.preferences->displayUnit));
    defectAt_ = figures.defectAt;
    showDefect_->setVisible(defectAt_.has_value());
    const bool approximate = figures.boundsAreApproximate || figures.areaIsApproximate;
    remarks_->setText((approximate ? fileRemarks_ + QStringList{approximationNote()} : fileRemarks_).join('\n'));
}

void PropertiesPanel::setUnit(Unit unit) {
    if (const ModelEntry* entry = subjectModel()) {
        session_.workspace.edit(tr("Change Unit"), withUnit(session_.workspace.document(), entry->id, unit));
    }
}

void PropertiesPanel::goToDefect() {
    session_.rig.visit({*defectAt_, *defectAt_});
}

} // namespace partscope
