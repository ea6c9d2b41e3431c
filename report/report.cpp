#include "report/report.h"

#include "io/file_error.h"
#include "io/output_file.h"
#include "report/distance_ply.h"
#include "report/exchange/lot.h"
#include "report/pictures/histogram.h"
#include "report/rows/check_table.h"
#include "report/rows/csv.h"
#include "report/rows/inspection_rows.h"
#include "report/sheet/sheets.h"
#include "report/text/report_header.h"

#include <QFileInfo>

namespace partscope {
namespace {

void writeSheet(const Sheet& sheet, ReportForm form, const QString& path, const Progress& progress) {
    const QByteArray content = form == ReportForm::Html ? htmlOf(sheet) : pdfOf(sheet);
    progress.report(1);
    replaceFile(path, content);
}

void writeLot(const Batch& batch, std::span<const PartResult> results, Unit unit, const QString& path) {
    const ReportForm form = reportFormOf(path);
    const Lot lot{*batch.plan->document().plan, headerOf(*batch.plan), results,
                  formatFor(batch.design->surface->bounds(), unit)};
    replaceFile(path, form == ReportForm::Xlsx ? namingFile(path, [&] { return as9102Of(lot); })
                                               : (form == ReportForm::Qif ? qifOf : dfqOf)(lot));
}

} // namespace

ReportForm reportFormOf(const QString& path, bool series) {
    const QString extension = QFileInfo(path).suffix().toLower();
    const qsizetype index =
        QStringList{"html", "pdf", "csv", "ply", "xlsx", "qif", "dfq"}.indexOf(extension == "htm" ? "html" : extension);
    if (index < 0 || (series && extension == "ply")) {
        throw FileError(
            path,
            series
                ? Diagnostic("series_report_form",
                             "the name of a report on several parts must end in .html, .pdf, .csv, .xlsx, .qif or .dfq")
                : Diagnostic("report_form",
                             "a report's name must end in .html, .pdf, .csv, .xlsx, .qif, .dfq or .ply"));
    }
    return static_cast<ReportForm>(index);
}

Diagnostics writeReport(const Inspection& inspection, Unit unit, const QString& path, const Progress& progress) {
    const ReportForm form = reportFormOf(path);
    Diagnostics warnings;
    if (form == ReportForm::Csv) {
        writeCsv(path, checksAsCsv(inspection, unit));
    } else if (form == ReportForm::Ply) {
        writeDistancePly(*inspection.measurement, colourScaleFor(inspection, unit), path, progress);
    } else if (isSheet(form)) {
        writeSheet(inspectionSheetOf(inspection, unit, warnings, progress.step(0, 0.9)), form, path, progress);
    } else {
        const QString& actual = inspection.scene->document().find(inspection.plan().actual)->path;
        writeLot(batchOf(inspection.scene, inspection), std::array{partResultOf(inspection, actual)}, unit, path);
    }
    return warnings;
}

Diagnostics writeSeriesReport(const Batch& batch, std::span<const PartResult> results, Unit unit, const QString& path,
                              const Progress& progress) {
    Diagnostics warnings;
    if (const ReportForm form = reportFormOf(path, true); form == ReportForm::Csv) {
        writeCsv(path, seriesAsCsv(results, unit));
    } else if (isSheet(form)) {
        writeSheet(seriesSheetOf(batch, results, unit, warnings, progress.step(0, 0.9)), form, path, progress);
    } else {
        writeLot(batch, results, unit, path);
    }
    return warnings;
}

ReportForm summaryFormOf(const QString& path) {
    if (!QStringList{"html", "htm", "pdf"}.contains(QFileInfo(path).suffix().toLower())) {
        throw FileError(path, Diagnostic("summary_form", "a summary's name must end in .html or .pdf"));
    }
    return reportFormOf(path);
}

Diagnostics writeSummary(const Scene& scene, Axis up, Unit unit, const QString& path, const Progress& progress,
                         const std::optional<RevisionPair>& revisions) {
    const ReportForm form = summaryFormOf(path);
    Diagnostics warnings;
    writeSheet(summarySheetOf(scene, up, unit, warnings, progress.step(0, 0.9), revisions), form, path, progress);
    return warnings;
}

} // namespace partscope
