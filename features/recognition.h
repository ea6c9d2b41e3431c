#pragma once

#include "features/part_feature.h"

namespace partscope {

/// How far from the anchor's point its feature can have gone, on a part `extent` across.
double searchReachOf(const Anchor& anchor, double extent);

/// Where the anchor's point would be if its feature had become this one.
glm::dvec3 carriedPoint(const Anchor& anchor, const PartFeature& found);

/// Whether this is the anchor's feature, to within `tolerance` as it was.
bool isUnchanged(const Anchor& anchor, const PartFeature& found, double tolerance);

/// The one candidate that is the anchor's feature after an edit of the part. None if there is none, or more than one
/// could be. Each candidate's point is its nearest to `carriedPoint`. docs/figures.md has the rules.
std::optional<PickedFeature> recognised(const Anchor& anchor, std::span<const PickedFeature> candidates, double extent,
                                        double tolerance);

} // namespace partscope
