#include "scene/number_format.h"

#include "scene/figure_text.h"

namespace partscope {

int NumberFormat::decimals() const {
    return decimalsFor(extent, unit);
}

QString NumberFormat::number(double length) const {
    return fixedText(length / millimetresPer(unit), decimals());
}

QString NumberFormat::length(double length) const {
    return number(length) + ' ' + symbol(unit);
}

QString NumberFormat::point(const glm::dvec3& point) const {
    const glm::dvec3 shown = point / millimetresPer(unit);
    return QString("%1, %2, %3\u00a0%4")
        .arg(shortText(shown.x, decimals()), shortText(shown.y, decimals()), shortText(shown.z, decimals()),
             symbol(unit));
}

QString directionText(const glm::dvec3& direction) {
    return QString("%1, %2, %3").arg(shortText(direction.x, 4), shortText(direction.y, 4), shortText(direction.z, 4));
}

} // namespace partscope
