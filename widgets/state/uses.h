#pragma once

#include "report/text/number_format.h"
#include "widgets/state/camera_rig.h"
#include "widgets/state/comparer.h"
#include "widgets/state/displayed_scene.h"
#include "widgets/state/messages.h"
#include "widgets/state/plan_readings.h"
#include "widgets/state/preferences.h"
#include "widgets/state/readings.h"
#include "widgets/state/tasks.h"
#include "widgets/state/toolbox.h"
#include "widgets/state/workspace.h"

namespace partscope {

/// A reference to one service, under the name that it has in `Session`.
template <typename Service>
struct Use;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a member's name.
#define PARTSCOPE_USE(Service, name)                                                                                   \
    template <>                                                                                                        \
    struct Use<Service> {                                                                                              \
        Service& name;                                                                                                 \
        static Use of(auto& all) {                                                                                     \
            return {all.name};                                                                                         \
        }                                                                                                              \
    }
// NOLINTEND(bugprone-macro-parentheses)
PARTSCOPE_USE(Tasks, tasks);
PARTSCOPE_USE(Preferences, preferences);
PARTSCOPE_USE(Workspace, workspace);
PARTSCOPE_USE(DisplayedScene, displayed);
PARTSCOPE_USE(CameraRig, rig);
PARTSCOPE_USE(Readings, readings);
PARTSCOPE_USE(Comparer, comparer);
PARTSCOPE_USE(PlanReadings, checks);
PARTSCOPE_USE(Toolbox, tools);
PARTSCOPE_USE(Messages, messages);
#undef PARTSCOPE_USE

/// The parts of the session that a panel or a tool may touch; any other is a compile error. It is made from the
/// session, or from another `Uses` that has them all, and holds only references.
template <typename... Services>
struct Uses : Use<Services>... {
    template <typename Source>
    Uses(Source& all) : Use<Services>(Use<Services>::of(all))... {}

    /// It needs `Preferences` and `Workspace`.
    [[nodiscard]] NumberFormat format() const {
        return formatFor(this->workspace.scene()->bounds(), this->preferences->displayUnit);
    }
};

} // namespace partscope
