#include "widgets/tools/deviation_marks.h"

#include "report/pictures/legends.h"

namespace partscope {

DeviationMarks::DeviationMarks(const Needs& uses, QObject* parent)
    : QObject(parent), Tool(uses.tools, Layer::Underneath), uses_(uses), finding_(uses.tasks) {
    connect(&uses.comparer, &Comparer::changed, this, &DeviationMarks::findWhiskers);
    connect(&uses.comparer, &Comparer::changed, this, &DeviationMarks::showColours);
    connect(&uses.displayed, &DisplayedScene::changed, this, &DeviationMarks::findWhiskers);
    setInUse(true);
    underCursor_.setInUse(true);
    showColours();
    findWhiskers();
}

void DeviationMarks::showColours() {
    const std::optional<ColourMap>& colours = uses_.comparer.colours();
    uses_.displayed.showUnderneath(colours, colours ? std::optional(deviationLegendOf(colours->scale, uses_.format()))
                                                    : std::nullopt);
}

bool DeviationMarks::applies() const {
    return uses_.comparer.inspection() && uses_.displayed.showsUnderneath();
}

void DeviationMarks::findWhiskers() {
    const auto& inspection = uses_.comparer.inspection();
    const auto measured = inspection ? inspection->measurement : nullptr;
    const QList<Plane>& sections = uses_.displayed.scene()->document().sections;
    if (measured == measured_.lock() && sections == sections_) {
        return;
    }
    measured_ = measured;
    sections_ = sections;
    whiskers_.clear();
    underCursor_.clear();
    finding_.drop();
    if (measured && !sections.isEmpty()) {
        finding_.start([this, inspection, sections](const Progress& progress) {
            std::vector<std::vector<Whisker>> found;
            for (const Plane& plane : sections) {
                const double spacing = inspection->design->surface->bounds().diagonal() / 200;
                std::ranges::move(whiskersOf(*inspection->measurement->local, plane, spacing, progress),
                                  std::back_inserter(found));
            }
            return [this, found] {
                whiskers_ = found;
                redraw();
            };
        });
    }
}

QString DeviationMarks::textAt(const Pointer& pointer) const {
    const auto hit = applies() ? comparedHitAt(uses_, pointer) : std::nullopt;
    if (!hit) {
        return {};
    }
    const auto deviation =
        deviationAt(*uses_.comparer.inspection(), hit->instance->part.model, uses_.displayed.truePointOf(*hit));
    return deviation ? uses_.format().figure({Quantity::Deviation, *deviation}) : tr("Not measured");
}

void DeviationMarks::drawWhiskers(OverlayPainter& pad) const {
    const ColourScale& scale = uses_.displayed.colourMap()->scale;
    const double longest = uses_.comparer.inspection()->design->surface->bounds().diagonal() / 12;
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
    if (applies() && !whiskers_.empty() && uses_.displayed.explosion() == 0) {
        drawWhiskers(pad);
    }
}

} // namespace partscope
