#pragma once

#include "engine/review.h"
#include "report/pictures/review_scenes.h"
#include "widgets/docks/inspection/tool_panel.h"
#include <QComboBox>
#include <QSlider>

namespace partscope {

/// What changed from one model of the scene to another.
class ChangesPanel : public ToolPanel {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, DisplayedScene, CameraRig, Toolbox>;

    ChangesPanel(const Needs& uses, const Actions& actions);

    void draw(OverlayPainter& pad) override;
    /// What is shown are not the scene's own parts, so none is selected.
    bool click(const Pointer& /*pointer*/) override { return result_ != nullptr; }

protected:
    void forget() override;
    void compute() override;
    void display() override;

private:
    void chooseModels();
    void showBlend();

    Needs uses_;
    ShownRevisions revisions_;
    std::shared_ptr<const ChangeList> result_;

    std::array<QComboBox*, 2> models_{new QComboBox, new QComboBox};
    QWidget* add_;
    QSlider* blend_ = new QSlider(Qt::Horizontal);
    SummaryView* summary_ = new SummaryView("changes");
    QTreeWidget* table_ = flatTable("changeTable", tr("Changes"), 2, false);
    QList<QAction*> steps_ = steppingActions(table_, "Change");
};

} // namespace partscope
