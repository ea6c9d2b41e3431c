#include "widgets/tools/answer.h"

#include "metrology/plan/plan_edits.h"
#include "render/annotation/dimension_drawing.h"
#include "report/text/check_text.h"
#include "scene/edits.h"
#include "translations/diagnostic_text.h"

namespace partscope {

std::optional<CheckResult> answerTo(const Dimension& dimension, const Uses<Workspace, Readings>& uses) {
    const Reading* reading = uses.workspace.scene()->hasPreview() ? nullptr : uses.readings.of(dimension);
    return reading ? std::optional(resultOf(dimension, *reading)) : std::nullopt;
}

bool isCutAway(std::span<const glm::dvec3> points, const Uses<Workspace>& uses) {
    const double slack = 1e-5 * uses.workspace.scene()->bounds().diagonal();
    return std::ranges::any_of(uses.workspace.document().sections, [&](const Plane& plane) {
        return std::ranges::all_of(points, [&](const glm::dvec3& point) { return plane.heightOf(point) > slack; });
    });
}

std::vector<glm::dvec3> shownEnds(const Reading& reading, const std::vector<PartAnchor>& anchors,
                                  const Uses<Workspace, DisplayedScene>& uses) {
    const auto isGone = [&](const Corners& piece) { return isCutAway(piece, uses); };
    if (uses.displayed.explosion() == 0 && std::ranges::any_of(reading.features, [&](const Feature& feature) {
            return !feature.pieces.empty() && std::ranges::all_of(feature.pieces, isGone);
        })) {
        return {};
    }
    std::vector<glm::dvec3> shifts;
    std::vector<glm::dvec3> ends = reading.ends;
    for (const PartAnchor& anchor : anchors) {
        const Instance* instance = uses.workspace.scene()->instanceOf(anchor);
        // A dimension of the nominal is also one of the actual that stands in for it.
        const auto& plan = uses.workspace.document().plan;
        if (!instance || !(instance->visible || (plan && anchor.model == plan->nominal &&
                                                 uses.workspace.scene()->isShown({plan->actual, 0})))) {
            return {};
        }
        shifts.push_back(uses.displayed.shiftOf(instance->part));
        // What is lost is marked where it was.
        if (ends.empty()) {
            ends.emplace_back(instance->transform * glm::dvec4(anchor.anchor.point, 1));
        }
    }
    for (std::size_t i = 0; i < ends.size() && !shifts.empty(); ++i) {
        ends[i] += shifts[std::min(i, shifts.size() - 1)];
    }
    return ends;
}

void addDimension(const Uses<Preferences, Workspace, Readings, PlanReadings>& uses, const QString& description,
                  const Dimension& dimension, const QString& pattern) {
    Workspace& workspace = uses.workspace;
    uses.preferences.set(&Settings::dimensions, true);
    if (Document document = workspace.document(); document.plan && canBeChecked(dimension, *document.plan)) {
        Dimension named = dimension;
        named.name = freeCheckName(*document.plan, pattern);
        const int id = addCheck(*document.plan, named);
        workspace.edit(description, document);
        uses.checks.select({id});
        return;
    }
    workspace.edit(description, withDimension(workspace.document(), dimension, pattern));
    uses.readings.select(workspace.document().dimensions.back().id);
}

} // namespace partscope
