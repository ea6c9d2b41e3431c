#pragma once

#include "widgets/state/plan_readings.h"
#include "widgets/state/uses.h"

namespace partscope {

/// The state of one window. Only the wiring in window/ has all of it; the rest says what it `Uses`.
struct Session {
    Session() { QObject::connect(&workspace, &Workspace::aboutToReset, &messages, &Messages::clearNotices); }

    Tasks tasks;
    Preferences preferences;
    Messages messages;
    Workspace workspace;
    DisplayedScene displayed{workspace, tasks};
    CameraRig rig{workspace, displayed, preferences};
    Readings readings{workspace, tasks};
    Comparer comparer{{tasks, preferences, workspace, rig, messages}};
    PlanReadings checks{workspace, tasks, readings, comparer};
    Toolbox tools;
};

} // namespace partscope
