#include "io/project_file.h"

#include "io/file_error.h"
#include "io/native_path.h"
#include "io/output_file.h"
#include "io/project_json.h"
#include "io/read/input_file.h"
#include "io/read/parse/text_blocks.h"

#include "io/pack.h"
#include <QJsonDocument>

namespace partscope {
namespace {

/// In UTF-8, whatever an editor has made of it.
QByteArray projectText(const QString& path) {
    constexpr std::uint64_t largest = 256 << 20;
    const ReachablePath reachable(path);
    const InputFile file(reachable.path());
    if (file.size() > largest) {
        throw FileError(Diagnostic("project_file_too_large", "a project cannot be larger than 256 MB"));
    }
    return QByteArray::fromStdString(withoutByteOrderMark(file.readUpTo(0, file.size())));
}

QJsonObject parsedProject(const QByteArray& text) {
    QJsonParseError error{};
    const QJsonDocument json = QJsonDocument::fromJson(text, &error);
    if (error.error != QJsonParseError::NoError) {
        throw FileError(Diagnostic("project_damaged", "this is not a project, or it is damaged (%1, at byte %2)")
                            .with(error.errorString().toStdString())
                            .with(error.offset));
    }
    return json.object();
}

/// Qt's parser keeps the last of them and says nothing. `text` must be valid JSON.
void refuseRepeatedKeys(const QByteArray& text) {
    std::vector<QSet<QString>> openObjects;
    QByteArray quoted;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (text[at] == '{') {
            openObjects.emplace_back();
        } else if (text[at] == '}') {
            openObjects.pop_back();
        } else if (text[at] == '"') {
            const qsizetype start = at;
            while (text[++at] != '"') {
                at += text[at] == '\\' ? 1 : 0;
            }
            quoted = text.sliced(start, at + 1 - start);
        } else if (text[at] == ':') {
            const QString key = QJsonDocument::fromJson('[' + quoted + ']')[0].toString();
            if (openObjects.back().contains(key)) {
                throw FileError(
                    Diagnostic("project_repeated_key", "the project has the key “%1” twice in one object, on line %2")
                        .with(key.toStdString())
                        .with(text.first(at).count('\n') + 1));
            }
            openObjects.back().insert(key);
        }
    }
}

void refuseIfNewer(const QString& path, const QJsonObject& json) {
    if (const double version = json["version"].toDouble(); json["format"] == "partscope" && version > projectVersion) {
        throw FileError(path, Diagnostic("project_too_new", "this project was saved by a newer Partscope (format %1; "
                                                            "this one knows format %2) and has been left untouched")
                                  .with(version)
                                  .with(projectVersion));
    }
}

/// Without links, so that ".." means to the system what it means in the text.
QDir folderOf(const QString& path) {
    std::error_code missing;
    return textOfPath(std::filesystem::weakly_canonical(std::filesystem::absolute(nativePathOf(path), missing), missing)
                          .parent_path());
}

QJsonObject existingJson(const QString& path) {
    try {
        return parsedProject(projectText(path));
    } catch (const FileError&) {
        return {};
    }
}

} // namespace

bool isProjectPath(const QString& path) {
    return path.endsWith(".partscope", Qt::CaseInsensitive) || isPackPath(path);
}

Project readProject(const QString& path, const Progress& progress) {
    if (isPackPath(path)) {
        return readPack(path, progress);
    }
    return namingFile(path, [&] {
        const QByteArray text = projectText(path);
        const QJsonObject json = parsedProject(text);
        refuseIfNewer(path, json);
        Project project = projectFromJson(json, folderOf(path));
        refuseRepeatedKeys(text);
        return project;
    });
}

void writeProject(const Project& project, const QString& path) {
    refuseIfNewer(path, existingJson(path));
    replaceFile(path, QJsonDocument(projectToJson(project, folderOf(path))).toJson());
}

} // namespace partscope
