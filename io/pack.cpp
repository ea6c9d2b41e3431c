#include "io/pack.h"

#include "io/common/zip_archive.h"
#include "io/file_error.h"
#include "io/import/file_digest.h"
#include "io/native_path.h"
#include "io/output_file.h"
#include <QDir>
#include <QStandardPaths>

namespace partscope {

namespace {

constexpr const char* packedProject = "project.partscope";

/// Lays out links to the files as the pack will hold them.
class PackFolder {
public:
    /// The files keep their places among each other, by which one refers to the next. Returns where the first went.
    QString add(const QStringList& files) {
        QString root = QFileInfo(files.front()).path();
        const auto isBelow = [&](const QString& file) { return !QDir(root).relativeFilePath(file).startsWith("../"); };
        while (!std::ranges::all_of(files, isBelow)) {
            root = QFileInfo(root).path();
        }
        const QString own = QString("models/%1/").arg(++count_);
        for (const QString& file : files) {
            const QString name = own + QDir(root).relativeFilePath(file);
            std::error_code failure;
            if (!names.contains(name) && QDir().mkpath(QFileInfo(pathOf(name)).path())) {
                names.append(name);
                std::filesystem::create_symlink(nativePathOf(file), nativePathOf(pathOf(name)), failure);
            }
            if (failure || !QFileInfo::exists(pathOf(name))) {
                throw FileError(
                    Diagnostic("pack_lacks_file", "%1 cannot be read, so nothing was packed").with(file.toStdString()));
            }
        }
        return pathOf(own + QDir(root).relativeFilePath(files.front()));
    }

    [[nodiscard]] QString pathOf(const QString& name) const {
        return QDir(folder_.path()).canonicalPath() + '/' + name;
    }

    QStringList names{packedProject};

private:
    QTemporaryDir folder_;
    int count_ = 0;
};

Diagnostic strayPath(const QString& name) {
    return Diagnostic("pack_stray_path", "the pack refers to a file outside itself: %1").with(name.toStdString());
}

void unpack(const QString& path, const QDir& folder, const Progress& progress) {
    ZipArchive archive(path);
    if (!archive.names().contains(packedProject)) {
        throw FileError(Diagnostic("pack_without_project", "this is no pack: there is no project in it"));
    }
    for (std::size_t done = 0; const QString& name : archive.names()) {
        const QString target = QDir::cleanPath(folder.path() + '/' + name);
        if (!target.startsWith(folder.path() + '/')) {
            throw FileError(strayPath(name));
        }
        const std::string content = archive.read(name, progress.share(done++, archive.names().size()));
        // One that is the same stays, or a window that shows it would load it again.
        if (fileDigest(target) != QCryptographicHash::hash(content, QCryptographicHash::Blake2b_256)) {
            QDir().mkpath(QFileInfo(target).path());
            replaceFile(target, QByteArray::fromRawData(content.data(), std::ssize(content)));
        }
    }
}

} // namespace

bool isPackPath(const QString& path) {
    return path.endsWith(QString(".") + packExtension, Qt::CaseInsensitive);
}

void writePack(const Scene& scene, const std::optional<Camera>& camera, const QString& path, const Progress& progress) {
    namingFile(path, [&] {
        PackFolder folder;
        Document document = scene.document();
        QHash<QString, QString> packed;
        for (ModelEntry& entry : document.models) {
            if (const LoadedModel* model = scene.model(entry.id); !packed.contains(entry.path)) {
                packed[entry.path] =
                    folder.add(QStringList{entry.path} + (model ? model->file.companions : QStringList()));
            }
            entry.path = packed[entry.path];
        }
        if (auto& plan = document.plan; plan && plan->header.contains("logo") && !plan->header["logo"].empty()) {
            plan->header["logo"] = folder.add({QString::fromStdString(plan->header["logo"])}).toStdString();
        }
        writeProject({document, camera}, folder.pathOf(packedProject));
        writeZip(folder.pathOf("pack"), folder.pathOf({}), folder.names, progress);
        OutputFile output(path);
        QFile zip(folder.pathOf("pack"));
        for (zip.open(QIODevice::ReadOnly); !zip.atEnd();) {
            output << zip.read(1 << 20).toStdString();
        }
        output.commit();
    });
}

Project readPack(const QString& path, const Progress& progress) {
    return namingFile(path, [&] {
        const ReachablePath reachable(path);
        const QString data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/partscope/packs";
        QDir().mkpath(data);
        const QDir folder(QDir(data).canonicalPath() + '/' +
                          fileDigest(reachable.path(), progress.step(0, 0.2)).toHex().left(20));
        unpack(reachable.path(), folder, progress.step(0.2, 1));
        Project project = readProject(folder.filePath(packedProject));
        QStringList files;
        std::ranges::transform(project.document.models, std::back_inserter(files), &ModelEntry::path);
        if (auto& plan = project.document.plan;
            plan && plan->header.contains("logo") && !plan->header["logo"].empty()) {
            files.append(QString::fromStdString(plan->header["logo"]));
        }
        for (const QString& file : std::as_const(files)) {
            if (!file.startsWith(folder.path() + '/')) {
                throw FileError(strayPath(file));
            }
        }
        return project;
    });
}

} // namespace partscope
