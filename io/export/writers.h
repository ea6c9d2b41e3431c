#pragma once

#include "io/export/export_parts.h"
#include "io/output_file.h"

/// Each writer gets at least one part, and only what its format can hold. It leaves committing the file to its caller,
/// returns further warnings, and throws a `FileError` with the cause alone, or `Cancelled`.
namespace partscope {

Diagnostics writeStl(std::span<const ExportedPart> parts, OutputFile& out, const Progress& progress);
Diagnostics writeObj(std::span<const ExportedPart> parts, OutputFile& out, const Progress& progress);
Diagnostics writePly(std::span<const ExportedPart> parts, OutputFile& out, const Progress& progress);
/// Parts are turned so that `up` is +Y.
Diagnostics writeGlb(Axis up, std::span<const ExportedPart> parts, OutputFile& out, const Progress& progress);
Diagnostics write3mf(std::span<const ExportedPart> parts, OutputFile& out, const Progress& progress);

/// `name` on one line, with nothing that XML or a text format would take for something else than text.
QString plainName(QString name);

[[noreturn]] void throwTooLarge();

} // namespace partscope
