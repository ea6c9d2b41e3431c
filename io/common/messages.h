#pragma once

#include "io/file_error.h"

#include <QCoreApplication>
#include <QStringList>

#include <cstdint>
#include <string_view>

namespace partscope {

/// The readers' translation context, and the messages that several of them give.
struct Read {
    Q_DECLARE_TR_FUNCTIONS(Read)

public:
    static FileError cutShort();
    static FileError damaged();
    static FileError packed();
    /// `what` is a keyword or value in the file's own words.
    static FileError invalid(const QString& what);
    static FileError unsupported(const QString& what);
    static FileError missing(const QString& what);
    static FileError notANumber(std::string_view word);
    static FileError noSuchVertex();
    static FileError tooManyTriangles();
    static FileError tooManyPoints();
    static FileError tooManyParts();
    static FileError nestedTooDeeply();
    static FileError containsItself();

    static QString extraData();
    static QString shortFaces(std::uint64_t count);
    static QString featuresIgnored(const QStringList& names);
    static QString linesSkipped(std::uint64_t count);
    static QString missingFiles(const QStringList& names);
};

/// Text from a file, made fit for a name or a message.
QString textOf(std::string_view bytes);
/// The same, cut to a few words.
QString excerptOf(std::string_view bytes);
/// The first few of `names`.
QString shortList(QStringList names);

} // namespace partscope
