#pragma once

#include "widgets/state/session.h"

namespace partscope {

/// What the window says of a dimension.
struct Answer {
    std::optional<double> value;
    /// The figure, or a word for why there is none; empty for a note.
    QString text;
    /// The reason in full.
    QString problem;
    Verdict verdict = Verdict::None;
    /// Whether it is read on the actual of a comparison rather than on its own parts.
    bool isOfActual = false;
};

Answer answerTo(const Dimension& dimension, const Session& session);

/// A reading's ends, where their parts are shown. Empty if a part is hidden or a feature cut away.
std::vector<glm::dvec3> shownEnds(const Reading& reading, const QList<PartAnchor>& anchors, const Session& session);

/// Whether one section takes away all of the points. What lies in its plane stays.
bool isCutAway(std::span<const glm::dvec3> points, const Session& session);

} // namespace partscope
