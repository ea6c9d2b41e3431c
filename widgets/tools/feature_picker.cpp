#include "widgets/tools/feature_picker.h"

#include "camera/handle_drag.h"

#include <QCoreApplication>

namespace partscope {
namespace {

struct Picker {
    Q_DECLARE_TR_FUNCTIONS(Picker)
};

using Picked = FeaturePicker::Picked;

// In pixels.
constexpr double edgeReach = 5;
constexpr double pointReach = 8;

bool isFace(const Candidate& candidate) {
    return candidate.feature.kind >= FeatureKind::Plane;
}

/// All that a search needs, so that it can run while the window goes on.
struct Search {
    std::shared_ptr<const Scene> scene;
    std::shared_ptr<const std::vector<PartCap>> caps;
    Camera camera;
    ViewSize size;
    Pixel cursor;
    Beam beam;

    [[nodiscard]] double pixelsTo(const glm::dvec3& point) const {
        const Pixel at = project(camera, size, point);
        return std::hypot(at.x - cursor.x, at.y - cursor.y);
    }

    [[nodiscard]] std::optional<SceneHit> hitAt(double right, double down) const {
        Beam beside = beam;
        const Ray ray = rayThrough(camera, size, {cursor.x + right, cursor.y + down});
        beside.ray.origin = ray.origin;
        beside.ray.direction = ray.direction;
        return firstHit(*scene, beside, *caps);
    }

    [[nodiscard]] Picked candidateAt(Measurer& measurer, const SceneHit& hit, double pixels,
                                     const Progress& progress) const {
        const double reach = pixels * pixelLengthAt(camera, size, hit.point);
        Aim aim{hit.instance, hit.element, hit.point, reach, hit.cut};
        auto found = measurer.candidateAt(*scene, aim, progress);
        // A section's outline is taken from the surface beside it as well as from its cap.
        for (const Plane& plane : scene->document().sections) {
            const double height = plane.heightOf(hit.point);
            if (found && isFace(*found) && hit.cut != plane && std::abs(height) < reach &&
                !hit.instance->body->mesh.isCloud()) {
                const Aim onCut{hit.instance, 0, hit.point - height * plane.normal, reach, plane};
                if (auto outline = measurer.candidateAt(*scene, onCut, progress); outline && !isFace(*outline)) {
                    found = std::move(outline);
                    aim = onCut;
                }
            }
        }
        // Along an edge that points away from the eye, its corner is further off than it looks.
        if (found && !isFace(*found) && !found->feature.pieces.empty() && found->feature.sweep.value_or(0) < 359) {
            const std::array ends{found->feature.pieces.front().front(), found->feature.pieces.back().back()};
            const glm::dvec3 end = std::ranges::min(ends, {}, [&](const glm::dvec3& each) { return pixelsTo(each); });
            if (pixelsTo(end) < std::min(pointReach, std::max(pixelsTo(ends[0]), pixelsTo(ends[1])) / 3)) {
                aim.reach = std::max(reach, 1.01 * glm::distance(end, hit.point));
                const auto corner = measurer.candidateAt(*scene, aim, progress);
                found = corner && corner->feature.kind == FeatureKind::Point ? corner : found;
            }
        }
        return found ? std::make_shared<Candidate>(std::move(*found)) : nullptr;
    }

    /// An edge on the part's outline is taken from outside it too, where the cursor's own ray passes by.
    [[nodiscard]] Picked anything(Measurer& measurer, const Progress& progress) const {
        const auto under = hitAt(0, 0);
        Picked found = under ? candidateAt(measurer, *under, edgeReach, progress) : nullptr;
        const double behind =
            under ? under->t - 6 * edgeReach * pixelLengthAt(camera, size, under->point) : beam.ray.to;
        for (int step = 0; step < 8 && (!found || isFace(*found)); ++step) {
            const double angle = glm::radians(45.0 * step);
            const auto beside = hitAt(edgeReach * std::cos(angle), edgeReach * std::sin(angle));
            if (beside && beside->t < behind && !beside->instance->body->mesh.isCloud()) {
                const Picked edge = candidateAt(measurer, *beside, 1.4 * edgeReach, progress);
                found = edge && !isFace(*edge) ? edge : found;
            }
        }
        return found;
    }

    [[nodiscard]] Picked spot() const {
        const auto hit = hitAt(0, 0);
        if (!hit) {
            return nullptr;
        }
        const PartAnchor anchor = Measurer::spotAt(*scene, {hit->instance, hit->element, hit->point, 0, hit->cut});
        return std::make_shared<Candidate>(Candidate{hit->instance->part, anchor, pointFeature(hit->point)});
    }

    /// Its midpoint or centre, if the cursor is there and that cannot mean the whole of it.
    [[nodiscard]] Picked middleOf(const Picked& whole) const {
        if (!whole || (whole->feature.kind != FeatureKind::Line && whole->feature.kind != FeatureKind::Circle)) {
            return nullptr;
        }
        const Feature& feature = whole->feature;

        const double across = feature.diameter.value_or(feature.length.value_or(0) / 2);
        if (pixelsTo(*feature.centre) > pointReach ||
            across < 3 * pointReach * pixelLengthAt(camera, size, *feature.centre)) {
            return nullptr;
        }
        auto middle = std::make_shared<Candidate>(*whole);
        middle->anchor.anchor.takes = Anchor::Takes::Middle;
        return middle;
    }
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

void drawCross(Sketchpad& pad, const glm::dvec3& point, const QColor& colour) {
    if (const auto at = pad.at(point)) {
        for (const QPen& pen : {QPen(Qt::white, 3.2), QPen(colour, 1.4)}) {
            pad.painter().setPen(pen);
            pad.painter().drawLines(
                QList<QLineF>{{*at - QPointF(5, 0), *at + QPointF(5, 0)}, {*at - QPointF(0, 5), *at + QPointF(0, 5)}});
        }
    }
}

} // namespace

FeaturePicker::FeaturePicker(Session& session, Wanted wanted, std::function<void()> changed)
    : session_(session), wanted_(wanted), changed_(std::move(changed)), hovering_(session.tasks),
      picking_(session.tasks) {}

std::function<Picked(const Progress&)> FeaturePicker::searchAt(const Pointer& pointer) const {
    const Navigator& navigator = session_.rig.navigator();
    const Search search{
        session_.stage.scene(), session_.stage.caps(),
        navigator.camera(),     navigator.size,
        pointer.pixel(),        pickBeam(navigator.camera(), navigator.size, pointer.pixel(), navigator.surroundings)};
    return [search, anywhere = pointer.modifiers.testFlag(Qt::ShiftModifier), wanted = wanted_, circle = lastCircle_,
            shared = session_.readings.measurer()](const Progress& progress) {
        return shared->use(progress, [&](Measurer& measurer) -> Picked {
            if (search.scene->hasSketch()) {
                return nullptr;
            }
            if (wanted == Wanted::Faces) {
                const auto hit = search.hitAt(0, 0);
                const Picked face = hit ? search.candidateAt(measurer, *hit, 0, progress) : nullptr;
                return face && isFace(*face) ? face : nullptr;
            }
            if (anywhere) {
                return search.spot();
            }
            if (Picked centre = search.middleOf(circle)) {
                return centre;
            }
            const Picked found = search.anything(measurer, progress);
            // On a scanned or sculpted shape, the face would be all of it.
            if (found && found->feature.kind == FeatureKind::Surface &&
                !search.scene->instancesOf({found->part}).front()->body->mesh.cad) {
                return search.spot();
            }
            const Picked middle = search.middleOf(found);
            return middle ? middle : found;
        });
    };
}

void FeaturePicker::hover(const std::optional<Pointer>& pointer) {
    if (!pointer) {
        hovering_.drop();
        if (std::exchange(hovered_, nullptr)) {
            changed_();
        }
        return;
    }
    hovering_.follow([this, search = searchAt(*pointer)](const Progress& progress) {
        return [this, found = search(progress)] {
            if (found && found->feature.kind == FeatureKind::Circle) {
                lastCircle_ = found;
            }
            if (std::exchange(hovered_, found) || found) {
                changed_();
            }
        };
    });
}

void FeaturePicker::pick(const Pointer& pointer, const std::function<void(const Picked&)>& then) {
    clicks_.append({searchAt(pointer), then});
    if (!picking_.isBusy()) {
        answerNextClick();
    }
}

void FeaturePicker::answerNextClick() {
    if (clicks_.isEmpty()) {
        return;
    }
    const auto work = [this, click = clicks_.takeFirst()](const Progress& progress) {
        return [this, then = click.second, found = click.first(progress)] {
            then(found);
            answerNextClick();
        };
    };
    picking_.start(work, Picker::tr("Finding the feature"), [this](const QString&) { clicks_.clear(); });
}

void FeaturePicker::reset() {
    clicks_.clear();
    picking_.drop();
    lastCircle_.reset();
    hover(std::nullopt);
}

void FeaturePicker::draw(Sketchpad& pad) const {
    if (hovered_) {
        drawCandidate(pad, *hovered_, ink::hovered, session_.workspace.document().sections);
    }
    if (lastCircle_ && hovered_ && hovered_->anchor.anchor.takes == Anchor::Takes::Whole) {
        drawCross(pad, *lastCircle_->feature.centre, ink::hovered);
    }
}

void drawCandidate(Sketchpad& pad, const Candidate& candidate, const QColor& colour, std::span<const Plane> cuts) {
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

} // namespace partscope
