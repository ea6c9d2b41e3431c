#pragma once

#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/docks/vector_field.h"
#include "widgets/tools/feature_picker.h"

namespace partscope {

/// Colours every face by its angle to a direction: that of printing, or that in which a mould is pulled.
class SlopePanel : public ToolPanel {
    Q_OBJECT

public:
    enum class Kind { Overhang, Draft };

    SlopePanel(Session& shared, Kind kind);

    void draw(Sketchpad& pad) override;
    std::optional<Qt::CursorShape> hover(const std::optional<Pointer>& pointer) override;
    bool click(const Pointer& pointer) override;

protected:
    void end() override;
    void forget() override;
    void compute() override;
    void display() override;

private:
    [[nodiscard]] glm::dvec3 chosenDirection() const;
    void setDirection(const glm::dvec3& wanted);

    Kind kind_;
    double limit_;
    /// Without one, the view's up axis.
    std::optional<glm::dvec3> direction_;
    std::optional<Slope> slope_;
    std::optional<double> facingArea_;
    std::optional<std::pair<QPointF, QString>> underCursor_;
    FeaturePicker picker_;

    QAction* byFace_;
    VectorField* directionField_;
    NumberField* limitField_;
    QLabel* verdict_;
    FigureList* figures_ = new FigureList;
    QLabel* remark_ = quietLabel();
};

} // namespace partscope
