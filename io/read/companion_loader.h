#pragma once

#include "scene/model.h"

#include <map>

namespace partscope {

/// Finds the files that a model refers to, decodes each texture once, and remembers what was read and what was not.
class CompanionLoader {
public:
    /// Like `findCompanion`, but noted.
    std::optional<QString> find(const QString& referrer, const QString& reference);
    /// Gives `material` the texture, if it can be read.
    void addTexture(Material& material, const QString& referrer, const QString& reference);
    void noteUnreadable(const QString& reference) { missing_ << reference; }

    /// Adds the companions and a warning about the missing ones.
    void reportTo(Model& model) const;

private:
    std::map<QString, Material> textures_;
    QStringList found_;
    QStringList missing_;
};

} // namespace partscope
