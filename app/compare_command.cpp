#include "app/compare_command.h"

#include "app/json_values.h"
#include "app/opened_input.h"
#include "app/output.h"
#include "app/report_option.h"
#include "compare/align/best_fit.h"
#include "compare/deviation/statistics.h"
#include "io/export_scene.h"
#include "io/file_error.h"
#include "io/prepare_nominal.h"
#include "report/check_text.h"
#include "report/report.h"
#include "scene/aligning.h"
#include "scene/figure_text.h"
#include "scene/inspection_text.h"

#include <QCoreApplication>

namespace partscope {
namespace {

struct Compare {
    Q_DECLARE_TR_FUNCTIONS(Compare)
};

QStringList warningsNaming(const QString& file, const OpenedInput& opened) {
    QStringList warnings;
    for (const QString& warning : opened.warnings) {
        warnings.append(file + ": " + warning);
    }
    return warnings;
}

/// The two sides as one scene with a comparison, and without their hidden parts.
Scene sceneOfBoth(const Scene& design, const Scene& actual, const CompareOptions& options) {
    Document document;
    for (const Scene* side : {&design, &actual}) {
        if (side->document().models.size() != 1) {
            throw FileError(options.report,
                            Compare::tr("a report needs one model on each side; for a project, use “check”"));
        }
        ModelEntry entry = side->document().models.front();
        entry.id = static_cast<int>(document.models.size()) + 1;
        entry.removed += std::exchange(entry.hidden, {});
        document.models.append(entry);
    }
    document.comparison = {
        .nominal = 1, .actual = 2, .tolerance = options.tolerance.value_or(INFINITY), .distanceLimit = options.limit};
    Library library = actual.library();
    library.insert(design.library());
    return {document, library};
}

/// Only a report needs all of an inspection.
Inspection inspectionFor(const Scene& design, const Scene& actual, const std::shared_ptr<const Nominal>& nominal,
                         const Scan& scan, const glm::dmat4& transform, const CompareOptions& options) {
    if (options.report.isEmpty()) {
        return briefInspectionOf(nominal, scan.moved(transform), {.distance = options.limit}, terminalProgress());
    }
    const Scene scene = sceneOfBoth(design, actual, options);
    requireNotASource(scene, options.report);
    return inspectionOf(alignedScene(scene, {.transform = transform}), nominal, scan.moved(transform),
                        terminalProgress());
}

QJsonArray jsonRowsOf(const glm::dmat4& matrix) {
    QJsonArray rows;
    for (int row = 0; row < 4; ++row) {
        rows.append(QJsonArray{matrix[0][row], matrix[1][row], matrix[2][row], matrix[3][row]});
    }
    return rows;
}

std::vector<ResultRow> rowsOf(const Deviation& deviation, const DeviationStatistics& figures,
                              const CompareOptions& options) {
    const QJsonValue none;
    return {
        {"count", Compare::tr("Points"), toJson(figures.count)},
        {"left_out", Compare::tr("Left out"), toJson(deviation.tooFar)},
        {"mean", Compare::tr("Mean"), figures.mean, "mm"},
        {"sd", Compare::tr("Standard deviation"), figures.sd, "mm"},
        {"rms", Compare::tr("RMS distance"), figures.rms, "mm"},
        {"min", Compare::tr("Minimum"), figures.min, "mm"},
        {"max", Compare::tr("Maximum"), figures.max, "mm"},
        {"within", Compare::tr("Fraction in tolerance"), options.tolerance ? figures.within() : none},
        {"outside", Compare::tr("Out of tolerance"), options.tolerance ? toJson(figures.below + figures.above) : none}};
}

std::vector<ResultRow> rowsOf(const Alignment& alignment, const CompareOptions& options, bool json) {
    const auto ifFitted = [&](const QJsonValue& value) {
        return options.align == CompareOptions::Align::None ? QJsonValue() : value;
    };
    const double overlap = alignment.overlap.value_or(0);
    std::vector<ResultRow> rows{
        {"good_fit", Compare::tr("Good fit"), ifFitted(alignment.isGood())},
        {"residual", Compare::tr("Residual"), ifFitted(alignment.residual), "mm"},
        {"overlap", Compare::tr("Overlap"), ifFitted(json ? QJsonValue(overlap) : QJsonValue(percentText(overlap)))}};
    const QJsonArray matrix = jsonRowsOf(alignment.transform);
    if (json) {
        rows.insert(rows.end(), {{"transform", {}, matrix},
                                 {"poor_fit", {}, ifFitted(alignment.poor)},
                                 {"ambiguous", {}, ifFitted(alignment.ambiguous)},
                                 {"suggested_limit", {}, ifFitted(alignment.suggestedLimit.value_or(0))}});
    } else {
        // Under each other, in the column of values.
        const QStringList lines{textOf(matrix[0]), textOf(matrix[1]), textOf(matrix[2])};
        rows.push_back({"transform", Compare::tr("Transform"), ifFitted(lines.join('\n' + QString(labelPlaces, ' ')))});
    }
    return rows;
}

std::vector<ResultRow> rowsOf(const Check& surface, bool json) {
    const QString verdict = json ? keyOf(surface.verdict) : nameOf(surface.verdict);
    return {{"largest", Compare::tr("Largest deviation"), toJson(surface.actual), "mm"},
            {"verdict", Compare::tr("Verdict"), surface.verdict == Verdict::None ? QJsonValue() : verdict}};
}

} // namespace

ExitStatus runCompare(const CommandInput& input, const CompareOptions& options) {
    const OpenedInput design =
        openInput(options.nominal, input.unit, requireReportPath(options.report, {options.nominal, input.file}));
    const OpenedInput actual = openInput(input.file, input.unit);
    const std::shared_ptr<const Nominal> nominal =
        prepareNominal(placedBodiesOf(design.scene.visibleInstances()), terminalProgress());
    if (nominal->empty()) {
        throw FileError(options.nominal, Compare::tr("a nominal needs a surface, and this has none"));
    }
    const Scan scan(placedBodiesOf(actual.scene.visibleInstances()));
    const bool fitted = options.align == CompareOptions::Align::Best;
    const Alignment alignment = fitted ? bestFit(*nominal, scan, terminalProgress()) : Alignment();
    if (alignment.failure) {
        throw FileError(input.file, Compare::tr("there are too few points to align"));
    }
    Inspection inspection = inspectionFor(design.scene, actual.scene, nominal, scan, alignment.transform, options);
    inspection.alignment = fitted ? std::optional(alignment) : std::nullopt;
    if (!inspection.statistics) {
        throw FileError(input.file, inspection.deviation.tooFar > 0
                                        ? Compare::tr("every point is further off than the limit")
                                        : Compare::tr("there are no points to compare"));
    }
    QStringList warnings =
        warningsNaming(options.nominal, design) + warningsNaming(input.file, actual) + allWarningsOf(inspection);
    const double tolerance = options.tolerance.value_or(INFINITY);
    const Check surface = wholeSurfaceOf(inspection, tolerance);
    if (!options.report.isEmpty()) {
        warnings += writeReport(inspection, inspection.scene->document(), std::array{surface}, Unit::Millimetre,
                                options.report, terminalProgress());
    }
    warnings.removeDuplicates();
    std::vector<ResultRow> rows = rowsOf(inspection.deviation, *statisticsOf(inspection.deviation, tolerance), options);
    std::ranges::move(rowsOf(alignment, options, input.json), std::back_inserter(rows));
    std::ranges::move(rowsOf(surface, input.json), std::back_inserter(rows));
    printResult(rows, warnings, input.json);
    return passes(surface.verdict) ? Done : CheckFailed;
}

} // namespace partscope
