#include "report/inspection_sheet.h"

#include "render/annotation/overlay_painter.h"
#include "render/vulkan/gpu.h"
#include "report/check_text.h"
#include "report/colour_maps.h"
#include "report/histogram.h"
#include "report/map_labels.h"
#include "report/sheet_parts.h"
#include "scene/figure_text.h"
#include "scene/inspection_text.h"

#include <QFileInfo>

namespace partscope {
namespace {

Sheet::Cell verdictCellOf(std::span<const Check> checks, const std::optional<Alignment>& alignment) {
    const Verdict verdict = verdictOf(checks, alignment);
    const auto count = [&](Verdict each) { return QString::number(titlesOf(checks, each).size()); };
    if (verdict == Verdict::None) {
        return {Report::tr("No verdict"), Report::tr("No tolerance was given.")};
    }
    QString counts = Report::tr("Checks passed: %1. Failed: %2. Not measured: %3.")
                         .arg(count(Verdict::Pass), count(Verdict::Fail), count(Verdict::NotMeasured));
    if (verdict != Verdict::Pass && alignment && !alignment->isGood()) {
        counts += ' ' + Report::tr("The alignment is in doubt.");
    }
    return cellOf(verdict, counts);
}

Sheet::Table checkTableOf(std::span<const Check> checks, const NumberFormat& format) {
    Sheet::Table table{{{Report::tr("Check"), 29},
                        {Report::tr("Nominal"), 11, true},
                        {Report::tr("Tolerance"), 16, true},
                        {Report::tr("Actual"), 11, true},
                        {Report::tr("Deviation"), 11, true},
                        {Report::tr("Unit"), 6},
                        {Report::tr("Verdict"), 16}}};
    for (const Check& check : checks) {
        const Dimension& dimension = check.dimension;
        const Quantity quantity = dimension.quantity;
        const bool fromZero = (isZone(quantity) || quantity == Quantity::Deviation) && check.nominal == 0;
        const bool differs = check.actual && check.nominal && !fromZero;
        QString detail = quantityText(dimension);
        if (!check.problem.isEmpty()) {
            detail += " · " + check.problem;
        } else if (check.points > 1) {
            detail += " · " + Report::tr("%1 points").arg(countText(check.points));
        }
        table.rows.push_back(
            {{titleOf(dimension), detail},
             {valueText(quantity, fromZero ? std::nullopt : check.nominal, format)},
             {toleranceText(dimension, format)},
             {actualText(check, format), {}, check.verdict == Verdict::Fail ? Verdict::Fail : Verdict::None},
             {signedText(quantity, differs ? std::optional(*check.actual - *check.nominal) : std::nullopt, format)},
             {symbolOf(quantity, format.unit)},
             cellOf(check.verdict)});
    }
    return table;
}

Sheet::Tiles summaryOf(const Inspection& inspection, double tolerance) {
    const Deviation& deviation = inspection.deviation;
    const auto figures = statisticsOf(deviation, tolerance);
    const bool judged = figures && std::isfinite(tolerance) && objectionTo(inspection, tolerance).isEmpty();
    return {{{countText(figures ? figures->count : 0), Report::tr("Points compared")},
             {judged ? percentText(figures->within()) : "–", Report::tr("Points in tolerance")},
             {countText(deviation.cropped + deviation.tooFar), Report::tr("Points left out")},
             {percentText(inspection.coverage.notMeasured), Report::tr("Area not measured")}}};
}

Sheet::Chapter deviationChapterOf(const Inspection& inspection, const Histogram& histogram,
                                  const NumberFormat& format) {
    Sheet::Chapter chapter{Report::tr("Deviation")};
    const std::optional<DeviationStatistics>& figures = inspection.statistics;
    if (!figures || !objectionTo(inspection, histogram.tolerance).isEmpty()) {
        return chapter;
    }
    const auto withSign = [&](double value) {
        return signedText(Quantity::Deviation, value, format) + ' ' + symbol(format.unit);
    };
    chapter.blocks.emplace_back(Sheet::Tiles{{{withSign(figures->min), Report::tr("Minimum")},
                                              {withSign(figures->max), Report::tr("Maximum")},
                                              {withSign(figures->mean), Report::tr("Mean")},
                                              {format.length(figures->sd), Report::tr("Standard deviation")},
                                              {format.length(figures->rms), Report::tr("RMS distance")}}});
    const auto draw = [=](QPainter& painter, const QRectF& area) {
        drawHistogram(painter, area, histogram, format, ink::dark);
    };
    chapter.blocks.emplace_back(
        Sheet::Pictures{{Report::tr("Points by deviation, on a logarithmic scale"), {Sheet::width, 210}, {}, draw}});

    Sheet::Table places{{{Report::tr("Worst places"), 28},
                         {Report::tr("Deviation"), 18, true},
                         {"X", 18, true},
                         {"Y", 18, true},
                         {"Z", 18, true}}};
    for (const WorstPlace& place : placesWorthShowing(inspection, histogram.tolerance)) {
        const auto at = [&](int axis) { return Sheet::Cell{valueText(Quantity::X, place.point[axis], format)}; };
        const Verdict verdict = std::abs(place.distance) > histogram.tolerance ? Verdict::Fail : Verdict::None;
        places.rows.push_back({{'#' + QString::number(places.rows.size() + 1)},
                               {withSign(place.distance), {}, verdict},
                               at(0),
                               at(1),
                               at(2)});
    }
    chapter.blocks.emplace_back(std::move(places));
    return chapter;
}

Sheet::Chapter methodChapterOf(const Inspection& inspection, double tolerance, const NumberFormat& format) {
    Comparison comparison = *inspection.scene->document().comparison;
    comparison.tolerance = tolerance;
    comparison.method = inspection.alignment ? comparison.method : Comparison::Method::AsPlaced;
    Sheet::Table table = methodTableOf(comparison, format);
    if (const auto& alignment = inspection.alignment) {
        // Only point pairs give no overlap.
        table.rows[0][1] = alignment->overlap
                               ? Sheet::Cell{nameOf(comparison.method), Report::tr("Residual %1, overlap %2")
                                                                            .arg(format.length(alignment->residual),
                                                                                 percentText(*alignment->overlap))}
                               : Sheet::Cell{Report::tr("Point pairs"),
                                             Report::tr("Residual %1").arg(format.length(alignment->residual))};
    }
    if (comparison.distanceLimit) {
        table.rows[2][1].detail = Report::tr("%1 points left out").arg(countText(inspection.deviation.tooFar));
    }
    if (comparison.crop) {
        table.rows[3][1].detail = Report::tr("%1 points left out").arg(countText(inspection.deviation.cropped));
    }
    return {Report::tr("Method"),
            {table,
             Sheet::Paragraph{Report::tr("Deviations are positive where the actual has more material than the nominal. "
                                         "Sizes and places are from least-squares fits. Form is the minimum zone, and "
                                         "includes the scanner's noise.")}}};
}

} // namespace

Sheet inspectionSheetOf(const Inspection& inspection, const Document& document, std::span<const Check> checks,
                        Unit unit, QStringList& warnings, const Progress& progress) {
    const Scene& scene = *inspection.scene;
    const Comparison& comparison = *scene.document().comparison;
    const double tolerance = toleranceOf(inspection, document);
    const NumberFormat format = numberFormatFor(scene, unit);
    const Histogram histogram = histogramFor(inspection, tolerance, unit);
    const auto fileName = [&](int id) { return QFileInfo(scene.document().find(id)->path).fileName(); };

    Sheet::Chapter summary{{}, {summaryOf(inspection, tolerance)}};
    QStringList concerns = allWarningsOf(inspection);
    for (const int id : {comparison.nominal, comparison.actual}) {
        for (const QString& warning : scene.model(id)->file.warnings) {
            concerns.append(fileName(id) + ": " + warning);
        }
    }
    for (const QString& concern : concerns) {
        summary.blocks.emplace_back(Sheet::Paragraph{concern, true});
    }
    Sheet::Chapter maps{Report::tr("Colour maps")};
    try {
        for (Sheet::Picture& map :
             colourMapsOf(inspection, document, checks, histogram, format, progress.step(0, 0.9))) {
            maps.blocks.emplace_back(Sheet::Pictures{std::move(map)});
        }
    } catch (const GpuError& error) {
        warnings.append(Report::tr("The report has no colour maps, as they could not be drawn: %1")
                            .arg(QString::fromUtf8(error.what())));
        maps.blocks.emplace_back(Sheet::Paragraph{warnings.back(), true});
    }
    const Sheet::Table files = fileTableOf(
        scene, {{Report::tr("Nominal model"), comparison.nominal}, {Report::tr("Actual part"), comparison.actual}},
        progress);
    Sheet sheet{Report::tr("Inspection report"),
                Report::tr("%1 against %2").arg(fileName(comparison.actual), fileName(comparison.nominal)),
                originText(),
                verdictCellOf(checks, inspection.alignment),
                {summary,
                 {Report::tr("Files"), {files}},
                 {Report::tr("Checks"), {checkTableOf(checks, format)}},
                 maps,
                 deviationChapterOf(inspection, histogram, format)}};
    std::erase_if(sheet.chapters, [](const Sheet::Chapter& chapter) { return chapter.blocks.empty(); });
    addNotes(sheet, document);
    sheet.chapters.push_back(methodChapterOf(inspection, tolerance, format));
    return sheet;
}

} // namespace partscope
