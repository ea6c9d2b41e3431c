#include "report/rows/check_table.h"

#include "report/rows/csv.h"
#include "report/rows/inspection_rows.h"
#include "report/text/names.h"
#include "translations/diagnostic_text.h"

#include <QFileInfo>

namespace partscope {
namespace {

void addCheck(Csv& table, const CheckResult& result, const NumberFormat& format) {
    const Check& check = result.check;
    table.text(titleOf(check)).text(nameOf(check.quantity));
    for (const auto& value : {result.nominal, check.lower, check.upper, result.actual, result.difference()}) {
        table.number(value, format.scale(check.quantity));
    }
    table.text(format.symbol(check.quantity)).text(nameOf(result.verdict));
    table.number(static_cast<double>(result.points))
        .text((waiverText(check) + ' ' + (result.problem ? textOf(*result.problem) : datumRemark(check))).trimmed());
    for (const auto& value : {result.min, result.max, result.envelope, result.allowed(), result.uncertainty}) {
        table.number(value, format.scale(check.quantity));
    }
    QStringList datums;
    std::ranges::transform(check.datums, std::back_inserter(datums),
                           [](const DatumReference& each) { return QString::fromStdString(textOf(each)); });
    table.number(result.coverage, 0.01).text(datums.join(" | ")).endRow();
}

/// In the columns of a check.
void addFigure(Csv& table, const QString& name, const Value& value, const QString& remark = {},
               Verdict verdict = Verdict::None) {
    table.text(name).text({}).text({}).text({}).text({}).number(value.json.toDouble(NAN), value.scale).text({});
    table.text(value.unit).text(nameOf(verdict)).text({}).text(remark).row(QStringList(7));
}

} // namespace

QString checksAsCsv(const Inspection& inspection, Unit unit) {
    const NumberFormat format{unit};
    const Findings& findings = inspection.findings;
    const Document& document = inspection.scene->document();
    Csv table;
    table.row({Report::tr("Name"), Report::tr("Quantity"), Report::tr("Nominal"), Report::tr("Lower"),
               Report::tr("Upper"), Report::tr("Actual"), Report::tr("Deviation"), Report::tr("Unit"),
               Report::tr("Verdict"), Report::tr("Points"), Report::tr("Remark"), Report::tr("Minimum"),
               Report::tr("Maximum"), Report::tr("Envelope"), Report::tr("Allowed"), Report::tr("Uncertainty"),
               Report::tr("Coverage") + " (%)", Report::tr("Datums")});
    for (const CheckResult& each : findings.checks) {
        addCheck(table, each, format);
    }
    addFigure(table, Report::tr("Verdict"), {}, textsOf(findings.warnings).join(' '), findings.verdict);
    for (const auto& rows : {statisticsRowsOf(findings, format), alignmentRowsOf(findings.alignment, format)}) {
        for (const Row& row : rows) {
            if (row.isShown()) {
                addFigure(table, row.label, row.value);
            }
        }
    }
    for (const auto& [role, id] : {std::pair(Report::tr("Nominal model"), inspection.plan().nominal),
                                   {Report::tr("Actual part"), inspection.plan().actual}}) {
        addFigure(table, role, {},
                  QFileInfo(document.find(id)->path).fileName() + ' ' + checksumText(inspection.checksums[id]));
    }
    for (const Dimension& dimension : document.dimensions) {
        if (dimension.quantity == Quantity::Note) {
            addFigure(table, nameOf(Quantity::Note), {}, titleOf(dimension));
        }
    }
    return table.content();
}

QString seriesAsCsv(std::span<const PartResult> results, Unit unit) {
    const NumberFormat format{unit};
    const std::vector<Trend> trends = trendsOf(results);
    Csv table;
    table.text(Report::tr("File")).text(Report::tr("Verdict"));
    for (const Trend& trend : trends) {
        table.text(titleWithUnit(trend.check, format));
    }
    table.row({Report::tr("Failed"), nameOf(Verdict::NotMeasured), Report::tr("Points left out"),
               Report::tr("Area not measured") + " (%)", "SHA-256", Report::tr("Remark")});
    for (const PartResult& result : results) {
        const Findings& findings = result.findings;
        table.text(QString::fromStdString(result.file)).text(verdictText(result));
        for (std::size_t i = 0; i < trends.size(); ++i) {
            table.number(result.error ? std::nullopt : decidingValueOf(findings.checks[i]),
                         format.scale(trends[i].check.quantity));
        }
        table.text(titlesOf(findings.checks, Verdict::Fail).join("; "));
        table.text(titlesOf(findings.checks, Verdict::NotMeasured).join("; "));
        table.number(result.error ? NAN : static_cast<double>(findings.cropped + findings.tooFar));
        table.number(findings.notMeasured, 0.01).text(QString::fromStdString(result.checksum));
        table.text(remarksOf(result).join(' ')).endRow();
    }
    return table.content();
}

} // namespace partscope
