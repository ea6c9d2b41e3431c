#pragma once

#include "engine/batch.h"

/// The extension picks the form. Writing is all or nothing, and throws `FileError`. HTML and PDF need a
/// `QGuiApplication` for their fonts.
namespace partscope {

enum class ReportForm { Html, Pdf, Csv, Ply };

/// Throws if there is no such form, or for a series if it is PLY.
ReportForm reportFormOf(const QString& path, bool series = false);

/// .html, .pdf, .csv or .ply. For HTML and PDF the nominal must be prepared for drawing. Returns what the report had to
/// do without.
Diagnostics writeReport(const Inspection& inspection, Unit unit, const QString& path, const Progress& progress = {});

/// .html, .pdf or .csv.
void writeSeriesReport(const Batch& batch, std::span<const PartResult> results, Unit unit, const QString& path,
                       const Progress& progress = {});

} // namespace partscope
