#include "render/annotation/overlay_painter.h"
#include "report/exchange/lot.h"
#include "report/pictures/part_pictures.h"
#include "report/pictures/trend_plot.h"
#include "report/sheet/sheets.h"
#include "report/text/check_text.h"
#include "report/text/number_text.h"
#include "report/text/report_header.h"
#include "translations/diagnostic_text.h"

#include <QFileInfo>

namespace partscope {
namespace {

std::vector<Sheet::Picture> trendPicturesOf(const std::vector<Trend>& trends, const NumberFormat& format) {
    std::vector<Sheet::Picture> pictures;
    for (const Trend& trend : trends) {
        if (trend.mean) {
            pictures.push_back(
                {titleWithUnit(trend.check, format) +
                     (trend.check.modifier == Modifier::None ? QString() : ", " + Report::tr("less the bonus")),
                 {Sheet::width / 2 - 12, 170},
                 {},
                 [=](QPainter& painter, const QRectF& area) { drawTrend(painter, area, trend, format, ink::dark); }});
        }
    }
    return pictures;
}

/// A row for each check, and a column for each of a few parts.
Table valueTableOf(const Lot& lot, std::span<const PartResult> parts) {
    constexpr int percentEach = 11;
    Table table{
        {{"#", 5, true},
         {Report::tr("Requirement (%1)").arg(lot.format.symbol()), 95 - percentEach * static_cast<int>(parts.size())}}};
    for (const PartResult& part : parts) {
        table.columns.push_back({QString::fromStdString(part.serial), percentEach, true});
    }
    for (std::size_t row = 0; row < lot.checks().size(); ++row) {
        const Check& check = lot.checks()[row].check;
        Cell requirement = requirementCellOf(lot.checks()[row], lot.format);
        requirement.detail = QStringList{titleOf(check), requirement.detail, waiverText(check)}.join(' ').simplified();
        std::vector<Cell>& cells = table.rows.emplace_back(std::vector{Cell{QString::number(row + 1)}, requirement});
        for (const PartResult& part : parts) {
            const CheckResult result = part.error ? CheckResult() : part.findings.checks[row];
            cells.push_back(
                result.actual
                    ? Cell{(passes(result.verdict) ? QString() : markOf(result.verdict)) +
                               decidingText(result, lot.format),
                           result.bonus > 0
                               ? Report::tr("bonus %1").arg(valueText(check.quantity, result.bonus, lot.format))
                               : QString(),
                           passes(result.verdict) ? Verdict::None : result.verdict}
                    : Cell{"–", {}, Verdict::NotMeasured});
        }
    }
    return table;
}

std::vector<Sheet::Picture> faultPicturesOf(Studio& studio, const Batch& batch, const Lot& lot,
                                            const Progress& progress) {
    std::vector<Sheet::Picture> pictures;
    for (const PartResult& part : lot.parts) {
        if (part.worstPlace && worstFaultOf(part.findings)) {
            pictures.push_back(worstPlacePictureOf(studio, batch, part, lot.format, progress));
        }
    }
    return pictures;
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
                 {headerLabelOf("serial"), 13},
                 {Report::tr("File and SHA-256"), 32},
                 {Report::tr("Verdict"), 15},
                 {Report::tr("Findings"), 34}}};
    for (const PartResult& result : results) {
        const QString checksum = QString::fromStdString(result.checksum);
        table.rows.push_back(
            {{QString::number(table.rows.size() + 1)},
             {QString::fromStdString(result.serial)},
             {QFileInfo(QString::fromStdString(result.file)).fileName(),
              (checksum.left(32) + '\n' + checksum.mid(32)).trimmed()},
             result.error ? Cell{verdictText(result), {}, Verdict::NotMeasured} : cellOf(result.findings.verdict),
             findingsCellOf(result, format)});
    }
    return table;
}

} // namespace

Sheet seriesSheetOf(const Batch& batch, std::span<const PartResult> results, Unit unit, Diagnostics& warnings,
                    const Progress& progress) {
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
    Sheet sheet{
        Report::tr("Series report"),
        QFileInfo(scene.document().find(plan.nominal)->path).fileName(),
        originText(),
        cellOf(summary.verdict, summary.headline),
        {{{},
          {headerTableOf(scene, QString::fromStdString(results.front().serial +
                                                       (results.size() > 1 ? " … " + results.back().serial : ""))),
           counts}}},
        logoOf(plan)};
    for (const QString& warning : textsOf(batch.warnings)) {
        sheet.chapters.front().blocks.emplace_back(Sheet::Paragraph{warning, true});
    }
    const Lot lot{plan, {}, results, format};
    std::vector<CheckResult> worst(lot.checks().begin(), lot.checks().end());
    for (const PartResult& part : results) {
        for (std::size_t row = 0; row < part.findings.checks.size(); ++row) {
            const Verdict verdict = part.findings.checks[row].verdict;
            worst[row].verdict = worst[row].verdict == Verdict::Fail || passes(verdict) ? worst[row].verdict : verdict;
        }
    }
    Studio studio;
    addPictures(
        sheet, Report::tr("Balloons"), [&] { return balloonPicturesOf(studio, batch, worst, progress); }, warnings);
    addPictures(
        sheet, Report::tr("Datums"), [&] { return datumPicturesOf(studio, batch, progress); }, warnings);
    constexpr std::size_t partsAcross = 6;
    for (std::size_t first = 0; first < results.size() && !trends.empty(); first += partsAcross) {
        sheet.chapters.push_back(
            {first == 0 ? Report::tr("Values by serial number") : QString(),
             {valueTableOf(lot, results.subspan(first, std::min(partsAcross, results.size() - first)))}});
    }
    addPictures(
        sheet, Report::tr("Worst places"), [&] { return faultPicturesOf(studio, batch, lot, progress); }, warnings);
    if (!trends.empty()) {
        const Sheet::Paragraph note{Report::tr(
            "Cp and Cpk use the moving range between one part and the next; Pp and Ppk use the standard deviation of "
            "all. They assume a normal distribution, and with fewer than 30 parts are only a hint.")};
        sheet.chapters.push_back({Report::tr("Checks"), {summary.table, note}});
    }
    if (std::ranges::any_of(trends, [](const Trend& trend) { return trend.mean.has_value(); })) {
        addPictures(
            sheet, Report::tr("Trends"), [&] { return trendPicturesOf(trends, format); }, warnings);
        sheet.chapters.back().blocks.emplace_back(Sheet::Paragraph{Report::tr(
            "Parts are numbered as in the table. Dashed lines are limits, and the dotted line is the mean.")});
    }
    sheet.chapters.push_back({Report::tr("Parts"), {partTableOf(results, format)}});
    addNotes(sheet, scene.document());
    sheet.chapters.push_back(
        {Report::tr("Method"), {fileTableOf(scene, {{plan.nominal, batch.checksum}}), methodTableOf(plan, format)}});
    sheet.chapters.push_back(signingChapterOf(scene));
    return sheet;
}

} // namespace partscope
