#pragma once

#include "metrology/dimension.h"
#include "metrology/plan/plan.h"

namespace partscope {

/// Returns its name: that of an equal feature if there is one, and else `stem` with a number.
std::string addFeature(Plan& plan, const PlanFeature& feature, const std::string& stem);

/// Those of these that no check, datum or alignment needs.
void dropUnusedFeatures(Plan& plan, const std::vector<std::string>& names);

/// Returns its label: the one that the feature has, or else the first letter that is free.
std::string addDatum(Plan& plan, const std::string& feature);

/// Throws `Refusal` if a check or the alignment refers to it.
void removeDatum(Plan& plan, const std::string& label);

/// At the end, with an id of its own, which is returned.
int addCheck(Plan& plan, Check check);

/// With the features that nothing else needs.
void removeChecks(Plan& plan, const std::function<bool(const Check&)>& unwanted);

/// The id of the last check before this one that can be the upper segment of its composite frame, or zero.
int upperSegmentFor(const Check& check, const Plan& plan);

/// Throws `Refusal` if the check has a class that does not exist at its nominal, or else at the `drawn` size.
void requireKnownFit(const Check& check, std::optional<double> drawn);

/// Adds, changes or, with none, removes the whole-surface check.
void setSurfaceTolerance(Plan& plan, std::optional<double> tolerance);

/// The selected faces, or the datums in their order. Without any, the datums are the plan's first three.
void setAlignment(Plan& plan, Plan::Method method, std::span<const PartAnchor> references);

/// Adds the check that asks of the actual what the dimension asks of its own parts, in the frame of the plan's
/// alignment. Returns its id.
int addCheck(Plan& plan, const Dimension& dimension);

/// Whether the dimension is about the plan's part: on its nominal, or a deviation that is pinned to its actual.
bool canBeChecked(const Dimension& dimension, const Plan& plan);

/// Whether one of the check's features was picked on that model.
bool isPinnedTo(int model, const Check& check, const Plan& plan);

} // namespace partscope
