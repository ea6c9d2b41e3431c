#include "report/text/names.h"

namespace partscope {

QString nameOf(Quantity quantity) {
    return QCoreApplication::translate("Quantity", kindOf(quantity).name);
}

QString nameOf(FeatureKind kind) {
    const QStringList names{Report::tr("Point"),    Report::tr("Line"), Report::tr("Circle"), Report::tr("Plane"),
                            Report::tr("Cylinder"), Report::tr("Cone"), Report::tr("Sphere"), Report::tr("Surface")};
    return names[static_cast<int>(kind)];
}

QString nameOf(const Candidate& candidate) {
    if (candidate.anchor.anchor.takes == Anchor::Takes::Middle) {
        return candidate.feature.kind == FeatureKind::Line ? Report::tr("Midpoint") : Report::tr("Centre");
    }
    return nameOf(candidate.feature.kind);
}

QString nameOf(Verdict verdict) {
    const QStringList names{QString(), Report::tr("Pass"), Report::tr("Fail"), Report::tr("Not measured")};
    return names[static_cast<int>(verdict)];
}

QString nameOf(Plan::Method method) {
    const QStringList names{Report::tr("As placed"), Report::tr("Best fit"), Report::tr("Best fit on faces"),
                            Report::tr("Datums")};
    return names[static_cast<int>(method)];
}

QString nameOf(const Hole& hole) {
    if (hole.through) {
        return Report::tr("Through");
    }
    return hole.counterbore ? Report::tr("Counterbore") : Report::tr("Blind");
}

QString nameOf(Plan::Standard standard) {
    return standard == Plan::Standard::Asme ? "ASME Y14.5" : "ISO GPS";
}

QString titleOf(const Check& check) {
    if (!check.name.empty()) {
        return QString::fromStdString(check.name);
    }
    return check.isWholeSurface() ? Report::tr("Whole surface") : nameOf(check.quantity);
}

QString titleOf(const Dimension& dimension) {
    return titleOf(Check{.name = dimension.name, .quantity = dimension.quantity});
}

} // namespace partscope
