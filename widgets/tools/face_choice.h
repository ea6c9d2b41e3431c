#pragma once

#include "widgets/state/uses.h"
#include "widgets/tools/feature_picker.h"

#include <QAction>

namespace partscope {

/// While its action is checked, a click in the viewport chooses a face. Esc gives up.
class FaceChoice : public QObject, public Tool {
public:
    using Needs = Uses<Tasks, Workspace, DisplayedScene, CameraRig, Readings, Toolbox>;

    /// Gets null for a click on nothing. Returns whether the face will do, which ends the choice.
    using Take = std::function<bool(const SharedCandidate&)>;

    FaceChoice(const Needs& uses, QAction* action, Take take);

    [[nodiscard]] QAction* action() const { return action_; }

    void draw(OverlayPainter& pad) override { picker_.draw(pad); }
    std::optional<Qt::CursorShape> hover(const std::optional<Pointer>& pointer) override;
    bool click(const Pointer& pointer) override;
    bool cancel() override;

private:
    QAction* action_;
    FeaturePicker picker_;
    Take take_;
};

} // namespace partscope
