#pragma once

#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/docks/number_field.h"
#include "widgets/state/actions.h"
#include "widgets/tools/face_choice.h"
#include "widgets/tools/move_handles.h"

namespace partscope {

/// Moves and turns parts by handles, and lays a picked face on the ground.
class MovePanel : public ToolPanel {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, DisplayedScene, CameraRig, Readings, Toolbox, Messages>;

    MovePanel(const Needs& uses, const Actions& actions);

protected:
    void begin() override;
    void end() override;
    void display() override;

private:
    bool lay(const SharedCandidate& face);

    Needs uses_;
    MoveHandles handles_;
    FaceChoice laying_;
    bool stepWasTyped_ = false;

    QLabel* heading_ = headingLabel();

    NumberField* step_;
    NumberField* angle_;
};

} // namespace partscope
