#include "io/project_file.h"

#include "io/file_error.h"
#include "io/project_json.h"
#include "io/replace_file.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QTextStream>

namespace partscope {
namespace {

struct Message {
    Q_DECLARE_TR_FUNCTIONS(Project)
};

QJsonObject readJson(const QString& path) {
    constexpr qint64 largest = qint64{256} << 20;
    QFile file(path);
    if (!QFileInfo(path).isFile()) {
        throw FileError(Message::tr("there is no such file"));
    }
    if (file.size() > largest) {
        throw FileError(Message::tr("a project cannot be larger than 256 MB"));
    }
    if (!file.open(QIODevice::ReadOnly)) {
        throw FileError(file.errorString());
    }
    QJsonParseError error{};
    const QJsonDocument json = QJsonDocument::fromJson(QTextStream(&file).readAll().toUtf8(), &error);
    if (error.error != QJsonParseError::NoError) {
        throw FileError(Message::tr("this is not a project, or it is damaged (%1, at byte %2)")
                            .arg(error.errorString())
                            .arg(error.offset));
    }
    return json.object();
}

void refuseIfNewer(const QString& path, const QJsonObject& json) {
    if (const double version = json["version"].toDouble(); json["format"] == "partscope" && version > projectVersion) {
        throw FileError(path, Message::tr("this project was saved by a newer Partscope (format %1; this one knows "
                                          "format %2) and has been left untouched")
                                  .arg(version)
                                  .arg(projectVersion));
    }
}

/// Without links, so that ".." means to the system what it means in the text.
QDir folderOf(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? file.canonicalPath() : file.dir().canonicalPath();
}

QJsonObject existingJson(const QString& path) {
    try {
        return readJson(path);
    } catch (const FileError&) {
        return {};
    }
}

} // namespace

bool isProjectPath(const QString& path) {
    return path.endsWith(".partscope", Qt::CaseInsensitive);
}

Project readProject(const QString& path) {
    const QJsonObject json = namingFile(path, [&] { return readJson(path); });
    refuseIfNewer(path, json);
    return namingFile(path, [&] { return projectFromJson(json, folderOf(path)); });
}

void writeProject(const Project& project, const QString& path) {
    refuseIfNewer(path, existingJson(path));
    replaceFile(path, QJsonDocument(projectToJson(project, folderOf(path))).toJson());
}

} // namespace partscope
