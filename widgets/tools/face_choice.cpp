#include "widgets/tools/face_choice.h"

namespace partscope {

FaceChoice::FaceChoice(const Needs& uses, QAction* action, Take take)
    : Tool(uses.tools, Layer::Picking), action_(action),
      picker_(uses, FeaturePicker::Wanted::Faces, [this] { redraw(); }), take_(std::move(take)) {

    action_->setCheckable(true);
    connect(action_, &QAction::toggled, this, [this](bool on) {
        picker_.reset();
        setInUse(on);
    });
    connect(&uses.workspace, &Workspace::partsChanged, this, [this] { picker_.reset(); });
}

std::optional<Qt::CursorShape> FaceChoice::hover(const std::optional<Pointer>& pointer) {
    picker_.hover(pointer);
    return Qt::CrossCursor;
}

bool FaceChoice::click(const Pointer& pointer) {
    picker_.pick(pointer, [this](const SharedCandidate& picked) {
        if (take_(picked)) {
            cancel();
        }
    });
    return true;
}

bool FaceChoice::cancel() {
    action_->setChecked(false);
    return true;
}

} // namespace partscope
