#pragma once

#include "metrology/check_result.h"
#include "report/rows/feature_rows.h"
#include "widgets/state/uses.h"

namespace partscope {

/// None until it has been worked out.
std::optional<CheckResult> answerTo(const Dimension& dimension, const Uses<Workspace, Readings>& uses);

/// A reading's ends, where their parts are shown. Empty if a part is hidden or a feature cut away.
std::vector<glm::dvec3> shownEnds(const Reading& reading, const std::vector<PartAnchor>& anchors,
                                  const Uses<Workspace, DisplayedScene>& uses);

/// Whether one section takes away all of the points. What lies in its plane stays.
bool isCutAway(std::span<const glm::dvec3> points, const Uses<Workspace>& uses);

/// Adds it as one undo step, shown and selected; on a plan's nominal, as a check. `pattern` is as for `withDimension`.
void addDimension(const Uses<Preferences, Workspace, Readings, PlanReadings>& uses, const QString& description,
                  const Dimension& dimension, const QString& pattern);

} // namespace partscope
