#include "io/import/import_model.h"

#include "geometry/parallel.h"
#include "io/common/companion_file.h"
#include "io/common/messages.h"
#include "io/import/import_result.h"
#include "io/import/result_cache.h"
#include "io/import/stream/result_codec.h"
#include "io/import/worker_call.h"
#include "io/read/texture_file.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>
#include <QTemporaryFile>

namespace partscope {
namespace {

struct LoadedImage {
    Material material;
    std::optional<QString> file;
};

LoadedImage loadImage(ImageSource& source, const QString& modelPath) {
    LoadedImage image;
    if (!source.decoded.pixels.empty()) {
        image.material = materialShowing(std::move(source.decoded));
    } else if (!source.encoded.isEmpty()) {
        image.material = decodeTexture(source.encoded);
    } else if (image.file = findCompanion(modelPath, source.name); image.file) {
        image.material = readTexture(*image.file);
    }
    return image;
}

/// The result's model, with its images decoded and put on their materials. One that is missing is a warning.
Model withTextures(ImportResult result, const QString& modelPath, const Progress& progress) {
    std::vector<LoadedImage> images(result.images.size());
    forEachBlock(images.size(), 1, progress,
                 [&](std::size_t index, std::size_t) { images[index] = loadImage(result.images[index], modelPath); });
    Model& model = result.model;
    QStringList missing;
    for (std::size_t index = 0; index < images.size(); ++index) {
        if (images[index].file) {
            model.companions << *images[index].file;
        }
        if (!images[index].material.texture) {
            missing << result.images[index].name;
        }
    }
    warnOf(model.warnings, problems::missingFiles(), missing);
    for (const ImageUse& use : result.imageUses) {
        Material& material = model.meshes[use.mesh].materials[use.material];
        material.texture = images[use.image].material.texture;
        material.textureHasAlpha = use.alphaCounts && images[use.image].material.textureHasAlpha;
    }
    return std::move(model);
}

bool isCad(const QString& format) {
    return format == "step" || format == "stpz" || format == "iges" || format == "brep";
}

/// Beside this program in a build folder. Installed, it is found from here too, so that the prefix can be moved.
QString workerNamed(const QString& name) {
    const QDir folder(QCoreApplication::applicationDirPath());
    const QString beside = QStandardPaths::findExecutable(name, {folder.path()});
    return beside.isEmpty() ? QDir::cleanPath(folder.filePath(PARTSCOPE_INSTALLED_WORKERS "/" + name)) : beside;
}

ImportResult resultIn(const QByteArray& encoded) {
    std::optional<ImportResult> result = decodeResult(encoded);
    if (!result) {
        throw problems::garbled();
    }
    return std::move(*result);
}

Model importCad(const QString& path, const QString& format, const Progress& progress, const Drafted& drafted = {}) {
    const QString worker = workerNamed("partscope-import-cad");
    const CacheEntry entry(userCache(), path, format, worker, progress.silent());
    if (std::optional<ImportResult> cached = entry.load()) {
        return std::move(cached->model);
    }
    const std::function passOn = [&](const QByteArray& draft) { drafted(resultIn(draft).model); };
    const QByteArray encoded = callWorker(worker, path, format, progress, {}, drafted ? passOn : nullptr);
    ImportResult result = resultIn(encoded);
    entry.store(encoded, result.dependencies);
    return std::move(result.model);
}

Model importMeshes(const QString& path, const QString& format, const Progress& progress) {
    const QString worker = workerNamed("partscope-import-mesh");
    ImportResult result = resultIn(callWorker(worker, path, format, progress.step(0, 0.9)));
    return withTextures(std::move(result), path, progress.step(0.9, 1));
}

} // namespace

Model importModel(const QString& path, const QString& format, const Progress& progress, const Drafted& drafted) {
    if (const QFileInfo file(path); !file.isFile() || !file.isReadable()) {
        throw problems::notReadable();
    }
    Model model = isCad(format) ? importCad(path, format, progress, drafted) : importMeshes(path, format, progress);
    // Workers name them relative to the model, so that a cached result holds wherever the folder moves.
    const QDir folder = QFileInfo(path).absoluteDir();
    for (QString& companion : model.companions) {
        companion = QDir::cleanPath(folder.absoluteFilePath(companion));
    }
    model.companions.removeDuplicates();
    return model;
}

Mesh importFiner(const CadShape& shape, double deflection, const Progress& progress) {
    QTemporaryFile file;
    if (!file.open() || file.write(shape.brep.data(), std::ssize(shape.brep)) != std::ssize(shape.brep) ||
        !file.flush()) {
        throw FileError(systemError(file.errorString()));
    }
    Model model = importCad(file.fileName(), finerFormat + QString::number(deflection), progress);
    if (model.meshes.size() != 1) {
        throw problems::garbled();
    }
    return std::move(model.meshes.front());
}

QStringList importedExtensions() {
    // Of Assimp's formats, those that hold only motion are left out.
    return QStringLiteral("step stp stpz iges igs brep glb gltf fbx dae zae 3d 3ds ac ac3d acc ase ask assbin b3d "
                          "blend bsp cob dxf enff hmp ifc ifczip iqm irr irrmesh lwo lws lxo md2 md3 md5mesh mdc mdl "
                          "mesh ms3d ndo nff ogex pk3 pmx prj q3o q3s raw scn sib smd ter uc x x3d x3db xgl xml "
                          "zgl")
        .split(' ');
}

} // namespace partscope
