#pragma once

#include "features/holes/holes.h"
#include "metrology/dimension.h"
#include "metrology/measure/measurer.h"
#include "metrology/plan/plan.h"

#include <QCoreApplication>
#include <QStringList>

namespace partscope {

/// The reports' translation context.
struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

// All in the user's language.

QString nameOf(Quantity quantity);
QString nameOf(FeatureKind kind);
/// "Cylinder", "Midpoint" and so on.
QString nameOf(const Candidate& candidate);
/// Empty for `Verdict::None`.
QString nameOf(Verdict verdict);
QString nameOf(Plan::Method method);
/// "Through", "Blind" or "Counterbore".
QString nameOf(const Hole& hole);

/// The check's name, or what it is if it has none.
QString titleOf(const Check& check);
/// A note's text.
QString titleOf(const Dimension& dimension);
QString nameOf(Plan::Standard standard);

} // namespace partscope
