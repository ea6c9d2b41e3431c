#include "scene/unit.h"

#include <cmath>

namespace partscope {
namespace {

struct Definition {
    const char* symbol;
    double millimetres;
};

const Definition& definitionOf(Unit unit) {
    static constexpr std::array<Definition, allUnits.size()> definitions{
        {{"um", 0.001}, {"mm", 1}, {"cm", 10}, {"m", 1000}, {"in", 25.4}, {"ft", 304.8}}};
    return definitions[static_cast<std::size_t>(unit)];
}

} // namespace

double millimetresPer(Unit unit) {
    return definitionOf(unit).millimetres;
}

QString symbol(Unit unit) {
    return definitionOf(unit).symbol;
}

std::optional<Unit> unitWithSymbol(const QString& text) {
    for (const Unit unit : allUnits) {
        if (text.compare(symbol(unit), Qt::CaseInsensitive) == 0) {
            return unit;
        }
    }
    return std::nullopt;
}

double roundStep(double value) {
    return value > 0 ? std::pow(10, std::floor(std::log10(value))) : 1;
}

double millimetresNamed(const QString& name) {
    const std::optional<Unit> unit = unitWithSymbol(name);
    return unit ? millimetresPer(*unit) : name.section(' ', 0, 0).toDouble();
}

QString unitName(double millimetres) {
    for (const Unit unit : allUnits) {
        // Files store their unit as a float.
        if (std::abs(millimetres / millimetresPer(unit) - 1) < 1e-6) {
            return symbol(unit);
        }
    }
    return QString::number(millimetres) + " mm";
}

} // namespace partscope
