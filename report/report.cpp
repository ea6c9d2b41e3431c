#include "report/report.h"

#include "io/csv.h"
#include "io/file_error.h"
#include "io/replace_file.h"
#include "report/check_table.h"
#include "report/distance_ply.h"
#include "report/histogram.h"
#include "report/inspection_sheet.h"
#include "report/report_context.h"
#include "report/series_sheet.h"

#include <QFileInfo>

namespace partscope {
namespace {

void writeSheet(const Sheet& sheet, ReportForm form, const QString& path, const Progress& progress) {
    const QByteArray content = form == ReportForm::Html ? htmlOf(sheet) : pdfOf(sheet);
    progress.report(1);
    replaceFile(path, content);
}

} // namespace

ReportForm reportFormOf(const QString& path, bool series) {
    const QString extension = QFileInfo(path).suffix().toLower();
    const qsizetype index = QStringList{"html", "pdf", "csv", "ply"}.indexOf(extension == "htm" ? "html" : extension);
    if (index < 0 || (series && extension == "ply")) {
        throw FileError(path, series
                                  ? Report::tr("the name of a report on several parts must end in .html, .pdf or .csv")
                                  : Report::tr("a report's name must end in .html, .pdf, .csv or .ply"));
    }
    return static_cast<ReportForm>(index);
}

QStringList writeReport(const Inspection& inspection, const Document& document, std::span<const Check> checks,
                        Unit unit, const QString& path, const Progress& progress) {
    const ReportForm form = reportFormOf(path);
    QStringList warnings;
    if (form == ReportForm::Csv) {
        writeCsv(path, checksAsCsv(inspection, document, checks, unit, progress));
    } else if (form == ReportForm::Ply) {
        writeDistancePly(inspection, colourScaleFor(inspection, toleranceOf(inspection, document), unit), path,
                         progress);
    } else {
        writeSheet(inspectionSheetOf(inspection, document, checks, unit, warnings, progress.step(0, 0.9)), form, path,
                   progress);
    }
    return warnings;
}

void writeSeriesReport(const Scene& plan, std::span<const PartResult> results, Unit unit, const QString& path,
                       const Progress& progress) {
    if (const ReportForm form = reportFormOf(path, true); form == ReportForm::Csv) {
        writeCsv(path, seriesAsCsv(results, unit));
    } else {
        writeSheet(seriesSheetOf(plan, results, unit, progress), form, path, progress);
    }
}

} // namespace partscope
