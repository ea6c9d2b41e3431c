#include "report/series_sheet.h"

#include "render/annotation/overlay_painter.h"
#include "report/check_text.h"
#include "report/sheet_parts.h"
#include "report/trend_plot.h"
#include "scene/figure_text.h"

#include <QFileInfo>

namespace partscope {
namespace {

Sheet::Table capabilityTableOf(const std::vector<Trend>& trends, const NumberFormat& format) {
    Sheet::Table table{{{Report::tr("Check"), 26},
                        {Report::tr("Parts"), 8, true},
                        {Report::tr("Lower limit"), 12, true},
                        {Report::tr("Upper limit"), 12, true},
                        {Report::tr("Mean"), 12, true},
                        {Report::tr("Standard deviation"), 12, true},
                        {"Cp", 9, true},
                        {"Cpk", 9, true}}};
    for (const Trend& trend : trends) {
        const Quantity quantity = trend.dimension.quantity;
        const auto value = [&](const std::optional<double>& number) {
            return Sheet::Cell{valueText(quantity, number, format)};
        };
        table.rows.push_back(
            {{titleOf(trend.dimension), quantityText(trend.dimension) + " · " + symbolOf(quantity, format.unit)},
             {countText(trend.count())},
             value(trend.lowerLimit),
             value(trend.upperLimit),
             value(trend.mean),
             {spreadText(trend, format)},
             {indexText(trend.cp)},
             {indexText(trend.cpk)}});
    }
    return table;
}

Sheet::Chapter trendChapterOf(const std::vector<Trend>& trends, const NumberFormat& format) {
    Sheet::Chapter chapter{Report::tr("Trends")};
    for (bool beside = false; const Trend& trend : trends) {
        if (trend.mean) {
            if (!beside) {
                chapter.blocks.emplace_back(Sheet::Pictures());
            }
            beside = !beside;
            std::get<Sheet::Pictures>(chapter.blocks.back())
                .push_back({titleWithUnit(trend.dimension, format.unit),
                            {Sheet::width / 2 - 12, 170},
                            {},
                            [=](QPainter& painter, const QRectF& area) {
                                drawTrend(painter, area, trend, format, ink::dark);
                            }});
        }
    }
    chapter.blocks.emplace_back(Sheet::Paragraph{
        Report::tr("Parts are numbered as in the table. Dashed lines are limits, and the dotted line is the mean.")});
    return chapter;
}

Sheet::Cell findingsOf(const PartResult& result, const NumberFormat& format) {
    if (!result.error.isEmpty()) {
        return {{}, QString(result.error).remove(result.file + ": ")};
    }
    const QString gaps = Report::tr("%1 points left out; %2 of the area not measured")
                             .arg(countText(result.leftOut), percentText(result.notMeasured));
    return {faultsOf(result.checks, format).join('\n'), (result.warnings + QStringList{gaps}).join('\n')};
}

Sheet::Table partTableOf(std::span<const PartResult> results, const NumberFormat& format) {
    Sheet::Table table{{{"#", 6, true},
                        {Report::tr("File and SHA-256"), 34},
                        {Report::tr("Verdict"), 17},
                        {Report::tr("Findings"), 43}}};
    for (const PartResult& result : results) {
        table.rows.push_back(
            {{QString::number(table.rows.size() + 1)},
             {QFileInfo(result.file).fileName(), (result.checksum.left(32) + '\n' + result.checksum.mid(32)).trimmed()},
             result.error.isEmpty() ? cellOf(result.verdict) : Sheet::Cell{verdictText(result), {}, result.verdict},
             findingsOf(result, format)});
    }
    return table;
}

} // namespace

Sheet seriesSheetOf(const Scene& plan, std::span<const PartResult> results, Unit unit, const Progress& progress) {
    const Comparison& comparison = *plan.document().comparison;
    const NumberFormat format = numberFormatFor(plan, unit);
    const std::vector<Trend> trends = trendsOf(results);
    const auto tile = [&](Verdict verdict, const QString& name, bool withError = false) {
        const auto count = std::ranges::count_if(results, [&](const PartResult& result) {
            return result.verdict == verdict && result.error.isEmpty() != withError;
        });
        return Sheet::Cell{countText(count), name, count > 0 ? verdict : Verdict::None};
    };
    const Sheet::Tiles counts{{{countText(results.size()), Report::tr("Parts")},
                               tile(Verdict::Pass, Report::tr("Passed")),
                               tile(Verdict::Fail, Report::tr("Failed")),
                               tile(Verdict::NotMeasured, nameOf(Verdict::NotMeasured)),
                               tile(Verdict::NotMeasured, Report::tr("Error"), true)}};
    Sheet sheet{
        Report::tr("Series report"),
        QFileInfo(plan.document().find(comparison.nominal)->path).fileName(),
        originText(),
        cellOf(verdictOf(results),
               Report::tr("Parts that pass every check: %1 of %2.").arg(counts.cells[1].text, counts.cells[0].text)),
        {{{}, {counts}}}};
    if (!trends.empty()) {
        const Sheet::Paragraph note{
            Report::tr("Cp and Cpk use the sample standard deviation of all the parts, and assume a normal "
                       "distribution. With fewer than 30 parts they are only a hint.")};
        sheet.chapters.push_back({Report::tr("Checks"), {capabilityTableOf(trends, format), note}});
    }
    if (std::ranges::any_of(trends, [](const Trend& trend) { return trend.mean.has_value(); })) {
        sheet.chapters.push_back(trendChapterOf(trends, format));
    }
    sheet.chapters.push_back({Report::tr("Parts"), {partTableOf(results, format)}});
    addNotes(sheet, plan.document());
    sheet.chapters.push_back({Report::tr("Method"),
                              {fileTableOf(plan, {{Report::tr("Nominal model"), comparison.nominal}}, progress),
                               methodTableOf(comparison, format)}});
    return sheet;
}

} // namespace partscope
