#pragma once

#include "scene/number_format.h"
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
    DisplayedScene displayed{workspace, tasks};
    CameraRig rig{workspace, displayed, preferences};
    Readings readings{workspace, tasks};
    /// Never null.
    const std::unique_ptr<Comparer> comparer;
    Toolbox tools;
    Messages messages;

    [[nodiscard]] NumberFormat format() const {
        const Box& bounds = workspace.scene()->bounds();
        return {preferences->displayUnit, bounds.empty() ? 100 : bounds.diagonal()};
    }
};

} // namespace partscope
