#include "report/check_table.h"

#include "compare/deviation/statistics.h"
#include "io/csv.h"
#include "report/check_text.h"
#include "report/checksum.h"
#include "report/report_context.h"
#include "scene/inspection_text.h"

#include <QFileInfo>

namespace partscope {
namespace {

std::optional<double> shown(const std::optional<double>& value, Quantity quantity, Unit unit) {
    return value ? std::optional(*value / shownScaleOf(quantity, unit)) : std::nullopt;
}

void addCheck(Csv& table, const Check& check, Unit unit) {
    const Dimension& dimension = check.dimension;
    const auto difference =
        check.actual && check.nominal ? std::optional(*check.actual - *check.nominal) : std::nullopt;
    table.text(titleOf(dimension)).text(nameOf(dimension.quantity));
    for (const std::optional<double>& value :
         {check.nominal, dimension.lower, dimension.upper, check.actual, difference}) {
        table.number(shown(value, dimension.quantity, unit));
    }
    table.text(symbolOf(dimension.quantity, unit)).text(nameOf(check.verdict));
    table.number(static_cast<double>(check.points)).text(check.problem).endRow();
}

struct Fact {
    QString name;
    std::optional<double> value;
    QString unit;
    QString remark;
    Verdict verdict = Verdict::None;
};

std::vector<Fact> factsOf(const Inspection& inspection, double tolerance, Unit unit) {
    const auto length = [&](const QString& name, double value) {
        return Fact{name, value / millimetresPer(unit), symbol(unit)};
    };
    const Deviation& deviation = inspection.deviation;
    std::vector<Fact> facts;
    if (const auto figures = statisticsOf(deviation, tolerance);
        figures && objectionTo(inspection, tolerance).isEmpty()) {
        facts = {{Report::tr("Points compared"), static_cast<double>(figures->count)},
                 {Report::tr("Points in tolerance"),
                  std::isfinite(tolerance) ? std::optional(100 * figures->within()) : std::nullopt, "%"},
                 length(Report::tr("Minimum"), figures->min),
                 length(Report::tr("Maximum"), figures->max),
                 length(Report::tr("Mean"), figures->mean),
                 length(Report::tr("Standard deviation"), figures->sd),
                 length(Report::tr("RMS distance"), figures->rms)};
    }
    facts.push_back({Report::tr("Points left out"), static_cast<double>(deviation.cropped + deviation.tooFar)});
    facts.push_back({Report::tr("Area not measured"), 100 * inspection.coverage.notMeasured, "%"});
    if (inspection.alignment) {
        facts.push_back(length(Report::tr("Residual of the alignment"), inspection.alignment->residual));
    }
    return facts;
}

} // namespace

QString checksAsCsv(const Inspection& inspection, const Document& document, std::span<const Check> checks, Unit unit,
                    const Progress& progress) {
    Csv table;
    table.row({Report::tr("Name"), Report::tr("Quantity"), Report::tr("Nominal"), Report::tr("Lower"),
               Report::tr("Upper"), Report::tr("Actual"), Report::tr("Deviation"), Report::tr("Unit"),
               Report::tr("Verdict"), Report::tr("Points"), Report::tr("Remark")});
    for (const Check& check : checks) {
        addCheck(table, check, unit);
    }
    const Document& measured = inspection.scene->document();
    const Comparison& comparison = *measured.comparison;
    std::vector<Fact> facts = factsOf(inspection, toleranceOf(inspection, document), unit);
    facts.insert(facts.begin(), {.name = Report::tr("Verdict"),
                                 .remark = allWarningsOf(inspection).join(' '),
                                 .verdict = verdictOf(checks, inspection.alignment)});
    for (const auto& [role, id] :
         {std::pair(Report::tr("Nominal model"), comparison.nominal), {Report::tr("Actual part"), comparison.actual}}) {
        const QString& path = measured.find(id)->path;
        facts.push_back(
            {.name = role, .remark = QFileInfo(path).fileName() + " SHA-256 " + checksumOf(path, progress)});
    }
    for (const Dimension& dimension : document.dimensions) {
        if (dimension.quantity == Quantity::Note) {
            facts.push_back({.name = nameOf(Quantity::Note), .remark = dimension.name});
        }
    }
    for (const Fact& fact : facts) {
        table.text(fact.name).text({}).text({}).text({}).text({}).number(fact.value).text({});
        table.text(fact.unit).text(nameOf(fact.verdict)).text({}).text(fact.remark).endRow();
    }
    return table.content();
}

QString seriesAsCsv(std::span<const PartResult> results, Unit unit) {
    const std::vector<Trend> trends = trendsOf(results);
    Csv table;
    table.text(Report::tr("File")).text(Report::tr("Verdict"));
    for (const Trend& trend : trends) {
        table.text(titleWithUnit(trend.dimension, unit));
    }
    table.row({Report::tr("Failed"), nameOf(Verdict::NotMeasured), Report::tr("Points left out"),
               Report::tr("Area not measured") + " (%)", "SHA-256", Report::tr("Remark")});
    for (const PartResult& result : results) {
        const bool checked = result.error.isEmpty();
        table.text(result.file).text(verdictText(result));
        for (std::size_t i = 0; i < trends.size(); ++i) {
            table.number(i < result.checks.size() ? shown(result.checks[i].actual, trends[i].dimension.quantity, unit)
                                                  : std::nullopt);
        }
        table.text(titlesOf(result.checks, Verdict::Fail).join("; "))
            .text(titlesOf(result.checks, Verdict::NotMeasured).join("; "));
        table.number(checked ? std::optional(static_cast<double>(result.leftOut)) : std::nullopt);
        table.number(checked ? std::optional(100 * result.notMeasured) : std::nullopt);
        table.text(result.checksum).text(checked ? result.warnings.join(' ') : result.error).endRow();
    }
    return table.content();
}

} // namespace partscope
