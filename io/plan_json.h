#pragma once

#include "io/json_field.h"
#include "scene/document.h"

#include <QJsonObject>

namespace partscope {

QJsonObject planToJson(const Plan& plan);

/// The document must have its models.
Plan planFrom(const JsonField& field, const Document& document);

/// Formats 1 and 2 had a comparison, and their dimensions on its nominal were its checks. If `field` is one, the
/// document, which must have its models and dimensions, gets the plan that does the same.
void migrateComparison(Document& document, const JsonField& field);

} // namespace partscope
