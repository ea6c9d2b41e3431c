#pragma once

#include "compare/nominal.h"

namespace partscope {

/// Of the nominal's size: a wall up to this thick is sheet, whose two skins a scan's points can be mixed up between.
inline constexpr double thickestSheet = 1.0 / 25;

/// Straight behind a place on the nominal, if that is on sheet. Its `distance` is the wall's thickness.
std::optional<NominalPoint> otherSkinOf(const Nominal& nominal, const glm::dvec3& place, const glm::dvec3& normal);

/// A point's foot, moved to the other skin. None unless it is on sheet.
std::optional<NominalPoint> acrossTheWall(const Nominal& nominal, const NominalPoint& foot);

/// Whether the feet of an even sample of a scan are mostly on sheet, and there on only one of its skins at a time.
bool seesOneSkin(const Nominal& nominal, std::span<const NominalPoint> feet);

} // namespace partscope
