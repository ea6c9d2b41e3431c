#include "app/report_options.h"

#include "app/options.h"
#include "io/export_scene.h"
#include "io/file_error.h"
#include "io/output_file.h"
#include "report/report.h"
#include "report/text/report_header.h"

namespace partscope {

Purpose requireReportPath(const QString& report, const QStringList& sources, bool series) {
    if (report.isEmpty()) {
        return Purpose::Measuring;
    }
    const ReportForm form = reportFormOf(report, series);
    for (const QString& source : sources) {
        if (isSameFile(report, source)) {
            throw FileError(
                report, Diagnostic("report_replaces_source", "the report would replace a file that it is made from"));
        }
    }
    requireWritable(report);
    return isSheet(form) ? Purpose::Drawing : Purpose::Measuring;
}

void addHeaderOption(CLI::App& command, HeaderEntries& entries) {
    const auto take = [&entries](const QString& text) {
        const QString key = text.contains('=') ? text.section('=', 0, 0).trimmed().toLower() : QString();
        Plan plan;
        setHeaderEntry(plan, key, text.section('=', 1));
        entries[key.toStdString()] = plan.header[key.toStdString()];
    };
    addOption(
        command, "--set", "KEY=VALUE",
        CommandLine::tr("For the report: part, name, revision, serial, order, inspector, instrument, date or logo"),
        take)
        ->take_all();
}

Document withHeader(Document document, const HeaderEntries& entries) {
    for (const auto& [key, text] : entries) {
        document.plan->header[key] = text;
    }
    std::erase_if(document.plan->header, [](const auto& entry) { return entry.second.empty(); });
    return document;
}

void setHeader(Batch& batch, const HeaderEntries& entries) {
    batch.plan = std::make_shared<Scene>(withHeader(batch.plan->document(), entries), batch.plan->library());
}

} // namespace partscope
