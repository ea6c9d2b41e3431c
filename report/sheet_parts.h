#pragma once

#include "report/report_context.h"
#include "report/sheet.h"
#include "scene/number_format.h"
#include "scene/scene.h"

/// What the reports of one part and of a series share.
namespace partscope {

Sheet::Cell cellOf(Verdict verdict, const QString& detail = {});

/// The program and the time.
QString originText();

/// A row for each of these models of the scene, with its checksum and unit.
Sheet::Table fileTableOf(const Scene& scene, const std::vector<std::pair<QString, int>>& rolesAndModels,
                         const Progress& progress);

/// The alignment's method, the tolerance and the limits, as names and values.
Sheet::Table methodTableOf(const Comparison& comparison, const NumberFormat& format);

/// Adds the document's notes, if it has any.
void addNotes(Sheet& sheet, const Document& document);

} // namespace partscope
