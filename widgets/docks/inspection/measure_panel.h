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
    MeasurePanel(Session& shared, const ProjectKeeper& keeper);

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
    [[nodiscard]] std::vector<FigureRow> details() const;
    /// What can be kept, each with its text.
    [[nodiscard]] std::vector<std::pair<Quantity, QString>> offers() const;
    void listFigures();

    MeasureTool tool_;
    QAction* brush_;
    QAction* note_;
    QAction* keep_;
    QSlider* brushSize_ = new QSlider(Qt::Horizontal);
    QLabel* heading_ = headingLabel();
    QWidget* figures_ = new QWidget;
    FigureList* details_ = new FigureList;
    QLabel* advice_ = quietLabel();
    DimensionList* list_;
};

} // namespace partscope
