#pragma once

#include "geometry/diagnostic.h"
#include "metrology/pmi/pmi.h"

#include <array>

namespace partscope {

/// For projects and scripts, in the order of `Caveat`.
inline constexpr std::array caveatKeys{
    "",        "perUnit",     "tangentPlane",    "average", "greatestBonus", "partOfAFace",
    "noFaces", "unknownKind", "unknownModifier", "noDatum", "thread",        "unreadable"};

/// Whether a stricter requirement is judged in its place.
inline bool isJudgedMoreStrictly(Caveat caveat) {
    return caveat != Caveat::None && caveat < Caveat::NoFaces;
}

/// Why such a check is not measured.
Diagnostic reasonOf(Caveat caveat);

} // namespace partscope
