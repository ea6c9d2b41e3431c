#pragma once

#include "render/annotation/dimension_drawing.h"
#include "widgets/state/uses.h"

namespace partscope {

/// Draws the document's dimensions and notes, and lets their labels be selected and dragged.
class DimensionLabels : public QObject, public Tool {
    Q_OBJECT

public:
    using Needs = Uses<Preferences, Workspace, DisplayedScene, Readings, Toolbox>;

    /// `menu` acts on the selected dimension.
    DimensionLabels(const Needs& uses, QList<QAction*> menu, QObject* parent);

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
        int id = 0;
        LabelPlace place;
    };

    [[nodiscard]] const Label* labelAt(QPointF position) const;

    Needs uses_;
    QList<QAction*> menu_;
    std::vector<Label> labels_;
    Label grabbed_;
    QPointF press_;
};

} // namespace partscope
