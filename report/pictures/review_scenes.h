#pragma once

#include "engine/review.h"
#include "scene/scene.h"

namespace partscope {

// Scenes that are only for looking at.

inline constexpr Colour addedColour{30, 170, 90};
inline constexpr Colour removedColour{225, 55, 40};

/// A model of one colour, without edges. Null if there are no triangles.
std::shared_ptr<const LoadedModel> skinModelOf(std::span<const Corners> triangles, const Colour& colour,
                                               const Progress& progress = {});

/// Two revisions, and the skins of what was added and removed.
struct ShownRevisions : RevisionPair {
    std::optional<glm::dmat4> motion;
    std::array<std::shared_ptr<const LoadedModel>, 2> skins;
};

ShownRevisions shownRevisionsOf(const RevisionPair& pair, const Changes& changes, const Progress& progress = {});

/// At 0 the earlier and at 1 the later; half way, one ghost with the changes in colour.
Scene blendOf(const Scene& scene, const ShownRevisions& revisions, double share);

/// The two parts see-through among ghosts, around their overlap. That may be null.
Scene clashSceneOf(const Scene& scene, const Selection& pair, const std::shared_ptr<const LoadedModel>& overlap);

} // namespace partscope
