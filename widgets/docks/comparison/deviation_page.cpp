#include "widgets/docks/comparison/deviation_page.h"

#include "report/rows/inspection_rows.h"
#include "widgets/docks/panel_parts.h"

namespace partscope {

DeviationPage::DeviationPage(const Needs& uses)
    : uses_(uses), histogram_(new Chart(tr("Histogram of the deviation"), 96)) {
    steps_ = {localAction(this, "previousWorst", tr("Previous"), "up", [this] { step(-1); }),
              localAction(this, "nextWorst", tr("Next Worst Place"), "down", [this] { step(1); })};
    layOutColumn(this, {{histogram_, 1}, figures_, buttonRow(steps_), spring}, 6);
}

void DeviationPage::display() {
    const auto& inspection = uses_.comparer.inspection();
    const auto measured = inspection ? inspection->measurement : nullptr;
    if (std::exchange(stepped_, measured).lock() != measured || !measured) {
        visited_ = -1;
    }
    enableAll(steps_, inspection && !inspection->findings.worst.empty());
    figures_->setRows({});
    histogram_->setDrawing({});
    histogram_->setVisible(!inspection || inspection->findings.statistics);
    if (!inspection) {
        return;
    }
    const NumberFormat format = formatOf(*inspection, uses_.preferences->displayUnit);
    figures_->setRows(statisticsRowsOf(inspection->findings, format));
    if (inspection->findings.statistics) {
        histogram_->setDrawing([histogram = uses_.comparer.histogram(), format](QPainter& painter, const QRectF& area,
                                                                                const QColor& text) {
            drawHistogram(painter, area, histogram, format, text);
        });
    }
}

void DeviationPage::step(int by) {
    const Measurement& measured = *uses_.comparer.inspection()->measurement;
    visited_ = steppedRound(visited_, by, measured.worst.size());
    const glm::dvec3 point = measured.worst[visited_].point;
    const double reach = measured.nominal->bounds().diagonal() / 20;
    const auto foot = measured.nominal->closestTo(point);
    uses_.displayed.explode(0);
    // A pit is looked for on the nominal, which would hide it.
    uses_.rig.visitSpot(foot && foot->distance < 0 ? foot->point : point, reach,
                        foot ? std::optional(-foot->normal) : std::nullopt);
}

void DeviationPage::drawVisited(OverlayPainter& pad) const {
    const auto measured = stepped_.lock();
    if (visited_ < 0 || !measured) {
        return;
    }
    const std::vector<WorstPlace>& places = measured->worst;
    if (const auto at = pad.at(places[visited_].point)) {
        pad.label(tr("Worst place %1 of %2").arg(visited_ + 1).arg(places.size()) + '\n' +
                      uses_.format().figure({Quantity::Deviation, places[visited_].distance}),
                  *at, {120, -80}, ink::dark);
        pad.dot(places[visited_].point, ink::dark);
    }
}

} // namespace partscope
