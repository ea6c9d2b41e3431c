#include "report/rows/feature_rows.h"

#include "geometry/vectors.h"
#include "render/annotation/dimension_drawing.h"
#include "report/rows/csv.h"
#include "report/text/check_text.h"
#include "report/text/names.h"
#include "translations/diagnostic_text.h"

namespace partscope {
namespace {

QJsonObject featureJsonOf(const Feature& feature) {
    return {{"kind", featureKindKeys[static_cast<int>(feature.kind)]},
            {"center", jsonOf(feature.centre)},
            {"direction", jsonOf(feature.direction)},
            {"diameter", jsonOf(feature.diameter)},
            {"length", jsonOf(feature.length)},
            {"area", jsonOf(feature.area)},
            {"rms", jsonOf(feature.rms)}};
}

/// What helps to read the figures.
void addDetails(std::vector<Row>& rows, const QStringList& names, const Reading& reading, const NumberFormat& format) {
    const bool alone = reading.features.size() == 1;
    for (int i = 0; const Feature& feature : reading.features) {
        const QString& name = names[i++];
        if (alone && feature.direction) {
            rows.push_back(textRow(feature.kind == FeatureKind::Plane ? Report::tr("Normal") : Report::tr("Direction"),
                                   directionText(*feature.direction)));
        }
        if (!alone && feature.diameter) {
            rows.push_back(textRow(name, format.figure({Quantity::Diameter, *feature.diameter})));
        }
        if (feature.rms) {
            rows.push_back(textRow(alone ? Report::tr("Fit residual") : Report::tr("%1 residual").arg(name),
                                   Report::tr("%1 RMS").arg(format.length(*feature.rms))));
        }
    }
    if (const auto gap = wallGapOf(reading)) {
        rows.push_back(textRow(Report::tr("Distance is"), Report::tr("from the centre or axis")));
        rows.push_back(textRow(Report::tr("Between walls"), format.length(*gap)));
    }
    if (reading.constructed) {
        rows.push_back(textRow(Report::tr("Centre"), format.point(*reading.constructed->centre)));
    }
}

} // namespace

Summary summaryOf(std::span<const SharedCandidate> picks, const Reading& reading, const NumberFormat& format) {
    QStringList names;
    QJsonArray features;
    for (const SharedCandidate& pick : picks) {
        names.append(nameOf(*pick));
        features.append(featureJsonOf(pick->feature));
    }
    Summary summary{.headline = names.join(" – ")};
    std::vector<Row>& rows = summary.rows;
    for (const Reading::Figure& figure : reading.figures) {
        rows.push_back(textRow(nameOf(figure.quantity), format.figure(figure)));
    }
    addDetails(rows, names, reading, format);
    rows.push_back({"features", {}, {features}});
    if (picks.size() == 2) {
        const Reading::Figure* distance = reading.find(Quantity::Distance);
        const Reading::Figure* angle = reading.find(Quantity::Angle);
        rows.insert(rows.end(), {{"distance", {}, {distance ? distance->value : QJsonValue()}},
                                 {"opening", {}, {angle ? angle->value : QJsonValue()}},
                                 {"angle", {}, {angle ? std::min(angle->value, 180 - angle->value) : QJsonValue()}}});
        if (distance && distance->approximate) {
            summary.warnings.push_back(
                Diagnostic("distance_to_facets", "The distance is to the facets of a curved feature."));
        }
    }
    if (reading.problem) {
        summary.warnings.push_back(*reading.problem);
    }
    return summary;
}

Summary summaryOf(const FitResult& result, const NumberFormat& format) {
    const Primitive& shape = result.shape;
    const auto direction =
        shape.kind == Primitive::Kind::Sphere ? std::nullopt : std::optional(canonical(shape.direction));
    const auto diameter = shape.kind == Primitive::Kind::Plane ? std::nullopt : std::optional(2 * shape.radius);
    return {.rows = {{"center", Report::tr("Centre"), pointValue(shape.point, format)},
                     {"direction", Report::tr("Direction"), directionValue(direction)},
                     {"diameter", nameOf(Quantity::Diameter), figureValue(Quantity::Diameter, diameter, format)},
                     {"count", Report::tr("Points"), countValue(result.points)},
                     {"rms", Report::tr("RMS distance"), figureValue(Quantity::Length, result.rms, format)},
                     {"form", Report::tr("Form error"), figureValue(Quantity::Length, result.form, format)}}};
}

QString dimensionsAsCsv(std::span<const CheckResult> answers, Unit unit, QChar separator) {
    const NumberFormat format{unit};
    Csv table(separator);
    table.row({Report::tr("Name"), Report::tr("Quantity"), Report::tr("Value"), Report::tr("Unit"),
               Report::tr("Nominal"), Report::tr("Lower"), Report::tr("Upper"), Report::tr("Deviation"),
               Report::tr("Verdict"), Report::tr("Residual"), Report::tr("Problem")});
    for (const CheckResult& result : answers) {
        const Check& check = result.check;
        const double scale = format.scale(check.quantity);
        table.text(titleOf(check)).text(nameOf(check.quantity)).number(result.actual, scale);
        table.text(format.symbol(check.quantity)).number(check.nominal, scale);
        table.number(check.lower, scale).number(check.upper, scale).number(result.difference(), scale);
        table.text(nameOf(result.verdict)).number(result.residual, format.scale());
        const QString remark = result.approximate ? Report::tr("The value is approximate.") : QString();
        table.text(result.problem ? textOf(*result.problem) : remark).endRow();
    }
    return table.content();
}

Cell cellOf(const std::optional<CheckResult>& answer, const NumberFormat& format) {
    if (!answer) {
        return {"…"};
    }
    return answer->problem ? Cell{answerText(*answer, format), textOf(*answer->problem), Verdict::NotMeasured}
                           : Cell{markOf(answer->verdict) +
                                      (answer->min ? decidingText(*answer, format) : answerText(*answer, format)),
                                  datumRemark(answer->check), answer->verdict};
}

} // namespace partscope
