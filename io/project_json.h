#pragma once

#include "io/project_file.h"

#include <QDir>
#include <QJsonObject>

namespace partscope {

/// As `Projection`'s values are stored.
const QStringList& projectionNames();

/// Paths are written relative to `folder`.
QJsonObject projectToJson(const Project& project, const QDir& folder);

/// Throws a `FileError` that names the first field that is wrong, and the rule that it breaks. Anchors and hidden
/// sets may name a model that is gone, and limits need no nominal: a check then takes the design's value.
Project projectFromJson(const QJsonObject& json, const QDir& folder);

} // namespace partscope
