#include "app/compare_command.h"

#include "app/output.h"
#include "app/report_option.h"
#include "compare/best_fit.h"
#include "compare/masked_places.h"
#include "compare/statistics.h"
#include "io/export_scene.h"
#include "io/file_error.h"
#include "io/prepare_nominal.h"
#include "report/report.h"

#include <QCoreApplication>

namespace partscope {
namespace {

struct Compare {
    Q_DECLARE_TR_FUNCTIONS(Compare)
};

/// A file's visible parts, and what was said while it was read.
struct Side {
    Side(const QString& file, Unit unit, Purpose purpose) : path(file) {
        const OpenedScene opened = openScene(file, unit, purpose, terminalProgress());
        scene = Scene(opened.project.document, opened.library);
        for (const QString& warning : warningsOf(opened)) {
            warnings.append(file + ": " + warning);
        }
        for (const Instance* instance : scene.visibleInstances()) {
            parts.push_back({instance->body, instance->transform});
        }
    }

    QString path;
    Scene scene;
    std::vector<PlacedBody> parts;
    QStringList warnings;
};

void requirePoints(const Deviation& deviation, const Side& actual) {
    if (std::ranges::find(deviation.counted, true) == deviation.counted.end()) {
        throw FileError(actual.path, deviation.tooFar > 0 ? Compare::tr("every point is further off than the limit")
                                                          : Compare::tr("there are no points to compare"));
    }
}

/// The two sides as one scene with a comparison, and without their hidden parts.
Scene sceneOf(const Side& design, const Side& actual, const CompareOptions& options) {
    Document document;
    for (const Side* side : {&design, &actual}) {
        if (side->scene.document().models.size() != 1) {
            throw FileError(options.report,
                            Compare::tr("a report needs one model on each side; for a project, use “check”"));
        }
        ModelEntry entry = side->scene.document().models.front();
        entry.id = static_cast<int>(document.models.size()) + 1;
        entry.removed += std::exchange(entry.hidden, {});
        document.models.append(entry);
    }
    document.comparison = {
        .nominal = 1, .actual = 2, .tolerance = options.tolerance.value_or(INFINITY), .distanceLimit = options.limit};
    Library library = loadedFilesOf(actual.scene);
    library.insert(loadedFilesOf(design.scene));
    return {document, library};
}

/// The deviation of the scan after the alignment, and its report.
Deviation reportedDeviation(const Side& design, const Side& actual, const std::shared_ptr<const Nominal>& nominal,
                            const Alignment& alignment, const CompareOptions& options, QStringList& warnings) {
    const Scene scene = sceneOf(design, actual, options);
    requireNotASource(scene, options.report);
    Inspection inspection = inspectionOf(alignedScene(scene, alignment), nominal, terminalProgress());
    requirePoints(inspection.deviation, actual);
    if (options.align == CompareOptions::Align::Best) {
        inspection.alignment = alignment;
    }
    Measurer measurer;
    const Document& document = inspection.scene->document();
    warnings += inspection.warnings + writeReport(inspection, document, checksOf(inspection, document, measurer),
                                                  Unit::Millimetre, options.report, terminalProgress());
    return std::move(inspection.deviation);
}

/// The same without the work that only a report needs.
Deviation plainDeviation(const Side& actual, const Nominal& nominal, const Scan& scan, const CompareOptions& options,
                         QStringList& warnings) {
    Deviation deviation = deviationOf(nominal, scan, {.distance = options.limit}, terminalProgress());
    requirePoints(deviation, actual);
    if (deviation.tooFar > 0 && !maskedPlacesOf(LocalDeviation(nominal, scan, deviation), scan, deviation).empty()) {
        warnings.append(maskingWarning());
    }
    return deviation;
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
    return {{"count", Compare::tr("Points"), static_cast<qint64>(figures.count)},
            {"left_out", Compare::tr("Left out"), static_cast<qint64>(deviation.tooFar)},
            {"mean", Compare::tr("Mean"), figures.mean, "mm"},
            {"sd", Compare::tr("Standard deviation"), figures.sd, "mm"},
            {"rms", Compare::tr("RMS distance"), figures.rms, "mm"},
            {"min", Compare::tr("Minimum"), figures.min, "mm"},
            {"max", Compare::tr("Maximum"), figures.max, "mm"},
            {"within", Compare::tr("Fraction in tolerance"), options.tolerance ? figures.within() : none},
            {"outside", Compare::tr("Out of tolerance"),
             options.tolerance ? static_cast<qint64>(figures.below + figures.above) : none}};
}

std::vector<ResultRow> rowsOf(const Alignment& alignment, const CompareOptions& options, bool json) {
    const auto ifFitted = [&](const QJsonValue& value) {
        return options.align == CompareOptions::Align::None ? QJsonValue() : value;
    };
    std::vector<ResultRow> rows{{"good_fit", Compare::tr("Good fit"), ifFitted(alignment.isGood())},
                                {"residual", Compare::tr("Residual"), ifFitted(alignment.residual), "mm"},
                                {"overlap", Compare::tr("Overlap"), ifFitted(alignment.overlap.value_or(0))}};
    const QJsonArray matrix = jsonRowsOf(alignment.transform);
    if (json) {
        rows.insert(rows.end(), {{"transform", {}, matrix},
                                 {"poor_fit", {}, ifFitted(alignment.poor)},
                                 {"ambiguous", {}, ifFitted(alignment.ambiguous)},
                                 {"suggested_limit", {}, ifFitted(alignment.suggestedLimit.value_or(0))}});
    }
    for (int row = 0; row < 3 && !json; ++row) {
        rows.push_back({"transform", row == 0 ? Compare::tr("Transform") : QString(), ifFitted(matrix[row])});
    }
    return rows;
}

} // namespace

ExitStatus runCompare(const CommandInput& input, const CompareOptions& options) {
    const Side design(options.nominal, input.unit, requireReportPath(options.report, {options.nominal, input.file}));
    const Side actual(input.file, input.unit, Purpose::Measuring);
    const std::shared_ptr<const Nominal> nominal = prepareNominal(design.parts, terminalProgress());
    if (nominal->empty()) {
        throw FileError(options.nominal, Compare::tr("a nominal needs a surface, and this has none"));
    }
    const Scan scan(actual.parts);
    const Alignment alignment = options.align == CompareOptions::Align::Best
                                    ? bestFit(*nominal, scan, terminalProgress())
                                    : Alignment{.units = unitMismatchOf(*nominal, scan)};
    if (alignment.failure) {
        throw FileError(input.file, Compare::tr("there are too few points to align"));
    }
    QStringList warnings = design.warnings + actual.warnings + warningsAbout(*nominal) + concernsOf(alignment);
    const Deviation deviation =
        options.report.isEmpty() ? plainDeviation(actual, *nominal, scan.moved(alignment.transform), options, warnings)
                                 : reportedDeviation(design, actual, nominal, alignment, options, warnings);
    warnings.removeDuplicates();
    const auto figures = statisticsOf(deviation, options.tolerance.value_or(INFINITY));
    std::vector<ResultRow> rows = rowsOf(deviation, *figures, options);
    std::ranges::move(rowsOf(alignment, options, input.json), std::back_inserter(rows));
    printResult(rows, warnings, input.json);
    return figures->below + figures->above == 0 ? Done : CheckFailed;
}

} // namespace partscope
