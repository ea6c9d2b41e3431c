#pragma once

#include <QCoreApplication>

namespace partscope {

/// The messages that several importers share, and the translation context of all of them.
struct ImportText {
    Q_DECLARE_TR_FUNCTIONS(ImportText)

public:
    static QString damaged(const QString& detail) {
        return tr("The file is damaged or not supported (%1).").arg(detail);
    }
    static QString partlyRead(const QString& detail) {
        return tr("Some of the file could not be read (%1).").arg(detail);
    }
    static QString skippedLines(std::size_t count) { return tr("Lines and curves that are not shown: %1").arg(count); }
    static QString cutShort() { return tr("The file is cut short."); }
    static QString noSurfaces() { return tr("No surfaces or points were found in it."); }
    static QString missingPart() { return tr("The importer lists a part that it did not read."); }
    static QString outOfMemory() { return tr("Reading it needs more memory than a file of its size is allowed."); }
    static QString garbled() { return tr("The importer gave an answer that makes no sense."); }
    static QString notReadable() { return tr("It is not a regular file that can be read."); }
    static QString notOfFormat(const QString& format) { return tr("It is not a valid %1 file.").arg(format); }
    static QString unreadFaces(std::size_t count) {
        return tr("Faces that are missing because they cannot be read: %1").arg(count);
    }
};

} // namespace partscope
