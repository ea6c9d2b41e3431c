#include "render/annotation/overlay_painter.h"
#include "report/pictures/trend_plot.h"
#include "report/sheet/sheets.h"
#include "report/text/check_text.h"
#include "report/text/number_text.h"
#include "translations/diagnostic_text.h"

#include <QFileInfo>

namespace partscope {
namespace {

Sheet::Chapter trendChapterOf(const std::vector<Trend>& trends, const NumberFormat& format) {
    Sheet::Chapter chapter{Report::tr("Trends")};
    for (bool beside = false; const Trend& trend : trends) {
        if (trend.mean) {
            if (!beside) {
                chapter.blocks.emplace_back(Sheet::Pictures());
            }
            beside = !beside;
            std::get<Sheet::Pictures>(chapter.blocks.back())
                .push_back({titleWithUnit(trend.check, format),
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

Cell findingsCellOf(const PartResult& result, const NumberFormat& format) {
    if (result.error) {
        return {{}, textOf(result.error->about({}))};
    }
    QStringList remarks = remarksOf(result);
    for (const Row& row : statisticsRowsOf(result.findings, format)) {
        if (row.isShown() && (row.key == "left_out" || row.key == "not_measured")) {
            remarks.append(Report::tr("%1: %2").arg(row.label, row.value.text));
        }
    }
    return {faultsOf(result.findings.checks, format).join('\n'), remarks.join('\n')};
}

Table partTableOf(std::span<const PartResult> results, const NumberFormat& format) {
    Table table{{{"#", 6, true},
                 {Report::tr("File and SHA-256"), 34},
                 {Report::tr("Verdict"), 17},
                 {Report::tr("Findings"), 43}}};
    for (const PartResult& result : results) {
        const QString checksum = QString::fromStdString(result.checksum);
        table.rows.push_back(
            {{QString::number(table.rows.size() + 1)},
             {QFileInfo(QString::fromStdString(result.file)).fileName(),
              (checksum.left(32) + '\n' + checksum.mid(32)).trimmed()},
             result.error ? Cell{verdictText(result), {}, Verdict::NotMeasured} : cellOf(result.findings.verdict),
             findingsCellOf(result, format)});
    }
    return table;
}

} // namespace

Sheet seriesSheetOf(const Batch& batch, std::span<const PartResult> results, Unit unit) {
    const Scene& scene = *batch.plan;
    const Plan& plan = *scene.document().plan;
    const NumberFormat format = formatFor(batch.design->surface->bounds(), unit);
    const Summary summary = summaryOf(results, format);
    const std::vector<Trend> trends = trendsOf(results);
    const auto tile = [&](Verdict verdict, const QString& name, bool withError = false) {
        const auto count = std::ranges::count_if(results, [&](const PartResult& result) {
            return result.findings.verdict == verdict && result.error.has_value() == withError;
        });
        return Cell{countText(count), name, count > 0 ? verdict : Verdict::None};
    };
    const Sheet::Tiles counts{{{countText(results.size()), Report::tr("Parts")},
                               tile(Verdict::Pass, Report::tr("Passed")),
                               tile(Verdict::Fail, Report::tr("Failed")),
                               tile(Verdict::NotMeasured, nameOf(Verdict::NotMeasured)),
                               tile(Verdict::NotMeasured, Report::tr("Error"), true)}};
    Sheet sheet{Report::tr("Series report"),
                QFileInfo(scene.document().find(plan.nominal)->path).fileName(),
                originText(),
                cellOf(summary.verdict, summary.headline),
                {{{}, {counts}}}};
    if (!trends.empty()) {
        const Sheet::Paragraph note{Report::tr(
            "Cp and Cpk use the moving range between one part and the next; Pp and Ppk use the standard deviation of "
            "all. They assume a normal distribution, and with fewer than 30 parts are only a hint.")};
        sheet.chapters.push_back({Report::tr("Checks"), {summary.table, note}});
    }
    if (std::ranges::any_of(trends, [](const Trend& trend) { return trend.mean.has_value(); })) {
        sheet.chapters.push_back(trendChapterOf(trends, format));
    }
    sheet.chapters.push_back({Report::tr("Parts"), {partTableOf(results, format)}});
    addNotes(sheet, scene.document());
    sheet.chapters.push_back(
        {Report::tr("Method"), {fileTableOf(scene, {{plan.nominal, batch.checksum}}), methodTableOf(plan, format)}});
    return sheet;
}

} // namespace partscope
