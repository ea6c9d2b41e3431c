#pragma once

#include "analysis/clearance/clearance.h"
#include "widgets/docks/inspection/tool_panel.h"

#include <QSlider>

namespace partscope {

/// The exploded view, and the clearance between the two selected parts.
class AssemblyPanel : public ToolPanel {
    Q_OBJECT

public:
    explicit AssemblyPanel(Session& shared);

    void draw(OverlayPainter& pad) override;
    bool click(const Pointer& pointer) override;

protected:
    void forget() override { clearance_.reset(); }
    void compute() override;
    void display() override;

private:
    [[nodiscard]] QString figure() const;

    Selection pair_;
    std::optional<Clearance> clearance_;

    QSlider* explosion_ = new QSlider(Qt::Horizontal);
    QLabel* verdict_ = verdictLabel("clearanceVerdict");
    FigureList* figures_ = new FigureList;
    QAction* show_;
    QLabel* remark_ = quietLabel();
};

} // namespace partscope
