#pragma once

#include "scene/lettering.h"
#include "widgets/state/camera_rig.h"
#include "widgets/state/messages.h"
#include "widgets/state/readings.h"
#include "widgets/state/toolbox.h"

namespace partscope {

class Comparer;

/// The state that the parts of one window share.
struct Session {
    Session();
    ~Session();

    Tasks tasks;
    Preferences preferences;
    Workspace workspace;
    Stage stage{workspace, tasks};
    CameraRig rig{workspace, stage, preferences};
    Readings readings{workspace, tasks};
    /// Never null.
    const std::unique_ptr<Comparer> comparer;
    Toolbox tools;
    Messages messages;

    [[nodiscard]] Lettering lettering() const {
        const Box& bounds = workspace.scene()->bounds();
        return {preferences->displayUnit, bounds.empty() ? 100 : bounds.diagonal()};
    }
};

} // namespace partscope
