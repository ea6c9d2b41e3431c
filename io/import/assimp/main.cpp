#include "io/common/companion_file.h"
#include "io/common/messages.h"
#include "io/import/assimp/model_bytes.h"
#include "io/import/assimp/precheck.h"
#include "io/import/assimp/scene_conversion.h"
#include "io/import/worker/worker.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStringList>

#include <assimp/BaseImporter.h>
#include <assimp/DefaultIOSystem.h>
#include <assimp/DefaultLogger.hpp>
#include <assimp/Importer.hpp>
#include <assimp/LogStream.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/importerdesc.h>
#include <assimp/scene.h>

namespace partscope {
namespace {

/// The files as Assimp may see them: local, regular and read-only.
class LocalFiles : public Assimp::IOSystem {
public:
    explicit LocalFiles(ImportJob job) : job_(std::move(job)) {
        modelBytes_ = normalisedBytes(job_.path, job_.format, [this](const QString& name) { return contentOf(name); });
        const QString extension = '.' + job_.format;
        modelName_ =
            (job_.path.endsWith(extension, Qt::CaseInsensitive) ? job_.path : job_.path + extension).toStdString();
    }

    /// The name to read the model by. Its extension is the true format's, since Assimp chooses by that.
    [[nodiscard]] const std::string& modelName() const { return modelName_; }
    /// The other files that were read.
    [[nodiscard]] const QStringList& companions() const { return companions_; }

    bool Exists(const char* name) const override { return find(name).has_value(); }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const std::optional<QString> path = find(name);
        if (!path) {
            return nullptr;
        }
        if (*path == job_.path && modelBytes_) {
            return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(modelBytes_->constData()),
                                              modelBytes_->size());
        }
        noteRead(*path);
        return disk_.Open(QFile::encodeName(*path).constData(), "rb");
    }

    void Close(Assimp::IOStream* stream) override { disk_.Close(stream); }
    bool ComparePaths(const char* a, const char* b) const override { return disk_.ComparePaths(a, b); }
    [[nodiscard]] char getOsSeparator() const override { return disk_.getOsSeparator(); }

private:
    void noteRead(const QString& path) {
        if (path != job_.path && !companions_.contains(path)) {
            companions_ << path;
            job_.addInput(QFileInfo(path).size());
        }
    }

    QByteArray contentOf(const QString& reference) {
        QFile file(findCompanion(job_.path, reference).value_or(QString()));
        if (!file.open(QIODevice::ReadOnly)) {
            throw problems::importerRefused(reference);
        }
        noteRead(file.fileName());
        return file.readAll();
    }

    [[nodiscard]] std::optional<QString> find(const char* name) const {
        if (name == modelName_) {
            return job_.path;
        }
        // Assimp has put the model's folder in front.
        QString reference = QString::fromUtf8(name);
        if (const QString folder = QFileInfo(job_.path).absolutePath() + '/'; reference.startsWith(folder)) {
            reference.remove(0, folder.size());
        }
        return findCompanion(job_.path, reference);
    }

    Assimp::DefaultIOSystem disk_;
    ImportJob job_;
    std::string modelName_;
    std::optional<QByteArray> modelBytes_;
    QStringList companions_;
};

class LossFilter : public Assimp::LogStream {
public:
    explicit LossFilter(QStringList& losses) : losses_(losses) {}

    void write(const char* message) override {
        constexpr qsizetype enough = 20;
        QString line = QString::fromUtf8(message);
        if (losses_.size() < enough && line.contains(loss_) && !line.contains(harmless_)) {
            line = line.remove(prefix_).simplified();
            if (!losses_.contains(line)) {
                losses_ << line;
            }
        }
    }

private:
    QStringList& losses_;
    // Assimp has no other account of what it drops, and most of its log is about lights, animation and the like.
    QRegularExpression loss_{
        "dropped|out.of.range|overflow|invalid (vertex|face) index|face count|number of faces|"
        "number of vert|unexpected (eof|end)|eof marker|unable to (find geometry|resolve reference)|"
        "(skipping|ignoring).*(geometr|mesh|polygon|face|solid)|failed to (resolve all|load)",
        QRegularExpression::CaseInsensitiveOption};
    QRegularExpression harmless_{"bone|material|texture|anim|BlendDNA|IfcPolyline",
                                 QRegularExpression::CaseInsensitiveOption};
    QRegularExpression prefix_{R"(^\w+, +T\d+: )"};
};

/// While it exists, it picks out of Assimp's log the lines that tell of geometry left out.
class LossLog {
public:
    LossLog() {
        // The logger owns the filter.
        Assimp::DefaultLogger::create(nullptr, Assimp::Logger::NORMAL, 0)
            ->attachStream(new LossFilter(losses_), Assimp::Logger::Warn | Assimp::Logger::Err);
    }
    ~LossLog() { Assimp::DefaultLogger::kill(); }
    LossLog(const LossLog&) = delete;
    LossLog& operator=(const LossLog&) = delete;

    /// In Assimp's words, each once.
    [[nodiscard]] const QStringList& losses() const { return losses_; }

private:
    QStringList losses_;
};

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
    const Diagnostics warnings = precheck(job.path, job.format);
    const LossLog log;
    Assimp::Importer importer;
    configure(importer);
    // The importer owns it.
    auto* files = new LocalFiles(job);
    importer.SetIOHandler(files);
    const aiScene* scene = read(importer, files->modelName());
    if (scene == nullptr) {
        const QString cause = QString::fromUtf8(importer.GetErrorString()).simplified();
        throw cause.contains("bad_alloc") ? problems::outOfMemory() : problems::importerRefused(cause);
    }
    if (scene->mRootNode == nullptr) {
        throw problems::noGeometry();
    }
    ImportJob converting = job;
    converting.progress = job.progress.step(0.7, 1);
    ImportResult result = convertScene(*scene, converting);
    result.model.companions = files->companions();
    addWarnings(result.model.warnings, warnings);
    warnOf(result.model.warnings, problems::partlyRead(), log.losses());
    return result;
}

} // namespace

} // namespace partscope

int main(int argc, char** argv) {
    return partscope::runWorker(argc, argv, partscope::importWithAssimp);
}
