#pragma once

#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/docks/number_field.h"
#include "widgets/state/actions.h"
#include "widgets/tools/feature_picker.h"
#include "widgets/tools/move_handles.h"

namespace partscope {

/// Moves and turns parts by handles, and lays a picked face on the ground.
class MovePanel : public ToolPanel {
    Q_OBJECT

public:
    MovePanel(Session& shared, const Actions& actions);

    void draw(Sketchpad& pad) override { picker_.draw(pad); }
    std::optional<Qt::CursorShape> hover(const std::optional<Pointer>& pointer) override;
    bool click(const Pointer& pointer) override;
    bool cancel() override;

protected:
    void begin() override;
    void end() override;
    void display() override;

private:
    void setLaying(bool laying);
    void lay(const Candidate& face);

    MoveHandles handles_;
    FeaturePicker picker_;
    bool stepWasTyped_ = false;

    QLabel* heading_ = headingLabel();
    QLabel* stepCaption_ = quietLabel();
    NumberField* step_;
    NumberField* angle_;
    QAction* lay_;
    QLabel* remark_ = quietLabel();
};

} // namespace partscope
