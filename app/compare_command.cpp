#include "app/compare_command.h"

#include "app/output.h"
#include "compare/best_fit.h"
#include "compare/statistics.h"
#include "io/file_error.h"
#include "io/prepare_nominal.h"

#include <QCoreApplication>

namespace partscope {
namespace {

struct Compare {
    Q_DECLARE_TR_FUNCTIONS(Compare)
};

/// A file's visible parts, and what was said while it was read.
struct Side {
    Side(const QString& file, Unit unit) {
        const OpenedScene opened = openScene(file, unit, Purpose::Measuring, terminalProgress());
        scene = Scene(opened.project.document, opened.library);
        for (const QString& warning : warningsOf(opened)) {
            warnings.append(file + ": " + warning);
        }
        for (const Instance* instance : scene.visibleInstances()) {
            parts.push_back({instance->body, instance->transform});
        }
    }

    Scene scene;
    std::vector<PlacedBody> parts;
    QStringList warnings;
};

QStringList warningsAbout(const Nominal& nominal) {
    QStringList warnings;
    if (std::ranges::any_of(nominal.parts(), [](const PlacedBody& part) { return part.body->mesh.isCloud(); })) {
        warnings.append(Compare::tr("Point clouds in the nominal were left out."));
    }
    if (!nominal.hasInside()) {
        warnings.append(Compare::tr("The nominal is not a closed solid, so signs follow the way its triangles face."));
    }
    if (nominal.surfaceError() > Nominal::wantedAccuracy) {
        warnings.append(Compare::tr("Some of the nominal's exact shape could only be followed to within %1 mm.")
                            .arg(nominal.surfaceError(), 0, 'g', 2));
    }
    return warnings;
}

QStringList warningsAbout(const Alignment& alignment) {
    QStringList warnings;
    if (alignment.units != UnitMismatch::None) {
        warnings.append(alignment.units == UnitMismatch::ScanTooSmall
                            ? Compare::tr("The actual is about 25 times smaller than the nominal. Is it in inches?")
                            : Compare::tr("The nominal is about 25 times smaller than the actual. Is it in inches?"));
    }
    if (alignment.poor) {
        warnings.append(Compare::tr("The fit is poor: this may be another part, or the wrong pose."));
    } else if (alignment.ambiguous) {
        warnings.append(Compare::tr("Other poses fit as well: what was scanned is symmetric, or can slide."));
    }
    return warnings;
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
    const Side design(options.nominal, input.unit);
    const Side actual(input.file, input.unit);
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
    const Deviation deviation =
        deviationOf(*nominal, scan.moved(alignment.transform), {.distance = options.limit}, terminalProgress());
    const auto figures = statisticsOf(deviation, options.tolerance.value_or(INFINITY));
    if (!figures) {
        throw FileError(input.file, deviation.tooFar > 0 ? Compare::tr("every point is further off than the limit")
                                                         : Compare::tr("there are no points to compare"));
    }
    std::vector<ResultRow> rows = rowsOf(deviation, *figures, options);
    std::ranges::move(rowsOf(alignment, options, input.json), std::back_inserter(rows));
    printResult(rows, design.warnings + actual.warnings + warningsAbout(*nominal) + warningsAbout(alignment),
                input.json);
    return figures->below + figures->above == 0 ? Done : CheckFailed;
}

} // namespace partscope
