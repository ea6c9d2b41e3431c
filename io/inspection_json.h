#pragma once

#include "io/json_field.h"
#include "scene/document.h"

#include <QJsonObject>

namespace partscope {

QJsonArray sectionsToJson(const QList<Plane>& sections);
QList<Plane> sectionsFrom(const JsonField& field);

/// The document's sections, dimensions, density and plan.
void addInspection(QJsonObject& project, const Document& document);
/// The document must have its models.
void readInspection(Document& document, const JsonField& project);

} // namespace partscope
