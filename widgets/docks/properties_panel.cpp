#include "widgets/docks/properties_panel.h"

#include "analysis/clearance/clearance.h"
#include "report/rows/size_rows.h"
#include "scene/edits.h"
#include "translations/diagnostic_text.h"

namespace partscope {

PropertiesPanel::PropertiesPanel(const Needs& uses) : uses_(uses), showDefect_(new QPushButton(tr("Show Where"))) {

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
    layOut(new QVBoxLayout(this),
           {heading_, rows_, rowOf({showDefect_, spring}), unitCaption_, unitButtons_, remarks_, spring});

    staleTimer_.setSingleShot(true);
    staleTimer_.setInterval(80);
    connect(&staleTimer_, &QTimer::timeout, this, [this] { showFigures({}); });
    connect(&units_, &QButtonGroup::idClicked, this, [this](int id) { setUnit(static_cast<Unit>(id)); });
    connect(showDefect_, &QPushButton::clicked, this, [this] { uses_.rig.visit({*defectAt_, *defectAt_}); });
    connect(&uses.workspace, &Workspace::sceneChanged, this, &PropertiesPanel::refresh);
    connect(&uses.workspace, &Workspace::selectionChanged, this, &PropertiesPanel::refresh);
    connect(&uses.preferences, &Preferences::changed, this, &PropertiesPanel::refresh);
    refresh();
}

const ModelEntry* PropertiesPanel::subjectModel() const {
    const Selection subjects = uses_.workspace.subjects();
    const bool one = !subjects.empty() && std::ranges::all_of(subjects, [&](const PartRef& part) {
        return part.model == subjects.front().model;
    });
    return one ? uses_.workspace.document().find(subjects.front().model) : nullptr;
}

void PropertiesPanel::refresh() {
    const Workspace& workspace = uses_.workspace;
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
        const auto instances = scene->countedInstances(selection);
        return [this, scene, parts = placedBodiesOf(instances), figures = figuresOf(instances, progress)] {
            showFigures(figures);
            // This takes longer, and the figures do not wait for it.
            measuring_.start([this, scene, parts, figures](const Progress& further) {
                return [this, figures, overlap = overlapAmong(parts, further)] {
                    fileRemarks_ += textsOf(overlap);
                    showFigures(figures);
                };
            });
        };
    });
}

void PropertiesPanel::showFile() {
    const Scene& scene = *uses_.workspace.scene();
    const ModelEntry* entry = subjectModel();
    const LoadedModel* model = entry ? scene.model(entry->id) : nullptr;
    unitCaption_->setVisible(model != nullptr);
    unitButtons_->setVisible(model != nullptr);
    fileRemarks_.clear();
    if (scene.hasPreview()) {
        fileRemarks_.append(tr("Measuring…"));
    } else if (uses_.workspace.selection().empty() && std::ranges::any_of(scene.instances(), [](const Instance& each) {
                   return !each.visible && !each.isReference;
               })) {
        fileRemarks_.append(tr("Hidden parts are left out."));
    }
    fileRemarks_ += textsOf(referenceLeftOut(scene, uses_.workspace.selection()));
    for (const PartRef& part : uses_.workspace.subjects()) {
        if (const QString path = scene.document().find(part.model)->path; !scene.model(part.model)) {
            const QString problem = uses_.workspace.problemWith(path);
            fileRemarks_.append(problem.isEmpty() ? tr("%1 is still loading.").arg(scene.nameOf(part)) : problem);
        }
    }
    if (model) {
        const QString format = model->file.format.toUpper();
        unitCaption_->setText(model->file.unit
                                  ? tr("This %1 file states %2. Read it as:").arg(format, *model->file.unit)
                                  : tr("This %1 file states no unit. Read it as:").arg(format));
        const std::optional<Unit> unit = unitWithSymbol(unitReadAs(*entry, model->file));
        // A declared unit may be none of these.
        units_.setExclusive(false);
        for (const Unit each : allUnits) {
            units_.button(static_cast<int>(each))->setChecked(each == unit);
        }
        units_.setExclusive(true);
        fileRemarks_ += textsOf(model->file.warnings);
    }
}

void PropertiesPanel::showFigures(const Figures& figures) {
    staleTimer_.stop();
    const Summary summary = summaryOf(figures, uses_.format());
    rows_->setRows(summary.rows);
    defectAt_ = figures.defectAt;
    showDefect_->setVisible(defectAt_.has_value());
    remarks_->setText((fileRemarks_ + textsOf(summary.warnings)).join('\n'));
}

void PropertiesPanel::setUnit(Unit unit) {
    if (const ModelEntry* entry = subjectModel()) {
        uses_.workspace.edit(tr("Change Unit"), withUnit(*uses_.workspace.scene(), entry->id, unit));
    }
}

} // namespace partscope
