#pragma once

#include "report/sheet.h"
#include "scene/checks.h"

namespace partscope {

/// The report of one part. What it has to do without is said in it, and added to `warnings`.
Sheet inspectionSheetOf(const Inspection& inspection, const Document& document, std::span<const Check> checks,
                        Unit unit, QStringList& warnings, const Progress& progress = {});

} // namespace partscope
