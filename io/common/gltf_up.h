#pragma once

#include "geometry/axis.h"

#include <QStringView>
#include <glm/glm.hpp>

namespace partscope {

/// glTF has Y up. A file of ours names the axis that was up before, under this key of its asset's `extras`, so that it
/// comes back with the coordinates that it left with.
inline constexpr QStringView gltfUpKey = u"partscopeUp";

/// The rotation that makes `up` point along +Y.
inline glm::dmat4 turnToYUp(Axis up) {
    if (up == Axis::Y) {
        return glm::dmat4(1);
    }
    return glm::dmat4(up == Axis::Z ? glm::dmat3(1, 0, 0, 0, 0, -1, 0, 1, 0) : glm::dmat3(0, 1, 0, -1, 0, 0, 0, 0, 1));
}

} // namespace partscope
