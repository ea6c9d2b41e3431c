#pragma once

#include "analysis/mass/mass.h"
#include "analysis/mass/oriented_box.h"
#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/docks/number_field.h"

#include <QComboBox>

namespace partscope {

/// Mass, centroid and inertia of the selection, or of all that is visible, and the smallest box around it.
class MassPanel : public ToolPanel {
    Q_OBJECT

public:
    explicit MassPanel(Session& shared);

    void draw(OverlayPainter& pad) override;

protected:
    void forget() override;
    void compute() override;
    void display() override;

private:
    void setDensity(const std::optional<double>& density);
    [[nodiscard]] std::vector<FigureRow> massRows() const;

    std::optional<MassProperties> mass_;
    std::optional<OrientedBox> box_;

    QLabel* heading_ = headingLabel();
    QComboBox* material_ = new QComboBox;
    NumberField* density_;
    FigureList* massFigures_ = new FigureList;
    QLabel* remark_ = quietLabel();
    FigureList* boxFigures_ = new FigureList;
};

} // namespace partscope
