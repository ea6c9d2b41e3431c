#include "scene/dimension_text.h"

#include "scene/figure_text.h"

#include <QCoreApplication>

namespace partscope {
namespace {

struct Name {
    Q_DECLARE_TR_FUNCTIONS(Dimensions)
};

} // namespace

QString nameOf(Quantity quantity) {
    const QStringList names{"X",
                            "Y",
                            "Z",
                            Name::tr("Length"),
                            Name::tr("Diameter"),
                            Name::tr("Radius"),
                            Name::tr("Area"),
                            Name::tr("Distance"),
                            Name::tr("Distance along X"),
                            Name::tr("Distance along Y"),
                            Name::tr("Distance along Z"),
                            Name::tr("Angle"),
                            Name::tr("Flatness"),
                            Name::tr("Roundness"),
                            Name::tr("Cylindricity"),
                            Name::tr("Parallelism"),
                            Name::tr("Perpendicularity"),
                            Name::tr("Position"),
                            Name::tr("Profile"),
                            Name::tr("Deviation"),
                            Name::tr("Note")};
    return names[static_cast<int>(quantity)];
}

QString nameOf(FeatureKind kind) {
    const QStringList names{Name::tr("Point"),    Name::tr("Line"), Name::tr("Circle"), Name::tr("Plane"),
                            Name::tr("Cylinder"), Name::tr("Cone"), Name::tr("Sphere"), Name::tr("Surface")};
    return names[static_cast<int>(kind)];
}

QString nameOf(Verdict verdict) {
    const QStringList names{QString(), Name::tr("Pass"), Name::tr("Fail"), Name::tr("Not measured")};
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

QString numberText(Quantity quantity, double value, Unit unit, double extent) {
    const double shown = value / shownScaleOf(quantity, unit);
    int decimals = quantity == Quantity::Angle ? 3 : decimalsFor(extent, unit);
    if (quantity == Quantity::Area && shown > 0) {
        // A small area in a large unit keeps four digits.
        decimals = std::clamp(3 - static_cast<int>(std::floor(std::log10(shown))), decimals, 18);
    }
    return fixedText(shown, decimals);
}

QString figureText(const Reading::Figure& figure, Unit unit, double extent) {
    const Quantity quantity = figure.quantity;
    const QString sign = quantity == Quantity::Diameter ? "Ø" : (quantity == Quantity::Radius ? "R" : "");
    const QString number = numberText(quantity, figure.value, unit, extent);
    const QString plus = quantity == Quantity::Deviation && number.toDouble() > 0 ? "+" : "";
    return (figure.approximate ? "≈ " : "") + sign + plus + number + (quantity == Quantity::Angle ? "" : " ") +
           symbolOf(quantity, unit);
}

} // namespace partscope
