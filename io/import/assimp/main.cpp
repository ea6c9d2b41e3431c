#include "io/common/messages.h"
#include "io/file_error.h"
#include "io/import/assimp/local_files.h"
#include "io/import/assimp/loss_log.h"
#include "io/import/assimp/precheck.h"
#include "io/import/assimp/scene_conversion.h"
#include "io/import/import_text.h"

#include <assimp/BaseImporter.h>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/importerdesc.h>
#include <assimp/scene.h>

namespace partscope {
namespace {

void configure(Assimp::Importer& importer) {
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_MD5_NO_ANIM_AUTOLOAD, true);
}

std::unique_ptr<Assimp::BaseImporter> takeReader(Assimp::Importer& importer, std::string_view name) {
    for (std::size_t index = 0; index < importer.GetImporterCount(); ++index) {
        if (Assimp::BaseImporter* reader = importer.GetImporter(index); reader->GetInfo()->mName == name) {
            importer.UnregisterLoader(reader);
            return std::unique_ptr<Assimp::BaseImporter>(reader);
        }
    }
    return nullptr;
}

/// With none of Assimp's later steps: they are slow, and its validation refuses point clouds.
const aiScene* read(Assimp::Importer& importer, const std::string& name) {
    // Given both glTF readers, Assimp parses a file up to three times to choose, and hides why a bad one failed.
    auto firstVersion = takeReader(importer, "glTF Importer");
    const aiScene* scene = importer.ReadFile(name, 0);
    if (scene == nullptr && firstVersion && QString(importer.GetErrorString()).contains("version")) {
        takeReader(importer, "glTF2 Importer");
        importer.RegisterLoader(firstVersion.release());
        scene = importer.ReadFile(name, 0);
    }
    return scene;
}

ImportResult importWithAssimp(const ImportJob& job) {
    const QStringList warnings = precheck(job.path, job.format);
    const LossLog log;
    Assimp::Importer importer;
    configure(importer);
    // The importer owns it.
    auto* files = new LocalFiles(job);
    importer.SetIOHandler(files);
    const aiScene* scene = read(importer, files->modelName());
    if (scene == nullptr) {
        const QString cause = QString::fromUtf8(importer.GetErrorString()).simplified();
        throw FileError(cause.contains("bad_alloc") ? ImportText::outOfMemory() : ImportText::damaged(cause));
    }
    if (scene->mRootNode == nullptr) {
        throw FileError(ImportText::noSurfaces());
    }
    ImportJob converting = job;
    converting.progress = job.progress.step(0.7, 1);
    ImportResult result = convertScene(*scene, converting);
    result.model.companions = files->companions();
    result.model.warnings << warnings;
    if (!log.losses().isEmpty()) {
        result.model.warnings << ImportText::partlyRead(shortList(log.losses()));
    }
    return result;
}

} // namespace
} // namespace partscope

int main(int argc, char** argv) {
    return partscope::runWorker(argc, argv, partscope::importWithAssimp);
}
