#pragma once

#include "widgets/docks/inspection/dimension_list.h"
#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/tools/measure_tool.h"

#include <QSlider>

namespace partscope {

/// What the picks read, each figure with a button that keeps it; below, the dimensions.
class MeasurePanel : public ToolPanel {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, DisplayedScene, CameraRig, Readings, Comparer, PlanReadings,
                       Toolbox, Messages>;

    MeasurePanel(const Needs& uses, const ProjectKeeper& keeper);

    [[nodiscard]] MeasureTool& tool() { return tool_; }
    /// Keeps the first figure and starts afresh.
    void keepFirst();
    void renameSelected() { list_->renameSelected(); }

protected:
    void begin() override { tool_.setInUse(true); }
    void end() override;
    void display() override;

private:
    [[nodiscard]] QString advice() const;

    /// What can be kept, each with its text.
    [[nodiscard]] std::vector<std::pair<Quantity, QString>> offers(const Summary& summary) const;
    [[nodiscard]] bool picksTheNominal() const;
    void listFigures(const Summary& summary);

    Needs uses_;
    MeasureTool tool_;
    QAction* brush_;
    QAction* note_;
    QAction* keep_;
    QSlider* brushSize_ = new QSlider(Qt::Horizontal);
    QLabel* heading_ = headingLabel();
    QWidget* figures_ = new QWidget;
    SummaryView* details_ = new SummaryView("measure");

    DimensionList* list_;
};

} // namespace partscope
