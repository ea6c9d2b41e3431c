#include "widgets/tools/deviation_marks.h"

#include "scene/figure_text.h"
#include "widgets/tools/compared_hit.h"

namespace partscope {

DeviationMarks::DeviationMarks(Session& session, QObject* parent)
    : QObject(parent), Tool(session.tools, Layer::Underneath), session_(session), finding_(session.tasks) {
    connect(session.comparer.get(), &Comparer::changed, this, &DeviationMarks::findWhiskers);
    connect(&session.displayed, &DisplayedScene::changed, this, &DeviationMarks::findWhiskers);
    setInUse(true);
    underCursor_.setInUse(true);
    findWhiskers();
}

bool DeviationMarks::applies() const {
    return session_.comparer->measured() && session_.displayed.showsUnderneath();
}

void DeviationMarks::findWhiskers() {
    const auto& measured = session_.comparer->measured();
    const QList<Plane>& sections = session_.displayed.scene()->document().sections;
    if (measured == measured_.lock() && sections == sections_) {
        return;
    }
    measured_ = measured;
    sections_ = sections;
    whiskers_.clear();
    underCursor_.clear();
    finding_.drop();
    if (measured && !sections.isEmpty()) {
        finding_.start([this, measured, sections](const Progress& progress) {
            std::vector<std::vector<Whisker>> found;
            for (const Plane& plane : sections) {
                const double spacing = measured->inspection.nominal->bounds().diagonal() / 200;
                std::ranges::move(whiskersOf(*measured->inspection.local, plane, spacing, progress),
                                  std::back_inserter(found));
            }
            return [this, found] {
                whiskers_ = found;
                redraw();
            };
        });
    }
}

std::optional<double> DeviationMarks::deviationAt(const SceneHit& hit) const {
    const Comparer::Measured& measured = *session_.comparer->measured();
    const Inspection& inspection = measured.inspection;
    const auto foot = inspection.nominal->closestTo(session_.displayed.truePointOf(hit));
    if (!foot) {
        return std::nullopt;
    }
    const bool onActual = hit.instance->part.model == inspection.scene->document().comparison->actual;
    return onActual ? foot->distance : inspection.local->at(foot->point, foot->normal);
}

QString DeviationMarks::textAt(const Pointer& pointer) const {
    const auto hit = applies() ? comparedHitAt(session_, pointer) : std::nullopt;
    if (!hit) {
        return {};
    }
    const auto deviation = deviationAt(*hit);
    return deviation ? session_.format().figure({Quantity::Deviation, *deviation}) : tr("Not measured");
}

void DeviationMarks::drawWhiskers(OverlayPainter& pad) const {
    const ColourScale& scale = session_.displayed.colourMap()->scale;
    const double longest = session_.comparer->measured()->inspection.nominal->bounds().diagonal() / 12;
    const double magnification = std::max(1.0, roundStep(1.5 * longest / scale.limits.back()));
    std::vector<std::vector<glm::dvec3>> byBand(scale.colours.size());
    std::vector<glm::dvec3> envelope;
    for (const std::vector<Whisker>& outline : whiskers_) {
        std::optional<glm::dvec3> last;
        for (const Whisker& whisker : outline) {
            const auto previous = std::exchange(last, std::nullopt);
            if (whisker.distance) {
                last = whisker.point +
                       std::clamp(magnification * *whisker.distance, -2 * longest, 2 * longest) * whisker.normal;
                auto& lines = byBand[std::ranges::upper_bound(scale.limits, *whisker.distance) - scale.limits.begin()];
                lines.insert(lines.end(), {whisker.point, *last});
                envelope.insert(envelope.end(), {previous.value_or(*last), *last});
            }
        }
    }
    for (std::size_t band = 0; band < byBand.size(); ++band) {
        pad.lines(byBand[band], QPen(toQColor(scale.colours[band]).darker(125), 1.6), sections_);
    }
    pad.lines(envelope, QPen(ink::dark, 1), sections_);
    pad.hint(tr("Whiskers are magnified %1 times").arg(magnification),
             QPointF(pad.size().width(), pad.size().height()));
}

void DeviationMarks::draw(OverlayPainter& pad) {
    if (applies() && !whiskers_.empty() && session_.displayed.explosion() == 0) {
        drawWhiskers(pad);
    }
}

} // namespace partscope
