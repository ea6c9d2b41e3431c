#include "io/import/assimp/local_files.h"

#include "io/common/companion_file.h"
#include "io/import/assimp/model_bytes.h"

#include <QFileInfo>

#include <assimp/MemoryIOWrapper.h>

namespace partscope {

LocalFiles::LocalFiles(ImportJob job) : job_(std::move(job)), modelBytes_(normalisedBytes(job_.path, job_.format)) {
    const QString extension = '.' + job_.format;
    modelName_ = (job_.path.endsWith(extension, Qt::CaseInsensitive) ? job_.path : job_.path + extension).toStdString();
}

std::optional<QString> LocalFiles::find(const char* name) const {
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

bool LocalFiles::Exists(const char* name) const {
    return find(name).has_value();
}

Assimp::IOStream* LocalFiles::Open(const char* name, const char* /*mode*/) {
    const std::optional<QString> path = find(name);
    if (!path) {
        return nullptr;
    }
    if (*path == job_.path && modelBytes_) {
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(modelBytes_->constData()),
                                          modelBytes_->size());
    }
    if (*path != job_.path && !companions_.contains(*path)) {
        companions_ << *path;
        job_.addInput(QFileInfo(*path).size());
    }
    return disk_.Open(QFile::encodeName(*path).constData(), "rb");
}

} // namespace partscope
