#pragma once

#include "engine/batch.h"
#include "engine/inspection.h"
#include "engine/review.h"
#include "report/rows/inspection_rows.h"
#include "report/sheet/sheet.h"
#include "scene/scene.h"

namespace partscope {

/// The report of one part. What it has to do without is said in it, and added to `warnings`.
Sheet inspectionSheetOf(const Inspection& inspection, Unit unit, Diagnostics& warnings, const Progress& progress = {});
Sheet seriesSheetOf(const Batch& batch, std::span<const PartResult> results, Unit unit, Diagnostics& warnings,
                    const Progress& progress = {});

/// All that applies to a scene, for someone who has no viewer. It must be prepared for drawing. With `revisions`, it
/// has their changes and then describes the later one.
Sheet summarySheetOf(const Scene& scene, Axis up, Unit unit, Diagnostics& warnings, const Progress& progress = {},
                     const std::optional<RevisionPair>& revisions = {});

// What they share.

/// The program and the time.
QString originText();

/// What identifies the part and the inspection. `serial` stands in for the plan's.
Table headerTableOf(const Scene& scene, const QString& serial);
Sheet::Chapter signingChapterOf(const Scene& scene);
/// Its frame as drawn, or its size with its limits.
Cell requirementCellOf(const CheckResult& result, const NumberFormat& format);
/// Narrow pictures stand in pairs. If `make` finds no device to draw on, that is said instead, and added to `warnings`.
void addPictures(Sheet& sheet, const QString& heading, const std::function<std::vector<Sheet::Picture>()>& make,
                 Diagnostics& warnings);
/// A row for the nominal and, if it has a checksum among those by id, for the actual.
Table fileTableOf(const Scene& scene, const QHash<int, QString>& checksums);

/// The alignment's method, the standard, the limits and the cleaning, as names and values.
Table methodTableOf(const Plan& plan, const NumberFormat& format);

/// Adds the document's notes, if it has any.
void addNotes(Sheet& sheet, const Document& document);

} // namespace partscope
