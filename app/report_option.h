#pragma once

#include "geometry/body.h"

#include <QStringList>

namespace partscope {

/// Before the long work: throws a `FileError` unless the report, if there is one, has a known form, goes into a folder
/// that exists and replaces none of `sources`. Returns what the nominal must be prepared for.
Purpose requireReportPath(const QString& report, const QStringList& sources, bool series = false);

} // namespace partscope
