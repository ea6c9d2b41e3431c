#pragma once

#include "render/annotation/dimension_drawing.h"
#include "widgets/state/uses.h"

namespace partscope {

/// Draws the plan's datum flags and feature control frames, and lets the frames be selected and dragged.
class PlanLabels : public QObject, public Tool {
    Q_OBJECT

public:
    using Needs = Uses<Preferences, Workspace, DisplayedScene, CameraRig, PlanReadings, Toolbox, Messages>;

    /// `menu` acts on the selected checks.
    PlanLabels(const Needs& uses, QList<QAction*> menu, QObject* parent);

    void draw(OverlayPainter& pad) override;
    std::optional<Qt::CursorShape> hover(const std::optional<Pointer>& pointer) override;
    bool grab(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release() override;
    bool click(const Pointer& pointer) override;
    bool cancel() override;
    MenuOffer menuAt(const Pointer& pointer) override;

private:
    struct Label {
        /// A check's id, or else a datum's label.
        int id = 0;
        std::string datum;
        LabelPlace place;
    };

    [[nodiscard]] const Label* labelAt(QPointF position) const;
    [[nodiscard]] bool canBeSeen(const glm::dvec3& point, const OverlayPainter& pad) const;
    /// The first of the ends that can be seen. If none can, the pad's painter is left faint.
    glm::dvec3 leadTo(std::span<const glm::dvec3> ends, OverlayPainter& pad, bool selected) const;
    /// Away from the middle of the part, so that a label hides little of it.
    [[nodiscard]] QPointF outwardFrom(const glm::dvec3& point, const OverlayPainter& pad) const;
    void drawCheck(OverlayPainter& pad, const Check& check, const glm::dvec3& shift);
    void drawDatum(OverlayPainter& pad, const std::string& label, const NominalFeature& feature,
                   const glm::dvec3& shift);
    void deleteDatum();

    Needs uses_;
    QList<QAction*> menu_;
    QAction* deleteDatum_;
    std::vector<Label> labels_;
    Label grabbed_;
    QPointF press_;
};

} // namespace partscope
