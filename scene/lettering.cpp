#include "scene/lettering.h"

#include "scene/figure_text.h"

namespace partscope {

int Lettering::decimals() const {
    return decimalsFor(extent, unit);
}

QString Lettering::number(double length) const {
    return fixedText(length / millimetresPer(unit), decimals());
}

QString Lettering::length(double length) const {
    return number(length) + ' ' + symbol(unit);
}

QString Lettering::point(const glm::dvec3& point) const {
    const glm::dvec3 shown = point / millimetresPer(unit);
    return QString("%1, %2, %3\u00a0%4")
        .arg(shortText(shown.x, decimals()), shortText(shown.y, decimals()), shortText(shown.z, decimals()),
             symbol(unit));
}

QString directionText(const glm::dvec3& direction) {
    return QString("%1, %2, %3").arg(shortText(direction.x, 4), shortText(direction.y, 4), shortText(direction.z, 4));
}

} // namespace partscope
