#include "report/rows/check_table.h"

#include "report/rows/csv.h"
#include "report/rows/inspection_rows.h"
#include "report/text/names.h"
#include "translations/diagnostic_text.h"

#include <QFileInfo>

namespace partscope {
namespace {

void addCheck(Csv& table, const Check& check, const NumberFormat& format) {
    const Dimension& dimension = check.dimension;
    table.text(titleOf(dimension)).text(nameOf(dimension.quantity));
    for (const auto& value : {check.nominal, dimension.lower, dimension.upper, check.actual, check.difference()}) {
        table.number(value, format.scale(dimension.quantity));
    }
    table.text(format.symbol(dimension.quantity)).text(nameOf(check.verdict));
    table.number(static_cast<double>(check.points)).text(check.problem ? textOf(*check.problem) : QString()).endRow();
}

/// In the columns of a check.
void addFigure(Csv& table, const QString& name, const Value& value, const QString& remark = {},
               Verdict verdict = Verdict::None) {
    table.text(name).text({}).text({}).text({}).text({}).number(value.json.toDouble(NAN), value.scale).text({});
    table.text(value.unit).text(nameOf(verdict)).text({}).text(remark).endRow();
}

} // namespace

QString checksAsCsv(const Inspection& inspection, Unit unit) {
    const NumberFormat format{unit};
    const Findings& findings = inspection.findings;
    const Document& document = inspection.scene->document();
    Csv table;
    table.row({Report::tr("Name"), Report::tr("Quantity"), Report::tr("Nominal"), Report::tr("Lower"),
               Report::tr("Upper"), Report::tr("Actual"), Report::tr("Deviation"), Report::tr("Unit"),
               Report::tr("Verdict"), Report::tr("Points"), Report::tr("Remark")});
    for (const Check& check : findings.checks) {
        addCheck(table, check, format);
    }
    addFigure(table, Report::tr("Verdict"), {}, textsOf(findings.warnings).join(' '), findings.verdict);
    for (const auto& rows : {statisticsRowsOf(findings, format), alignmentRowsOf(findings.alignment, format)}) {
        for (const Row& row : rows) {
            if (row.isShown()) {
                addFigure(table, row.label, row.value);
            }
        }
    }
    for (const auto& [role, id] : {std::pair(Report::tr("Nominal model"), inspection.comparison().nominal),
                                   {Report::tr("Actual part"), inspection.comparison().actual}}) {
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
        table.text(titleWithUnit(trend.dimension, format));
    }
    table.row({Report::tr("Failed"), nameOf(Verdict::NotMeasured), Report::tr("Points left out"),
               Report::tr("Area not measured") + " (%)", "SHA-256", Report::tr("Remark")});
    for (const PartResult& result : results) {
        const Findings& findings = result.findings;
        table.text(QString::fromStdString(result.file)).text(verdictText(result));
        for (std::size_t i = 0; i < trends.size(); ++i) {
            table.number(result.error ? std::nullopt : findings.checks[i].actual,
                         format.scale(trends[i].dimension.quantity));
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
