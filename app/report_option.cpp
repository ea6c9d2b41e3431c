#include "app/report_option.h"

#include "io/file_error.h"
#include "report/report.h"

#include <QCoreApplication>
#include <QDir>

#include <filesystem>

namespace partscope {

Purpose requireReportPath(const QString& report, const QStringList& sources, bool series) {
    if (report.isEmpty()) {
        return Purpose::Measuring;
    }
    const ReportForm form = reportFormOf(report, series);
    const QFileInfo target(report);
    if (!target.dir().exists()) {
        throw FileError(report, QCoreApplication::translate("Report", "there is no such folder"));
    }
    for (const QString& source : sources) {
        std::error_code missing;
        if (std::filesystem::equivalent(target.filesystemFilePath(), QFileInfo(source).filesystemFilePath(), missing)) {
            throw FileError(
                report, QCoreApplication::translate("Report", "the report would replace a file that it is made from"));
        }
    }
    return !series && (form == ReportForm::Html || form == ReportForm::Pdf) ? Purpose::Drawing : Purpose::Measuring;
}

} // namespace partscope
