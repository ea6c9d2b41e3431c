#pragma once

#include "io/import/worker/worker.h"

#include <assimp/DefaultIOSystem.h>

namespace partscope {

/// The files as Assimp may see them: local, regular and read-only.
class LocalFiles : public Assimp::IOSystem {
public:
    explicit LocalFiles(ImportJob job);

    /// The name to read the model by. Its extension is the true format's, since Assimp chooses by that.
    [[nodiscard]] const std::string& modelName() const { return modelName_; }
    /// The other files that were read.
    [[nodiscard]] const QStringList& companions() const { return companions_; }

    bool Exists(const char* name) const override;
    Assimp::IOStream* Open(const char* name, const char* mode) override;
    void Close(Assimp::IOStream* stream) override { disk_.Close(stream); }
    bool ComparePaths(const char* a, const char* b) const override { return disk_.ComparePaths(a, b); }
    [[nodiscard]] char getOsSeparator() const override { return disk_.getOsSeparator(); }

private:
    [[nodiscard]] std::optional<QString> find(const char* name) const;

    Assimp::DefaultIOSystem disk_;
    ImportJob job_;
    std::string modelName_;
    std::optional<QByteArray> modelBytes_;
    QStringList companions_;
};

} // namespace partscope
