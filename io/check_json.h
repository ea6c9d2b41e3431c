#pragma once

#include "io/json_field.h"
#include "metrology/plan/plan.h"

#include <QJsonObject>

namespace partscope {

QJsonObject checkToJson(const Check& check, const Plan& plan);

/// Adds them to a plan that has its features and datums.
void readChecks(Plan& plan, const JsonField& list);

/// The field's text, which must name one of the plan's features.
std::string featureNameFrom(const JsonField& field, const Plan& plan);
/// The same for its datums.
DatumReference datumFrom(const JsonField& field, const Plan& plan);

} // namespace partscope
