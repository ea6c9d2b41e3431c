#include "report/series.h"

#include "io/file_error.h"
#include "io/open_scene.h"
#include "io/read_model.h"
#include "report/checksum.h"
#include "scene/aligning.h"
#include "scene/inspection_text.h"
#include "scene/roles.h"

#include <QCoreApplication>

#include <numeric>

namespace partscope {
namespace {

struct Series {
    Q_DECLARE_TR_FUNCTIONS(Series)
};

/// The file is moved just as the plan's actual was.
std::shared_ptr<const Scene> sceneWith(const Scene& plan, const Nominal& nominal, const QString& path,
                                       const RepeatOptions& options, const Progress& progress) {
    const Comparison& comparison = *plan.document().comparison;
    const QString own = documentPath(path);
    const bool same = own == plan.document().find(comparison.actual)->path;
    Library library = plan.library();
    if (own != plan.document().find(comparison.nominal)->path) {
        library.insert(
            own, prepareFile(path, readModel(path, progress.step(0, 0.6)), Purpose::Measuring, progress.step(0.6, 1)));
    }
    Document document = same ? plan.document() : withSpotsOnNominal(plan, nominal);
    if (!same) {
        const PartRef root{comparison.actual, 0};
        const Placement placement = plan.placementOf(root);
        if (!plan.model(root.model) && comparison.method == Comparison::Method::AsPlaced &&
            placement != Placement{placement.translation}) {
            throw FileError(path, Series::tr("the plan's own actual is missing, so its placement cannot be repeated"));
        }
        // Notes on the plan's actual are about that part only.
        document.dimensions.removeIf([&](const Dimension& dimension) {
            return dimension.quantity == Quantity::Note &&
                   std::ranges::count(dimension.anchors, root.model, &PartAnchor::model) > 0;
        });
    }
    const Unit unit = options.unit.value_or(document.find(comparison.actual)->assumedUnit);
    return std::make_shared<Scene>(withFile(Scene(document, plan.library()), comparison.actual, {own, unit}, library),
                                   library);
}

Inspection inspectionOfFile(const Scene& plan, const std::shared_ptr<const Nominal>& nominal, Measurer& measurer,
                            const QString& path, const RepeatOptions& options, const Progress& progress) {
    const std::shared_ptr<const Scene> scene = sceneWith(plan, *nominal, path, options, progress.step(0, 0.15));
    const std::optional<Alignment> alignment = alignmentOf(*scene, *nominal, measurer, progress.step(0.15, 0.55));
    if (alignment && alignment->failure) {
        throw FileError(path, concernsOf(*alignment).join(' '));
    }
    Inspection inspection =
        inspectionOf(alignment ? alignedScene(*scene, *alignment) : scene, nominal, progress.step(0.55, 1));
    inspection.alignment = alignment;
    return inspection;
}

void addFigures(Trend& trend) {
    std::vector<double> values;
    for (const std::optional<double>& value : trend.values) {
        if (value) {
            values.push_back(*value);
        }
    }
    if (values.empty()) {
        return;
    }
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    trend.mean = mean;
    if (values.size() < 2) {
        return;
    }
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    const double sd = std::sqrt(squares / (count - 1));
    trend.sd = sd;
    // One file given twice has only rounding for a spread.
    if (sd < 1e-9 || (!trend.lowerLimit && !trend.upperLimit)) {
        return;
    }
    trend.cpk =
        std::min(trend.upperLimit.value_or(INFINITY) - mean, mean - trend.lowerLimit.value_or(-INFINITY)) / (3 * sd);
    if (trend.lowerLimit && trend.upperLimit) {
        trend.cp = (*trend.upperLimit - *trend.lowerLimit) / (6 * sd);
    }
}

Trend trendOf(const Check& check, std::span<const PartResult> results) {
    const Dimension& dimension = check.dimension;
    const bool surface = isWholeSurface(dimension);
    Trend trend{dimension};
    if (check.nominal && dimension.upper) {
        trend.upperLimit = *check.nominal + *dimension.upper;
    }
    if (check.nominal && dimension.lower && !surface && !isZone(dimension.quantity)) {
        trend.lowerLimit = *check.nominal + *dimension.lower;
    }
    for (const PartResult& result : results) {
        const auto own = std::ranges::find_if(result.checks, [&](const Check& each) {
            return each.dimension.id == dimension.id && isWholeSurface(each.dimension) == surface;
        });
        const Alignment fit = result.alignment.value_or(Alignment());
        const bool counts = own != result.checks.end() && own->actual && fit.fits();
        trend.values.push_back(counts ? std::optional(surface ? std::abs(*own->actual) : *own->actual) : std::nullopt);
    }
    addFigures(trend);
    return trend;
}

} // namespace

PartResult checkFile(const Scene& plan, const std::shared_ptr<const Nominal>& nominal, Measurer& measurer,
                     const QString& path, const Progress& progress, const RepeatOptions& options) {
    PartResult result{.file = path, .checksum = checksumOf(path, progress)};
    std::optional<Inspection> inspection;
    try {
        inspection = inspectionOfFile(plan, nominal, measurer, path, options, progress.step(0, 0.9));
        result.checks = checksOf(*inspection, inspection->scene->document(), measurer, progress.step(0.9, 1));
    } catch (const FileError& error) {
        result.error = error.message();
        return result;
    } catch (const std::bad_alloc&) {
        result.error = FileError(path, Series::tr("there is not enough memory to check this file")).message();
        return result;
    }
    result.alignment = inspection->alignment;
    result.verdict = verdictOf(result.checks, result.alignment);
    result.warnings =
        inspection->scene->model(plan.document().comparison->actual)->file.warnings + allWarningsOf(*inspection);
    result.leftOut = inspection->deviation.cropped + inspection->deviation.tooFar;
    result.notMeasured = inspection->coverage.notMeasured;
    if (options.look) {
        options.look(*inspection, result.checks);
    }
    return result;
}

std::vector<Trend> trendsOf(std::span<const PartResult> results) {
    std::vector<Trend> trends;
    const auto first = std::ranges::find_if(results, [](const PartResult& result) { return !result.checks.empty(); });
    if (first != results.end()) {
        for (const Check& check : first->checks) {
            trends.push_back(trendOf(check, results));
        }
    }
    return trends;
}

Verdict verdictOf(std::span<const PartResult> results) {
    for (const Verdict verdict : {Verdict::Fail, Verdict::NotMeasured, Verdict::Pass}) {
        if (std::ranges::count(results, verdict, &PartResult::verdict) > 0) {
            return verdict;
        }
    }
    return Verdict::None;
}

} // namespace partscope
