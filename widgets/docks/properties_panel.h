#pragma once

#include "scene/figures.h"
#include "widgets/docks/figure_list.h"
#include "widgets/docks/panel_parts.h"
#include "widgets/state/session.h"

#include <QButtonGroup>

#include <QPushButton>

namespace partscope {

/// The size, counts, area and volume of the selection, or of all that is visible; and the unit of its file.
class PropertiesPanel : public QWidget {
    Q_OBJECT

public:
    explicit PropertiesPanel(Session& session);

private:
    /// The one model that the selection lies in.
    [[nodiscard]] const ModelEntry* subjectModel() const;
    void refresh();
    void showFile();
    void showFigures(const Figures& figures);
    void setUnit(Unit unit);
    void goToDefect();

    Session& session_;
    QLabel* heading_ = headingLabel();
    FigureList* rows_ = new FigureList;
    QPushButton* showDefect_;
    QLabel* unitCaption_ = quietLabel();
    QWidget* unitButtons_ = new QWidget;
    QButtonGroup units_;
    QLabel* remarks_ = quietLabel();
    QStringList fileRemarks_;
    std::optional<glm::dvec3> defectAt_;
    LatestTask measuring_{session_.tasks};
    /// Takes the old figures away if the new ones are slow to come.
    QTimer staleTimer_;
};

} // namespace partscope
