#pragma once

#include "inspect/thickness.h"
#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/docks/number_field.h"

namespace partscope {

/// Wall thickness as a colour map, with the thinnest place and what is under a limit.
class ThicknessPanel : public ToolPanel {
    Q_OBJECT

public:
    explicit ThicknessPanel(Session& shared);

    void draw(Sketchpad& pad) override;
    std::optional<Qt::CursorShape> hover(const std::optional<Pointer>& pointer) override;

protected:
    void begin() override;
    void forget() override;
    void compute() override;
    void display() override;

private:
    struct Map {
        std::shared_ptr<const Coats> coats;
        /// Nineteen in twenty values are below this.
        double usualMost = 0;
    };

    static Map mapOf(std::span<const Instance* const> instances, const Progress& progress);
    [[nodiscard]] std::optional<glm::dvec3> shownThinnest() const;

    double limit_ = 1;
    bool limitWasTyped_ = false;
    std::optional<Map> map_;
    std::optional<Thickness> thickness_;
    PartRef thinnestPart_;
    std::size_t leftOut_ = 0;
    std::optional<std::pair<QPointF, QString>> underCursor_;

    QLabel* limitCaption_ = quietLabel();
    NumberField* limitField_;
    QLabel* verdict_ = verdictLabel("thicknessVerdict");
    FigureList* figures_ = new FigureList;
    QAction* showThinnest_;
    QLabel* remark_ = quietLabel();
};

} // namespace partscope
