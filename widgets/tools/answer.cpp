#include "widgets/tools/answer.h"

#include "widgets/state/comparer.h"

#include <QCoreApplication>

namespace partscope {
namespace {

struct Answers {
    Q_DECLARE_TR_FUNCTIONS(Answers)
};

Answer answerOnActual(const Dimension& dimension, const Session& session) {
    if (const auto& judged = session.comparer->judged()) {
        const auto check =
            std::ranges::find(judged->checks, dimension.id, [](const Check& each) { return each.dimension.id; });
        if (check != judged->checks.end()) {
            const QString text = check->actual ? session.format().figure({dimension.quantity, *check->actual})
                                               : nameOf(Verdict::NotMeasured);
            return {check->actual, text, check->problem, check->actual ? check->verdict : Verdict::NotMeasured, true};
        }
    }
    return {.text = "…", .problem = session.comparer->status(), .isOfActual = true};
}

} // namespace

Answer answerTo(const Dimension& dimension, const Session& session) {
    const Reading* reading = session.readings.of(dimension);
    if (!reading || session.workspace.scene()->hasPreview()) {
        return {.text = "…"};
    }
    const auto& comparison = session.workspace.document().comparison;
    if (comparison && isCheck(dimension, *comparison)) {
        return answerOnActual(dimension, session);
    }
    if (reading->problem.isEmpty() && dimension.quantity >= Quantity::Position &&
        dimension.quantity <= Quantity::Deviation) {
        return {{},
                nameOf(Verdict::NotMeasured),
                Answers::tr("This is read on a scan, and none is being compared."),
                Verdict::NotMeasured};
    }
    Answer answer{.problem = reading->problem};
    if (const Reading::Figure* figure = reading->find(dimension.quantity)) {
        answer.value = figure->value;
        answer.text = session.format().figure(*figure);
    } else if (!answer.problem.isEmpty() || dimension.quantity != Quantity::Note) {
        answer.text = Answers::tr("Lost");
        answer.problem =
            answer.problem.isEmpty() ? Answers::tr("Its features no longer have this figure.") : answer.problem;
    }
    answer.verdict = answer.problem.isEmpty() ? verdictOf(dimension, answer.value) : Verdict::NotMeasured;
    return answer;
}

bool isCutAway(std::span<const glm::dvec3> points, const Session& session) {
    const double slack = 1e-5 * session.workspace.scene()->bounds().diagonal();
    return std::ranges::any_of(session.workspace.document().sections, [&](const Plane& plane) {
        return std::ranges::all_of(points, [&](const glm::dvec3& point) { return plane.heightOf(point) > slack; });
    });
}

std::vector<glm::dvec3> shownEnds(const Reading& reading, const QList<PartAnchor>& anchors, const Session& session) {
    const auto isGone = [&](const Corners& piece) { return isCutAway(piece, session); };
    if (session.displayed.explosion() == 0 && std::ranges::any_of(reading.features, [&](const Feature& feature) {
            return !feature.pieces.empty() && std::ranges::all_of(feature.pieces, isGone);
        })) {
        return {};
    }
    std::vector<glm::dvec3> shifts;
    std::vector<glm::dvec3> ends = reading.ends;
    for (const PartAnchor& anchor : anchors) {
        const Instance* instance = instanceOf(*session.workspace.scene(), anchor);
        // A dimension of the nominal is also one of the actual that stands in for it.
        const auto& plan = session.workspace.document().comparison;
        if (!instance || !(instance->visible || (plan && anchor.model == plan->nominal &&
                                                 session.workspace.scene()->isShown({plan->actual, 0})))) {
            return {};
        }
        shifts.push_back(session.displayed.shiftOf(instance->part));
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

} // namespace partscope
