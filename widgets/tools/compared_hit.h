#pragma once

#include "widgets/state/session.h"

namespace partscope {

/// What is under the pointer, if that is the surface of the comparison's nominal or actual.
inline std::optional<SceneHit> comparedHitAt(const Session& session, const Pointer& pointer) {
    const auto& plan = session.workspace.document().comparison;
    const auto hit = plan ? session.rig.hitAt(pointer.pixel()) : std::nullopt;
    const bool compared =
        hit && !hit->cut && (hit->instance->part.model == plan->nominal || hit->instance->part.model == plan->actual);
    return compared ? hit : std::nullopt;
}

} // namespace partscope
