#pragma once

#include "geometry/box.h"
#include "io/json_field.h"
#include "metrology/part.h"
#include "metrology/quantity.h"

#include <QJsonObject>

namespace partscope {

// What a project's dimensions, sections and plan are made of. Each reader throws a `FileError` that names its field.

void addIfAny(QJsonObject& json, const QString& key, const std::optional<double>& value);
QJsonObject planeToJson(const Plane& plane);
QJsonObject anchorToJson(const PartAnchor& placed);

glm::dvec3 pointFrom(const JsonField& field);
/// Zero if it is left out.
glm::dvec2 labelOffsetFrom(const JsonField& field);
/// Not negative.
std::optional<double> sizeFrom(const JsonField& field);
Plane planeFrom(const JsonField& field);
Box boxFrom(const JsonField& field);
PartAnchor anchorFrom(const JsonField& field);
std::vector<PartAnchor> anchorsFrom(const std::vector<JsonField>& items);
Quantity quantityFrom(const JsonField& field);
/// Refuses a `lower` above `upper`.
void requireLimitsInOrder(const JsonField& field);

} // namespace partscope
