#pragma once

#include "io/import/worker/worker.h"

#include <assimp/DefaultIOSystem.h>

namespace partscope {

/// The files as Assimp may see them: local, regular and read-only.
class LocalFiles : public Assimp::DefaultIOSystem {
public:
    explicit LocalFiles(ImportJob job);

    /// The name to read the model by. Its extension is the true format's, since Assimp chooses by that.
    [[nodiscard]] const std::string& modelName() const { return modelName_; }
    /// The other files that were read.
    [[nodiscard]] const QStringList& companions() const { return companions_; }

    bool Exists(const char* name) const override;
    Assimp::IOStream* Open(const char* name, const char* mode) override;

private:
    [[nodiscard]] std::optional<QString> find(const char* name) const;

    ImportJob job_;
    std::string modelName_;
    std::optional<QByteArray> modelBytes_;
    QStringList companions_;
};

} // namespace partscope
