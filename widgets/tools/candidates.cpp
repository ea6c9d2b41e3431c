#include "widgets/tools/candidates.h"

#include "scene/dimension_text.h"

#include <QCoreApplication>

namespace partscope {
namespace {

struct Picker {
    Q_DECLARE_TR_FUNCTIONS(Picker)
};

/// Of a curved face, only the side towards the eye: the whole would tint all that it wraps around.
std::vector<Corners> facingPieces(const Feature& face, const Camera& camera) {
    std::vector<Corners> pieces = face.pieces;
    if (face.kind != FeatureKind::Plane && face.centre) {
        std::erase_if(pieces, [&](const Corners& corners) {
            const glm::dvec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
            const glm::dvec3 out = (corners[0] + corners[1] + corners[2]) / 3.0 - *face.centre;
            const bool isRound = face.kind == FeatureKind::Cylinder || face.kind == FeatureKind::Sphere;
            const bool reversed = isRound && (glm::dot(normal, out) < 0) != face.concave;
            return (glm::dot(normal, camera.isPerspective() ? corners[0] - camera.eye : camera.forward()) > 0) !=
                   reversed;
        });
    }
    return pieces;
}

} // namespace

PartAnchor spotOf(const Scene& scene, const SceneHit& hit) {
    return Measurer::spotAt(scene, {hit.instance, hit.element, hit.point, 0, hit.cut});
}

bool isFace(const Candidate& candidate) {
    return candidate.feature.kind >= FeatureKind::Plane;
}

bool areSame(const Candidate& a, const Candidate& b) {
    return a.part == b.part && a.feature.kind == b.feature.kind && a.anchor.anchor.takes == b.anchor.anchor.takes &&
           a.feature.centre == b.feature.centre && a.feature.area == b.feature.area &&
           a.feature.length == b.feature.length;
}

QString nameOf(const Candidate& candidate) {
    if (candidate.anchor.anchor.takes == Anchor::Takes::Middle) {
        return candidate.feature.kind == FeatureKind::Line ? Picker::tr("Midpoint") : Picker::tr("Centre");
    }
    return nameOf(candidate.feature.kind);
}

void drawCandidate(OverlayPainter& pad, const Candidate& candidate, const QColor& colour, std::span<const Plane> cuts) {
    constexpr std::size_t mostDrawn = 3000;
    const Feature& feature = candidate.feature;
    const std::span<const Corners> pieces = feature.pieces;
    const bool middle = candidate.anchor.anchor.takes == Anchor::Takes::Middle;
    if (!isFace(candidate)) {
        std::vector<glm::dvec3> ends;
        for (const Corners& piece : pieces) {
            ends.insert(ends.end(), {piece.front(), piece.back()});
        }
        pad.boldLines(ends, colour, middle ? 1 : 2.6, cuts);
        if (middle || feature.kind == FeatureKind::Point) {
            pad.dot(*feature.centre, colour, 5.5);
        } else if (feature.kind == FeatureKind::Line) {
            pad.dot(*feature.centre, colour, 3);
        }
        return;
    }
    QColor tint = colour;
    tint.setAlpha(84);
    if (!pieces.empty() && pieces.front().front() == pieces.front().back()) {
        QPolygonF sample;
        for (std::size_t i = 0; i < pieces.size(); i += pieces.size() / mostDrawn + 1) {
            sample.append(pad.at(pieces[i].front()).value_or(QPointF(-9, -9)));
        }
        pad.painter().setPen(QPen(colour, 2));
        pad.painter().drawPoints(sample);
    } else if (pieces.size() <= mostDrawn) {
        pad.fill(facingPieces(feature, pad.camera()), tint, cuts);
    }
    pad.lines(candidate.rim, QPen(colour.darker(112), 1.6), cuts);
}

} // namespace partscope
