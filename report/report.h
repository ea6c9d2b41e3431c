#pragma once

#include "engine/batch.h"
#include "engine/review.h"

/// The extension picks the form. Writing is all or nothing, and throws `FileError`. HTML and PDF need a
/// `QGuiApplication` for their fonts.
namespace partscope {

enum class ReportForm { Html, Pdf, Csv, Ply, Xlsx, Qif, Dfq };

/// Whether it has pictures, for which the nominal must be prepared for drawing.
inline bool isSheet(ReportForm form) {
    return form == ReportForm::Html || form == ReportForm::Pdf;
}

/// Throws if there is no such form, or for a series if it is PLY.
ReportForm reportFormOf(const QString& path, bool series = false);

/// These two return what the report had to do without.
Diagnostics writeReport(const Inspection& inspection, Unit unit, const QString& path, const Progress& progress = {});

Diagnostics writeSeriesReport(const Batch& batch, std::span<const PartResult> results, Unit unit, const QString& path,
                              const Progress& progress = {});

/// Throws unless the name ends in that of HTML or PDF.
ReportForm summaryFormOf(const QString& path);
Diagnostics writeSummary(const Scene& scene, Axis up, Unit unit, const QString& path, const Progress& progress = {},
                         const std::optional<RevisionPair>& revisions = {});

} // namespace partscope
