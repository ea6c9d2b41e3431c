#pragma once

#include "scene/figures.h"
#include "widgets/docks/figure_list.h"
#include "widgets/docks/panel_parts.h"
#include "widgets/state/latest_task.h"
#include "widgets/state/uses.h"

#include <QButtonGroup>

#include <QPushButton>

namespace partscope {

/// The size, counts, area and volume of the selection, or of all that is visible; and the unit of its file.
class PropertiesPanel : public QWidget {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, CameraRig>;

    explicit PropertiesPanel(const Needs& uses);

private:
    /// The one model that the selection lies in.
    [[nodiscard]] const ModelEntry* subjectModel() const;
    void refresh();
    void showFile();
    void showFigures(const Figures& figures);
    void setUnit(Unit unit);

    Needs uses_;
    QLabel* heading_ = headingLabel();
    FigureList* rows_ = new FigureList;
    QPushButton* showDefect_;
    QLabel* unitCaption_ = quietLabel();
    QWidget* unitButtons_ = new QWidget;
    QButtonGroup units_;
    QLabel* remarks_ = quietLabel();
    QStringList fileRemarks_;
    std::optional<glm::dvec3> defectAt_;
    LatestTask measuring_{uses_.tasks};
    /// Takes the old figures away if the new ones are slow to come.
    QTimer staleTimer_;
};

} // namespace partscope
