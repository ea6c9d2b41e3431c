#pragma once

#include "io/file_error.h"
#include "io/limits.h"

#include <cstdint>
#include <string_view>

namespace partscope {

/// Text from a file, made fit for a name or a message.
QString cleanText(std::string_view bytes);
/// The same, cut to a few words.
QString excerptOf(std::string_view bytes);
/// The first few of `names`.
std::string shortList(QStringList names);

/// Appends those that are not there yet.
void addWarnings(Diagnostics& warnings, const Diagnostics& more);
/// Appends `warning` with the count or the `shortList` of the things that it is about, if there are any.
void warnOf(Diagnostics& warnings, Diagnostic warning, std::uint64_t count);
void warnOf(Diagnostics& warnings, Diagnostic warning, const QStringList& names);

/// The errors and warnings that several formats give.
namespace problems {

FileError notANumber(std::string_view word);
/// With the first few warnings, as what was skipped is often the reason.
FileError noGeometry(const Diagnostics& warnings = {});

inline FileError cutShort() {
    return FileError(Diagnostic("cut_short", "The file is cut short: it holds less than it declares."));
}

inline FileError damaged() {
    return FileError(Diagnostic("damaged", "The file is damaged: its data contradicts itself."));
}

inline FileError packed() {
    return FileError(Diagnostic("packed", "This is a compressed archive. Unpack it and open the model inside."));
}

inline FileError notRegular() {
    return FileError(Diagnostic("not_a_regular_file", "This is not a regular file."));
}

inline FileError notReadable() {
    return FileError(Diagnostic("not_readable", "It is not a regular file that can be read."));
}

inline FileError notOfFormat(const QString& format) {
    return FileError(Diagnostic("not_of_format", "It is not a valid %1 file.").with(format.toStdString()));
}

/// `what` is a keyword or value in the file's own words.
inline FileError invalid(const QString& what) {
    return FileError(Diagnostic("invalid_word", "\"%1\" is not valid here.").with(what.toStdString()));
}

inline FileError unsupported(const QString& what) {
    return FileError(Diagnostic("unsupported", "\"%1\" is not supported.").with(what.toStdString()));
}

inline FileError missing(const QString& what) {
    return FileError(Diagnostic("missing_element", "\"%1\" is missing from the file.").with(what.toStdString()));
}

inline FileError noSuchVertex() {
    return FileError(Diagnostic("no_such_vertex", "A face refers to a vertex that does not exist."));
}

inline FileError containsItself() {
    return FileError(Diagnostic("assembly_contains_itself", "An assembly contains itself."));
}

inline FileError importerRefused(const QString& detail) {
    return FileError(
        Diagnostic("importer_refused", "The file is damaged or not supported (%1).").with(detail.toStdString()));
}

inline FileError missingPart() {
    return FileError(Diagnostic("importer_lost_part", "The importer lists a part that it did not read."));
}

inline FileError outOfMemory() {
    return FileError(
        Diagnostic("importer_out_of_memory", "Reading it needs more memory than a file of its size is allowed."));
}

inline FileError garbled() {
    return FileError(Diagnostic("importer_garbled", "The importer gave an answer that makes no sense."));
}

inline Diagnostic extraData() {
    return Diagnostic("extra_data", "The file holds more data than it declares; the rest was ignored.");
}

// These lack their argument, which `warnOf` adds.

inline Diagnostic shortFaces() {
    return Diagnostic("short_faces", "Faces with fewer than three corners were skipped: %1.");
}

inline Diagnostic linesSkipped() {
    return Diagnostic("lines_skipped", "Lines, curves and single points were skipped: %1.");
}

inline Diagnostic unreadFaces() {
    return Diagnostic("unread_faces", "Faces that are missing because they cannot be read: %1");
}

inline Diagnostic partlyRead() {
    return Diagnostic("partly_read", "Some of the file could not be read (%1).");
}

inline Diagnostic missingFiles() {
    return Diagnostic("missing_companions", "Material or texture files are missing or unreadable: %1.");
}

inline Diagnostic featuresIgnored() {
    return Diagnostic("features_ignored", "These features of the file are not shown: %1.");
}

} // namespace problems
} // namespace partscope
