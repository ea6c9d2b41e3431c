#pragma once

#include "widgets/state/camera_rig.h"
#include "widgets/state/messages.h"
#include "widgets/state/tasks.h"

namespace partscope {

/// The state that the parts of one window share.
struct Session {
    Preferences preferences;
    Workspace workspace;
    CameraRig rig{workspace, preferences};
    Messages messages;
    Tasks tasks;
};

} // namespace partscope
