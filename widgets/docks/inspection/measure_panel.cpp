#include "widgets/docks/inspection/measure_panel.h"

#include "metrology/measure/reading.h"
#include "report/rows/feature_rows.h"

#include <QGridLayout>

namespace partscope {

MeasurePanel::MeasurePanel(const Needs& uses, const ProjectKeeper& keeper)
    : ToolPanel(uses), uses_(uses), tool_(uses), list_(new DimensionList(uses, keeper)) {
    using Mode = MeasureTool::Mode;
    const auto modeAction = [this](const char* name, const QString& text, const QString& tip, Mode mode) {
        QAction* action = localAction(this, name, text, name,
                                      [this, mode] { tool_.setMode(tool_.mode() == mode ? Mode::Pick : mode); });
        action->setCheckable(true);
        action->setToolTip(tip);
        return action;
    };
    brush_ = modeAction("brush", tr("Brush"), tr("Paint the region of a scan that a shape is fitted to"), Mode::Brush);
    note_ = modeAction("note", tr("Note"), tr("Pin a note to a point"), Mode::Note);
    keep_ = localAction(this, "keep", tr("Keep"), "pin", [this] { keepFirst(); });
    keep_->setToolTip(tr("Keep the first figure as a dimension (Enter)"));
    brushSize_->setAccessibleName(tr("Brush size"));
    brushSize_->setToolTip(tr("Brush size"));
    brushSize_->setRange(4, 80);
    brushSize_->setValue(16);

    addAction(keep_);
    layOut(column,
           {buttonRow({keep_, brush_, note_}), brushSize_, heading_, figures_, details_, remark, 6, {list_, 1}});

    connect(brushSize_, &QSlider::valueChanged, &tool_, &MeasureTool::setBrushRadius);
    connect(&tool_, &MeasureTool::changed, this, &MeasurePanel::display);
    connect(&tool_, &MeasureTool::notePinned, list_, &DimensionList::renameSelected);
}

void MeasurePanel::end() {
    tool_.setMode(MeasureTool::Mode::Pick);
    tool_.clear();
    tool_.setInUse(false);
}

void MeasurePanel::keepFirst() {
    if (const auto& reading = tool_.reading(); reading && !reading->figures.empty()) {
        tool_.keep(reading->figures.front().quantity);
        tool_.clear();
    }
}

QString MeasurePanel::advice() const {
    if (tool_.mode() == MeasureTool::Mode::Note) {
        return tr("Click where the note belongs.");
    }

    if (tool_.mode() == MeasureTool::Mode::Brush) {
        return tr("Drag over the surface. Strokes add up until you put the brush down.");
    }
    if (tool_.picks().empty()) {
        return tr("Click a face, edge, corner or centre; with Shift, any point. Two give a distance and an angle; "
                  "three points, a circle.");
    }
    if (picksTheNominal()) {
        return tr("These are the nominal's figures. Keep one to make it a check, and give it its limits under Checks.");
    }
    return tool_.picks().size() == 1 ? tr("Click another for the distance to it, or press Esc to start afresh.")
                                     : QString();
}

bool MeasurePanel::picksTheNominal() const {
    const auto& plan = uses_.workspace.document().plan;
    return plan && tool_.picks().front()->anchor.model == plan->nominal;
}

std::vector<std::pair<Quantity, QString>> MeasurePanel::offers(const Summary& summary) const {
    std::vector<std::pair<Quantity, QString>> all;
    if (const auto& reading = tool_.reading()) {
        for (const Reading::Figure& figure : reading->figures) {
            all.emplace_back(figure.quantity, summary.rows[all.size()].value.text);
        }
    }
    return all;
}

void MeasurePanel::listFigures(const Summary& summary) {
    // A button may be in the middle of its click.
    for (QWidget* old : figures_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        old->hide();
        old->setParent(nullptr);
        old->deleteLater();
    }
    delete figures_->layout();
    auto* grid = new QGridLayout(figures_);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    const auto rows = offers(summary);
    for (int row = 0; row < std::ssize(rows); ++row) {
        const Quantity quantity = rows[row].first;
        QLabel* value = figureLabel(nameOf(quantity), rows[row].second);
        value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        if (row == 0) {
            value->setFont(heading_->font());
        }
        auto* pin = new QToolButton;
        pin->setIcon(keep_->icon());
        pin->setAutoRaise(true);
        pin->setIconSize({14, 14});
        pin->setToolTip(tr("Keep as a dimension"));
        pin->setAccessibleName(tr("Keep %1").arg(nameOf(quantity)));
        connect(pin, &QToolButton::clicked, this, [this, quantity] { tool_.keep(quantity); });
        grid->addWidget(captionLabel(nameOf(quantity)), row, 0);
        grid->addWidget(value, row, 1);
        grid->addWidget(pin, row, 2);
    }
}

void MeasurePanel::display() {
    const Reading reading = tool_.reading().value_or(Reading());
    Summary summary = summaryOf(tool_.picks(), reading, uses_.format());
    showText(*heading_, std::exchange(summary.headline, {}));
    listFigures(summary);
    summary.rows.erase(summary.rows.begin(), summary.rows.begin() + std::ssize(reading.figures));
    details_->setSummary(summary);
    showRemark(reading.problem ? QString() : advice());
    brush_->setChecked(tool_.mode() == MeasureTool::Mode::Brush);
    note_->setChecked(tool_.mode() == MeasureTool::Mode::Note);
    keep_->setEnabled(tool_.reading() && !tool_.reading()->figures.empty());
    brushSize_->setVisible(brush_->isChecked());
}

} // namespace partscope
