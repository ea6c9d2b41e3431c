#include "widgets/docks/comparison/deviation_page.h"

#include "report/check_text.h"
#include "scene/figure_text.h"
#include "widgets/docks/panel_parts.h"

namespace partscope {

DeviationPage::DeviationPage(Session& session)
    : session_(session), histogram_(new Chart(tr("Histogram of the deviation"), 96)) {
    steps_ = {localAction(this, "previousWorst", tr("Previous"), "up", [this] { step(-1); }),
              localAction(this, "nextWorst", tr("Next Worst Place"), "down", [this] { step(1); })};
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(histogram_, 1);
    column->addWidget(figures_);
    column->addLayout(buttonRow(steps_));
}

std::vector<FigureRow> DeviationPage::rows() const {
    const Inspection& inspection = session_.comparer->measured()->inspection;
    const NumberFormat format = session_.format();
    const auto& statistics = session_.comparer->judged()->statistics;
    std::vector<FigureRow> all;
    if (statistics) {
        all.push_back({tr("Points"), countText(statistics->count)});
        all.push_back({tr("In tolerance"), percentText(statistics->within())});
        all.push_back({tr("Lowest"), format.figure({Quantity::Deviation, statistics->min})});
        all.push_back({tr("Highest"), format.figure({Quantity::Deviation, statistics->max})});
        all.push_back({tr("Mean, SD"), format.number(statistics->mean) + ", " + format.length(statistics->sd)});
        all.push_back({tr("Not measured"), tr("%1 of the area").arg(percentText(inspection.coverage.notMeasured))});
    }
    for (const auto& [label, count] : {std::pair(tr("Cropped"), inspection.deviation.cropped),
                                       std::pair(tr("Too far"), inspection.deviation.tooFar)}) {
        if (count > 0) {
            all.push_back({label, tr("%1 points left out").arg(countText(count))});
        }
    }
    return all;
}

void DeviationPage::display() {
    const auto& measured = session_.comparer->measured();
    const auto& judged = session_.comparer->judged();
    if (std::exchange(stepped_, measured).lock() != measured || !measured) {
        visited_ = -1;
    }
    figures_->setRows(measured && judged ? rows() : std::vector<FigureRow>());
    histogram_->setDrawing(
        [judged, format = session_.format()](QPainter& painter, const QRectF& area, const QColor& text) {
            if (judged && judged->statistics) {
                drawHistogram(painter, area, judged->histogram, format, text);
            }
        });
    enableAll(steps_, measured && !measured->inspection.worst.empty());
}

void DeviationPage::step(int by) {
    const Inspection& inspection = session_.comparer->measured()->inspection;
    visited_ = steppedRound(visited_, by, inspection.worst.size());
    const glm::dvec3 point = inspection.worst[visited_].point;
    const double reach = inspection.nominal->bounds().diagonal() / 20;
    const auto foot = inspection.nominal->closestTo(point);
    session_.displayed.explode(0);
    // A pit is looked for on the nominal, which would hide it.
    session_.rig.visitSpot(foot && foot->distance < 0 ? foot->point : point, reach,
                           foot ? std::optional(-foot->normal) : std::nullopt);
}

void DeviationPage::drawVisited(OverlayPainter& pad) const {
    const auto& measured = session_.comparer->measured();
    if (visited_ < 0 || !measured || measured != stepped_.lock()) {
        return;
    }
    const std::vector<WorstPlace>& places = measured->inspection.worst;
    if (const auto at = pad.at(places[visited_].point)) {
        pad.label(tr("Worst place %1 of %2").arg(visited_ + 1).arg(places.size()) + '\n' +
                      session_.format().figure({Quantity::Deviation, places[visited_].distance}),
                  *at, {120, -80}, ink::dark);
        pad.dot(places[visited_].point, ink::dark);
    }
}

} // namespace partscope
