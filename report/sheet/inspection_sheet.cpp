#include "report/pictures/colour_maps.h"
#include "report/pictures/map_labels.h"
#include "report/pictures/part_pictures.h"
#include "report/sheet/sheets.h"
#include "report/text/names.h"
#include "report/text/report_header.h"
#include "translations/diagnostic_text.h"

#include <QFileInfo>

namespace partscope {
namespace {

Cell partVerdictOf(const Findings& findings) {
    const auto count = [&](Verdict each) { return QString::number(titlesOf(findings.checks, each).size()); };
    if (findings.verdict == Verdict::None) {
        return {Report::tr("No verdict"), Report::tr("No tolerance was given.")};
    }
    QString counts = Report::tr("Checks passed: %1. Failed: %2. Not measured: %3.")
                         .arg(count(Verdict::Pass), count(Verdict::Fail), count(Verdict::NotMeasured));
    if (const std::size_t waived = waivedCountOf(findings); waived > 0) {
        counts += ' ' + Report::tr("Waived: %1.").arg(waived);
    }
    if (findings.alignment && !findings.alignment->fits()) {
        counts += ' ' + Report::tr("The alignment is in doubt.");
    }
    return cellOf(findings.verdict, counts);
}

/// How far it is from the nominal, and the share of the tolerance that this takes.
QString actualDetailOf(const CheckResult& result, const NumberFormat& format) {
    const std::optional<double> difference =
        result.nominal == 0 ? std::nullopt : withDecidingValue(result).difference();
    return ((difference ? signedText(result.check.quantity, difference, format) : QString()) + '\n' +
            (result.used ? usedText(result) : QString()))
        .trimmed();
}

Table numberedChecksOf(std::span<const CheckResult> checks, const NumberFormat& format) {
    Table table{{{"#", 5, true},
                 {Report::tr("Check"), 27},
                 {Report::tr("Requirement (%1)").arg(format.symbol()), 28},
                 {Report::tr("Actual"), 10, true},
                 {Report::tr("Bonus"), 8, true},
                 {Report::tr("Seen"), 7, true},
                 {Report::tr("Verdict"), 15}}};
    for (const CheckResult& each : checks) {
        const Check& check = each.check;
        table.rows.push_back(
            {{QString::number(table.rows.size() + 1)},
             {titleOf(check), qualifiersOf(each, format).join(" · ")},
             requirementCellOf(each, format),
             {each.actual ? decidingText(each, format) : "–", actualDetailOf(each, format),
              each.verdict == Verdict::Fail ? Verdict::Fail : Verdict::None},
             {check.modifier != Modifier::None && each.actual ? valueText(check.quantity, each.bonus, format) : "–"},
             {each.coverage ? sampledPercentText(*each.coverage) : "–"},
             verdictCellOf(each)});
    }
    return table;
}

/// Each member of a pattern, and each feature that has an offset to correct.
Table memberTableOf(std::span<const CheckResult> checks, const NumberFormat& format) {
    Table table{{{"#", 7, true},
                 {Report::tr("True position"), 29},
                 {"ΔX", 10, true},
                 {"ΔY", 10, true},
                 {"ΔZ", 10, true},
                 {Report::tr("Actual"), 11, true},
                 {Report::tr("Bonus"), 9, true},
                 {Report::tr("Verdict"), 14}}};
    for (int number = 0; const CheckResult& each : checks) {
        ++number;
        const Quantity quantity = each.check.quantity;
        for (int place = 0; const Member& member : each.members) {
            const auto offset = [&](int axis) {
                return Cell{signedText(Quantity::X,
                                       member.offset ? std::optional((*member.offset)[axis]) : std::nullopt, format)};
            };
            if (!each.check.isOnAll() && (each.members.size() > 1 || member.offset)) {
                table.rows.push_back(
                    {{QString("%1.%2").arg(number).arg(++place)},
                     {member.centre ? withTrueMinus(format.point(*member.centre)) : "–"},
                     offset(0),
                     offset(1),
                     offset(2),
                     {valueText(quantity, decidingValueOf(member, each), format)},
                     {each.check.modifier == Modifier::None ? "–" : valueText(quantity, member.bonus, format)},
                     cellOf(member.verdict)});
            }
        }
    }
    return table;
}

Sheet::Tiles tilesOf(const std::vector<Row>& rows, const QStringList& keys) {
    Sheet::Tiles tiles;
    for (const QString& key : keys) {
        const Row& row = *std::ranges::find(rows, key, &Row::key);
        tiles.cells.push_back({row.isShown() ? withTrueMinus(row.value.text) : "–", row.label});
    }
    return tiles;
}

Sheet::Chapter deviationChapterOf(const Findings& findings, const std::vector<Row>& rows, const Histogram& histogram,
                                  const NumberFormat& format) {
    const auto draw = [=](QPainter& painter, const QRectF& area) {
        drawHistogram(painter, area, histogram, format, ink::dark);
    };
    Table places{{{Report::tr("Worst places"), 28},
                  {Report::tr("Deviation"), 18, true},
                  {"X", 18, true},
                  {"Y", 18, true},
                  {"Z", 18, true}}};
    for (const WorstPlace& place : placesWorthShowing(findings)) {
        const auto at = [&](int axis) { return Cell{valueText(Quantity::X, place.point[axis], format)}; };
        const Verdict verdict = std::abs(place.distance) > findings.tolerance ? Verdict::Fail : Verdict::None;
        places.rows.push_back({{'#' + QString::number(places.rows.size() + 1)},
                               {withTrueMinus(format.figure({Quantity::Deviation, place.distance})), {}, verdict},
                               at(0),
                               at(1),
                               at(2)});
    }
    Sheet::Chapter chapter{
        Report::tr("Deviation"),
        {tilesOf(rows, {"min", "max", "mean", "sd", "rms"}),
         Sheet::Pictures{{Report::tr("Points by deviation, on a logarithmic scale"), {Sheet::width, 210}, {}, draw}}}};
    if (!places.rows.empty()) {
        chapter.blocks.emplace_back(places);
    }
    return chapter;
}

Sheet::Chapter methodChapterOf(const Inspection& inspection, const NumberFormat& format) {
    const Plan& plan = inspection.plan();
    const Findings& findings = inspection.findings;
    Table table = methodTableOf(plan, format);
    if (plan.distanceLimit) {
        table.rows[2][1].detail = Report::tr("%1 points left out").arg(countText(findings.tooFar));
    }
    if (plan.crop) {
        table.rows[3][1].detail = Report::tr("%1 points left out").arg(countText(findings.cropped));
    }
    if (const ScanQuality& quality = findings.quality; quality.kind == ScanQuality::Kind::Dense) {
        table.rows[4][1].detail = Report::tr("%1 points dropped; the noise is %2")
                                      .arg(countText(quality.strays), format.length(quality.noise));
        table.rows[6][1].detail = format.length(quality.edgeStrip);
    } else {
        table.rows[5][1].detail = Report::tr("Not applied: sparse points and models are used as they are");
    }
    for (auto place = table.rows.begin(); const Row& row : alignmentRowsOf(findings.alignment, format)) {
        if (row.isShown()) {
            place = table.rows.insert(place + 1, {{row.label}, {row.value.text}});
        }
    }
    return {Report::tr("Method"),
            {table, Sheet::Paragraph{Report::tr(
                        "Deviations are positive where the actual has more material than the nominal. "
                        "Checks and worst places are of the cleaned scan; the statistics are of its own points.")}}};
}

} // namespace

Sheet inspectionSheetOf(const Inspection& inspection, Unit unit, Diagnostics& warnings, const Progress& progress) {
    const Document& document = inspection.scene->document();
    const Findings& findings = inspection.findings;
    const NumberFormat format = formatOf(inspection, unit);
    const Summary summary = summaryOf(findings, format);
    const Histogram histogram = histogramFor(inspection, unit);

    const Batch batch = batchOf(inspection.scene, inspection);
    const QString serial = serialOf(inspection.plan(), document.find(document.plan->actual)->path);
    Sheet::Chapter overview{{},
                            {headerTableOf(*inspection.scene, serial),
                             tilesOf(summary.rows, {"count", "within", "left_out", "not_measured"})}};
    for (const QString& warning : textsOf(summary.warnings)) {
        overview.blocks.emplace_back(Sheet::Paragraph{warning, true});
    }
    const auto fileName = [&](int id) { return QFileInfo(document.find(id)->path).fileName(); };
    Sheet sheet{Report::tr("Inspection report"),
                Report::tr("%1 against %2").arg(fileName(document.plan->actual), fileName(document.plan->nominal)),
                originText(),
                partVerdictOf(findings),
                {overview},
                logoOf(inspection.plan())};
    Studio studio;
    addPictures(
        sheet, Report::tr("Balloons"), [&] { return balloonPicturesOf(studio, batch, findings.checks, progress); },
        warnings);
    addPictures(
        sheet, Report::tr("Datums"), [&] { return datumPicturesOf(studio, batch, progress); }, warnings);
    sheet.chapters.push_back({Report::tr("Checks"), {numberedChecksOf(findings.checks, format)}});
    if (const Table members = memberTableOf(findings.checks, format); !members.rows.empty()) {
        sheet.chapters.push_back({Report::tr("Patterns and offsets"), {members}});
    }
    addPictures(
        sheet, Report::tr("Colour maps"),
        [&] { return colourMapsOf(studio, inspection, histogram.scale, format, progress); }, warnings);
    if (findings.statistics) {
        sheet.chapters.push_back(deviationChapterOf(findings, summary.rows, histogram, format));
    }
    addNotes(sheet, document);
    sheet.chapters.push_back({Report::tr("Files"), {fileTableOf(*inspection.scene, inspection.checksums)}});
    sheet.chapters.push_back(methodChapterOf(inspection, format));
    sheet.chapters.push_back(signingChapterOf(*inspection.scene));
    return sheet;
}

} // namespace partscope
