#pragma once

#include "analysis/mass/mass_result.h"
#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/docks/number_field.h"

#include <QComboBox>

namespace partscope {

/// Mass, centroid and inertia of the selection, or of all that is visible, and the smallest box around it.
class MassPanel : public ToolPanel {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, DisplayedScene, Toolbox>;

    explicit MassPanel(const Needs& uses);

    void draw(OverlayPainter& pad) override;

protected:
    void forget() override { result_.reset(); }
    void compute() override;
    void display() override;

private:
    void setDensity(const std::optional<double>& density);

    Needs uses_;
    std::optional<MassResult> result_;
    /// The document that it is of.
    Document weighed_;

    QLabel* heading_ = headingLabel();
    QComboBox* material_ = new QComboBox;
    NumberField* density_;
    NumberField* allowance_ = new NumberField("allowance", tr("Stock allowance"));
    SummaryView* summary_ = new SummaryView("mass");
};

} // namespace partscope
