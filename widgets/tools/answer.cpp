#include "widgets/tools/answer.h"

#include <QCoreApplication>

namespace partscope {
namespace {

struct Answers {
    Q_DECLARE_TR_FUNCTIONS(Answers)
};

} // namespace

Answer answerTo(const Dimension& dimension, const Session& session) {
    const Reading* reading = session.readings.of(dimension);
    if (!reading || session.workspace.scene()->hasSketch()) {
        return {.text = "…"};
    }
    Answer answer{.problem = reading->problem};
    if (const Reading::Figure* figure = reading->find(dimension.quantity)) {
        answer.value = figure->value;
        answer.text = session.lettering().figure(*figure);
    } else if (!answer.problem.isEmpty() || dimension.quantity != Quantity::Note) {
        answer.text = Answers::tr("Lost");
        answer.problem =
            answer.problem.isEmpty() ? Answers::tr("Its features no longer have this figure.") : answer.problem;
    }
    answer.verdict = answer.problem.isEmpty() ? verdictOf(dimension, answer.value) : Verdict::NotMeasured;
    return answer;
}

std::vector<glm::dvec3> shownEnds(const Reading& reading, const QList<PartAnchor>& anchors, const Session& session) {
    std::vector<glm::dvec3> shifts;
    std::vector<glm::dvec3> ends = reading.ends;
    for (const PartAnchor& anchor : anchors) {
        const Instance* instance = instanceOf(*session.workspace.scene(), anchor);
        if (!instance || !instance->visible) {
            return {};
        }
        shifts.push_back(session.stage.shiftOf(instance->part));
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
