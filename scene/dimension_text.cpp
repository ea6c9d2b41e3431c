#include "scene/dimension_text.h"

#include "scene/figure_text.h"

#include <QCoreApplication>

namespace partscope {
namespace {

struct Dimensions {
    Q_DECLARE_TR_FUNCTIONS(Dimensions)
};

} // namespace

QString nameOf(Quantity quantity) {
    const QStringList names{"X",
                            "Y",
                            "Z",
                            Dimensions::tr("Length"),
                            Dimensions::tr("Diameter"),
                            Dimensions::tr("Radius"),
                            Dimensions::tr("Area"),
                            Dimensions::tr("Distance"),
                            Dimensions::tr("Distance along X"),
                            Dimensions::tr("Distance along Y"),
                            Dimensions::tr("Distance along Z"),
                            Dimensions::tr("Angle"),
                            Dimensions::tr("Flatness"),
                            Dimensions::tr("Roundness"),
                            Dimensions::tr("Cylindricity"),
                            Dimensions::tr("Parallelism"),
                            Dimensions::tr("Perpendicularity"),
                            Dimensions::tr("Position"),
                            Dimensions::tr("Profile"),
                            Dimensions::tr("Deviation"),
                            Dimensions::tr("Note")};
    return names[static_cast<int>(quantity)];
}

QString nameOf(FeatureKind kind) {
    const QStringList names{Dimensions::tr("Point"),  Dimensions::tr("Line"),     Dimensions::tr("Circle"),
                            Dimensions::tr("Plane"),  Dimensions::tr("Cylinder"), Dimensions::tr("Cone"),
                            Dimensions::tr("Sphere"), Dimensions::tr("Surface")};
    return names[static_cast<int>(kind)];
}

QStringList featureKindKeys() {
    return {"point", "line", "circle", "plane", "cylinder", "cone", "sphere", "surface"};
}

QString nameOf(Verdict verdict) {
    const QStringList names{QString(), Dimensions::tr("Pass"), Dimensions::tr("Fail"), Dimensions::tr("Not measured")};
    return names[static_cast<int>(verdict)];
}

double shownScaleOf(Quantity quantity, Unit unit) {
    const double scale = millimetresPer(unit);
    return quantity == Quantity::Angle ? 1 : (quantity == Quantity::Area ? scale * scale : scale);
}

QString symbolOf(Quantity quantity, Unit unit) {
    if (quantity == Quantity::Note) {
        return {};
    }
    return quantity == Quantity::Angle ? "°" : symbol(unit) + (quantity == Quantity::Area ? "²" : "");
}

QString withSymbol(const QString& number, Quantity quantity, Unit unit) {
    return number + (quantity == Quantity::Angle ? "" : " ") + symbolOf(quantity, unit);
}

QString numberText(Quantity quantity, double value, Unit unit, double extent) {
    const double shown = value / shownScaleOf(quantity, unit);
    int decimals = quantity == Quantity::Angle ? 3 : decimalsFor(extent, unit);
    if (quantity == Quantity::Area && shown > 0) {
        // A small area in a large unit keeps four digits.
        decimals = static_cast<int>(std::clamp<double>(3 - std::floor(std::log10(shown)), decimals, 18));
    }
    return fixedText(shown, decimals);
}

QString figureText(const Reading::Figure& figure, Unit unit, double extent) {
    const Quantity quantity = figure.quantity;
    const QString sign = quantity == Quantity::Diameter ? "Ø" : (quantity == Quantity::Radius ? "R" : "");
    const QString number = numberText(quantity, figure.value, unit, extent);
    const QString plus = quantity == Quantity::Deviation && number.toDouble() > 0 ? "+" : "";
    return roughly(figure.approximate, withSymbol(sign + plus + number, quantity, unit));
}

} // namespace partscope
