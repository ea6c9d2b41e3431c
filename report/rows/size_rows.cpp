#include "report/rows/size_rows.h"

#include "report/text/names.h"
#include <numbers>

namespace partscope {
namespace {

QString reasonFor(Defect defect) {
    switch (defect) {
    case Defect::Cloud:
        return Report::tr("none: points enclose nothing");
    case Defect::Holes:
        return Report::tr("none: the surface is not closed");
    case Defect::ReversedFaces:
        return Report::tr("none: some faces are reversed");
    case Defect::DoubledFaces:
        return Report::tr("none: some faces are doubled");
    case Defect::NoThickness:
        return Report::tr("none: the surface has no thickness");
    case Defect::None:
        break;
    }
    return {};
}

/// A unit that suits the mass and the unit of length, and its grams.
std::pair<QString, double> massUnitFor(double grams, Unit unit) {
    if (unit == Unit::Inch) {
        return {"lb", 453.59237};
    }
    return grams < 1000 ? std::pair("g", 1.0) : std::pair("kg", 1000.0);
}

/// `density` is in g/mm³.
void addMass(std::vector<Row>& rows, const MassProperties& solid, double density, const NumberFormat& format) {
    const double grams = density * solid.volume;
    const auto [unit, gramsPerUnit] = massUnitFor(grams, format.unit);
    const glm::dmat3 inertia = density * solid.inertia;
    const glm::dvec3 principal = density * solid.principalMoments;
    const auto moments = [&, scale = gramsPerUnit * format.scale(Quantity::Area)](const glm::dvec3& values) {
        const auto text = [&](int axis) { return sixDigitText(values[axis] / scale, principal.z / scale); };
        return roughly(solid.inertiaIsApproximate, QStringList{text(0), text(1), text(2)}.join(", "));
    };
    rows.insert(rows.begin(), {"mass", Report::tr("Mass"), massValue(grams, format)});
    rows.insert(rows.end(), {{"inertia",
                              Report::tr("Inertia"),
                              {QJsonArray{jsonOf(inertia[0]), jsonOf(inertia[1]), jsonOf(inertia[2])},
                               Report::tr("in %1·%2², about the centroid").arg(unit, format.symbol())}},
                             {"principal_moments", Report::tr("Principal"), {jsonOf(principal), moments(principal)}},
                             textRow("xx, yy, zz", moments({inertia[0][0], inertia[1][1], inertia[2][2]})),
                             textRow("xy, yz, zx", moments({inertia[0][1], inertia[1][2], inertia[2][0]}))});
}

void addStock(std::vector<Row>& rows, const MassResult& result, const NumberFormat& format) {
    const double spare = 2 * result.allowance;
    const glm::dvec3 block = result.box.size + spare;
    const RoundBar bar{result.bar.diameter + spare, result.bar.length + spare};
    const auto add = [&](const QString& key, const QString& label, const QJsonValue& size, const QString& text,
                         double volume) {
        const auto removed =
            result.solid && volume > 0 ? std::optional(std::max(0.0, 1 - result.solid->volume / volume)) : std::nullopt;
        rows.insert(rows.end(),
                    {{key + "_stock", label, {size, roughly(result.box.approximate, format.withSymbol(text))}},
                     {key + "_removed", Report::tr("Removed from it"), fractionValue(removed)}});
    };
    add("block", Report::tr("Block stock"), jsonOf(block),
        QStringList{format.brief(block.x), format.brief(block.y), format.brief(block.z)}.join(" × "),
        block.x * block.y * block.z);
    add("bar", Report::tr("Round bar"), QJsonObject{{"diameter", bar.diameter}, {"length", bar.length}},
        QString("Ø%1 × %2").arg(format.brief(bar.diameter), format.brief(bar.length)),
        std::numbers::pi / 4 * bar.diameter * bar.diameter * bar.length);
}

} // namespace

Value massValue(const std::optional<double>& grams, const NumberFormat& format) {
    const auto [unit, gramsPerUnit] = massUnitFor(std::abs(grams.value_or(0)), format.unit);
    return grams ? Value{*grams, sixDigitText(*grams / gramsPerUnit) + ' ' + unit} : Value();
}

Summary summaryOf(const Figures& figures, const NumberFormat& format) {
    const Box& bounds = figures.bounds;
    const auto lengths = [&](const glm::dvec3& values, const QString& separator) {
        const QString text = formatFor(bounds, format.unit).point(values, separator);
        return bounds.empty() ? Value() : Value{jsonOf(values), roughly(figures.boundsAreApproximate, text)};
    };
    const auto count = [](const QString& key, const QString& label, std::size_t number) {
        return Row{key, number > 0 ? label : QString(), countValue(number)};
    };
    Value area;
    Value volume = volumeValue(figures.volume, format);
    if (figures.area) {
        const QString digits = sixDigitText(*figures.area / format.scale(Quantity::Area));
        area = {*figures.area, roughly(figures.areaIsApproximate, format.withSymbol(digits, Quantity::Area))};
        volume.text = figures.volume ? volume.text : reasonFor(figures.defect);
    }
    Summary summary{.rows = {{"size", Report::tr("Size"), lengths(bounds.size(), " × ")},
                             {"min", Report::tr("Minimum"), lengths(bounds.min, ", ")},
                             {"max", Report::tr("Maximum"), lengths(bounds.max, ", ")},
                             {"area", Report::tr("Area"), area},
                             {"volume", Report::tr("Volume"), volume},
                             count("parts", Report::tr("Parts"), figures.parts),
                             count("solids", Report::tr("Solids"), figures.solids),
                             count("triangles", Report::tr("Triangles"), figures.triangles),
                             count("points", Report::tr("Points"), figures.points)}};
    if (figures.boundsAreApproximate || figures.areaIsApproximate) {
        summary.warnings = {Diagnostic("size_on_triangles",
                                       "Turned or stretched like this, a curved CAD part is measured on its "
                                       "triangles, so its size or area is approximate.")};
    }
    return summary;
}

Summary summaryOf(const MassResult& result, const NumberFormat& format) {
    const std::optional<MassProperties>& solid = result.solid;
    std::vector<Row> rows{
        {"volume", Report::tr("Volume"), volumeValue(solid ? std::optional(solid->volume) : std::nullopt, format)},
        {"centroid", Report::tr("Centroid"), pointValue(solid ? std::optional(solid->centroid) : std::nullopt, format)},
        {"density", {}, {jsonOf(result.density)}}};
    if (const auto density = result.gramsPerCubicMillimetre()) {
        addMass(rows, *solid, *density, format);
    } else {
        rows.insert(rows.end(), {{"mass"}, {"inertia"}, {"principal_moments"}});
    }
    const OrientedBox& box = result.box;
    rows.insert(rows.end(), {{"box",
                              Report::tr("Smallest box"),
                              {jsonOf(box.size), roughly(box.approximate, format.point(box.size, " × "))}},
                             {"box_volume", Report::tr("Box volume"),
                              volumeValue(box.size.x * box.size.y * box.size.z, format, box.approximate)},
                             {"box_axis", Report::tr("Long axis"), directionValue(box.axes[0])}});
    addStock(rows, result, format);
    return {.rows = rows, .warnings = result.warnings};
}

} // namespace partscope
