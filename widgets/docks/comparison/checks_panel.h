#pragma once

#include "metrology/plan/general_tolerances.h"
#include "widgets/docks/comparison/chart.h"
#include "widgets/docks/comparison/check_list.h"
#include "widgets/docks/comparison/frame_editor.h"
#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/tools/feature_picker.h"

namespace partscope {

/// Where a plan is drawn up: faces become datums or get checks, and a selected check shows why it has its verdict.
class ChecksPanel : public ToolPanel {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, DisplayedScene, CameraRig, Readings, Comparer, PlanReadings,
                       Toolbox, Messages>;

    explicit ChecksPanel(const Needs& uses);

    void renameSelected() { list_->renameSelected(); }

    void draw(OverlayPainter& pad) override;
    std::optional<Qt::CursorShape> hover(const std::optional<Pointer>& pointer) override;
    bool click(const Pointer& pointer) override;
    bool cancel() override;

protected:
    void end() override;
    void forget() override;
    void display() override;

private:
    [[nodiscard]] QString advice() const;
    void take(const SharedCandidate& face, bool adds);
    void takeAllAlike();
    QToolButton* makeSuggestButton();
    [[nodiscard]] int likelyNominal() const;
    /// Without a class, the checks are the nominal's own annotations.
    void suggest(std::optional<GeneralClass> grade);
    void pressDatum();
    void makeDatum();
    void add(Quantity quantity);
    /// One undo step, which starts a plan on the picks' model if there is none. `alter` gets the name of the picks.
    void editWithPicks(const QString& description, const std::function<void(Plan&, const std::string& feature)>& alter);
    /// That of the feature that the picks are, which is added if the plan has none.
    std::string featureNameIn(Plan& plan) const;
    void followSelection();
    void showWhy();

    Needs uses_;
    FeaturePicker picker_;
    NominalFeature picks_;
    /// What the colours are of.
    std::shared_ptr<const Evidence> shown_;
    LatestTask colouring_;
    LatestTask searching_;

    QAction* datum_;
    QAction* targets_;
    QAction* alike_;
    QAction* fromPmi_;
    std::vector<std::pair<Quantity, QToolButton*>> symbols_;
    QLabel* verdict_ = verdictLabel("checksVerdict");
    FrameEditor* editor_;
    CheckList* list_;
    Chart* plot_;
};

} // namespace partscope
