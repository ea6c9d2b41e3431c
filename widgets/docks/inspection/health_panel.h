#pragma once

#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/tools/flaw_survey.h"

#include <QTreeWidget>

namespace partscope {

/// Counts the visible meshes' defects, colours them, and takes the camera from one to the next.
class HealthPanel : public ToolPanel {
    Q_OBJECT

public:
    explicit HealthPanel(Session& shared);

    void draw(OverlayPainter& pad) override;

protected:
    void forget() override;
    void compute() override;
    void display() override;

private:
    [[nodiscard]] std::span<const FlawPlace> chosenPlaces() const;
    void step(int by);

    std::shared_ptr<const FlawSurvey> survey_;
    /// Into `chosenPlaces`, or -1.
    int visited_ = -1;

    QLabel* verdict_ = verdictLabel("healthVerdict");
    QTreeWidget* table_ = new QTreeWidget;
    QList<QAction*> steps_;
    QLabel* remark_ = quietLabel();
};

} // namespace partscope
