#pragma once

#include "report/pictures/flaw_survey.h"
#include "widgets/docks/inspection/tool_panel.h"

#include "analysis/repair/repair.h"
#include "widgets/files/project_keeper.h"
#include <QTreeWidget>

namespace partscope {

/// Counts the visible meshes' defects, colours them, takes the camera from one to the next, and repairs them.
class HealthPanel : public ToolPanel {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, DisplayedScene, CameraRig, Toolbox, Messages>;

    HealthPanel(const Needs& uses, Opener& opener, const ProjectKeeper& keeper);

    void draw(OverlayPainter& pad) override;

protected:
    void forget() override;
    void compute() override;
    void display() override;

private:
    [[nodiscard]] std::span<const FlawPlace> chosenPlaces() const;
    void step(int by);
    /// Null unless there is just one that is selected or has visible parts.
    [[nodiscard]] const ModelEntry* modelToRepair() const;
    void repair(Opener& opener, const ProjectKeeper& keeper);
    /// Whether the scene has the copy that was last repaired, where it was written.
    [[nodiscard]] bool showsRepair() const;

    Needs uses_;
    std::shared_ptr<const HealthResult> health_;
    std::shared_ptr<const FlawSurvey> survey_;
    /// Into `chosenPlaces`, or -1.
    int visited_ = -1;
    QString repairedPath_;
    Mending mending_;

    QLabel* verdict_ = verdictLabel("healthVerdict");
    QTreeWidget* table_ = flatTable("healthTable", tr("Defects"), 2, true);
    QList<QAction*> steps_;
    QLabel* warnings_ = quietLabel();
    QAction* repair_;
    FigureList* mended_ = new FigureList;
};

} // namespace partscope
