#pragma once

#include "scene/scene.h"

namespace partscope {

/// Begins the names of the features that are made anew from each revision.
inline constexpr std::string_view ofPmi = "pmi:";

/// Whether the model is loaded, and its annotations demand anything that could be checked.
bool hasRequirements(const Scene& scene, int model);

/// The check that an annotation is, without its feature.
Check checkOf(const Annotation& annotation);

/// Whether it comes from an annotation, and the user has changed what it demands.
bool isEdited(const Check& check);

/// The plan in line with its nominal as that is now, if it follows the PMI: each requirement has a check. A check that
/// was there before keeps its waiver and what the user has changed in it, unless the annotation now demands something
/// else.
Plan followingPmi(Plan plan, const Scene& scene);

/// Names the checks whose waiver or edit `followingPmi` has taken away.
Diagnostics lostInRevision(const Plan& before, const Plan& after);

/// A plan without an actual: that of the model's PMI, if it has any.
Plan newPlanFor(const Scene& scene, int model);

} // namespace partscope
