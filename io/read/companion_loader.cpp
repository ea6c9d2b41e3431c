#include "io/read/companion_loader.h"

#include "io/common/companion_file.h"
#include "io/common/messages.h"
#include "io/read/texture_file.h"

namespace partscope {

std::optional<QString> CompanionLoader::find(const QString& referrer, const QString& reference) {
    auto path = findCompanion(referrer, reference);
    if (path) {
        found_ << *path;
    } else {
        missing_ << reference;
    }
    return path;
}

void CompanionLoader::addTexture(Material& material, const QString& referrer, const QString& reference) {
    const auto path = find(referrer, reference);
    if (!path) {
        return;
    }
    const auto [entry, fresh] = textures_.try_emplace(*path);
    Material& loaded = entry->second;
    if (fresh) {
        loaded = readTexture(*path);
    }
    if (!loaded.texture) {
        noteUnreadable(reference);
    }
    material.texture = loaded.texture;
    material.textureHasAlpha = loaded.textureHasAlpha;
}

void CompanionLoader::reportTo(Model& model) const {
    model.companions << found_;
    model.companions.removeDuplicates();
    warnOf(model.warnings, problems::missingFiles(), missing_);
}

} // namespace partscope
