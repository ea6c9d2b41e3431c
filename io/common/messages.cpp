#include "io/common/messages.h"

#include "io/limits.h"

namespace partscope {

FileError Read::cutShort() {
    return FileError(tr("The file is cut short: it holds less than it declares."));
}

FileError Read::damaged() {
    return FileError(tr("The file is damaged: its data contradicts itself."));
}

FileError Read::packed() {
    return FileError(tr("This is a compressed archive. Unpack it and open the model inside."));
}

FileError Read::invalid(const QString& what) {
    return FileError(tr("\"%1\" is not valid here.").arg(what));
}

FileError Read::unsupported(const QString& what) {
    return FileError(tr("\"%1\" is not supported.").arg(what));
}

FileError Read::missing(const QString& what) {
    return FileError(tr("\"%1\" is missing from the file.").arg(what));
}

FileError Read::notANumber(std::string_view word) {
    return FileError(word.empty() ? tr("A number is missing.") : tr("\"%1\" is not a number.").arg(excerptOf(word)));
}

FileError Read::noSuchVertex() {
    return FileError(tr("A face refers to a vertex that does not exist."));
}

FileError Read::tooManyTriangles() {
    return FileError(tr("The model has more than %1 triangles.").arg(limits::triangles));
}

FileError Read::tooManyPoints() {
    return FileError(tr("The model has more than %1 points.").arg(limits::points));
}

FileError Read::tooManyParts() {
    return FileError(tr("The model has more than %1 parts.").arg(limits::nodes));
}

FileError Read::nestedTooDeeply() {
    return FileError(tr("Assemblies are nested more than %1 deep.").arg(limits::nesting));
}

FileError Read::containsItself() {
    return FileError(tr("An assembly contains itself."));
}

QString Read::extraData() {
    return tr("The file holds more data than it declares; the rest was ignored.");
}

QString Read::shortFaces(std::uint64_t count) {
    return tr("Faces with fewer than three corners were skipped: %1.").arg(count);
}

QString Read::linesSkipped(std::uint64_t count) {
    return tr("Lines, curves and single points were skipped: %1.").arg(count);
}

QString Read::featuresIgnored(const QStringList& names) {
    return tr("These features of the file are not shown: %1.").arg(shortList(names));
}

QString Read::missingFiles(const QStringList& names) {
    return tr("Material or texture files are missing or unreadable: %1.").arg(shortList(names));
}

QString textOf(std::string_view bytes) {
    QString text = QString::fromUtf8(bytes.data(), static_cast<qsizetype>(bytes.size()));
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control) {
            character = ' ';
        }
    }
    return text.trimmed();
}

QString excerptOf(std::string_view bytes) {
    return textOf(bytes.substr(0, 40));
}

QString shortList(QStringList names) {
    constexpr qsizetype shown = 5;
    names.removeDuplicates();
    return names.mid(0, shown).join(", ") + (names.size() > shown ? ", …" : "");
}

} // namespace partscope
