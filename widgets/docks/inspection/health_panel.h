#pragma once

#include "report/pictures/flaw_survey.h"
#include "widgets/docks/inspection/tool_panel.h"

#include <QTreeWidget>

namespace partscope {

/// Counts the visible meshes' defects, colours them, and takes the camera from one to the next.
class HealthPanel : public ToolPanel {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, DisplayedScene, CameraRig, Toolbox>;

    explicit HealthPanel(const Needs& uses);

    void draw(OverlayPainter& pad) override;

protected:
    void forget() override;
    void compute() override;
    void display() override;

private:
    [[nodiscard]] std::span<const FlawPlace> chosenPlaces() const;
    void step(int by);

    Needs uses_;
    std::shared_ptr<const HealthResult> health_;
    std::shared_ptr<const FlawSurvey> survey_;
    /// Into `chosenPlaces`, or -1.
    int visited_ = -1;

    QLabel* verdict_ = verdictLabel("healthVerdict");
    QTreeWidget* table_ = flatTable("healthTable", tr("Defects"), 2, true);
    QList<QAction*> steps_;
    QLabel* warnings_ = quietLabel();
};

} // namespace partscope
