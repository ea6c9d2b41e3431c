#pragma once

#include "engine/batch.h"

#include <CLI/CLI.hpp>

namespace partscope {

/// Before the long work: throws a `FileError` unless the report, if there is one, has a known form, can be written and
/// replaces none of `sources`. Returns what the nominal must be prepared for.
Purpose requireReportPath(const QString& report, const QStringList& sources, bool series = false);

/// As in `Plan::header`; an empty one takes the plan's away.
using HeaderEntries = std::map<std::string, std::string>;

void addHeaderOption(CLI::App& command, HeaderEntries& entries);
Document withHeader(Document document, const HeaderEntries& entries);
void setHeader(Batch& batch, const HeaderEntries& entries);

} // namespace partscope
