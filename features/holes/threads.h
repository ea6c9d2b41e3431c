#pragma once

#include "features/holes/holes.h"

namespace partscope {

struct Thread {
    enum class Source { Annotation, Helix, TapDrill };

    /// Empty for a helix that is of no standard that we know.
    std::string name;
    Source source = Source::TapDrill;

    bool operator==(const Thread&) const = default;
};

/// By its annotation, its modelled helix, or else, as a guess, by having the size of a tap drill.
std::optional<Thread> threadOf(const Hole& hole);

} // namespace partscope
