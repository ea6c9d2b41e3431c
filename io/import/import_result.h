#pragma once

#include "scene/model.h"

#include <QByteArray>

namespace partscope {

/// Followed by a deflection, the format under which the CAD worker takes a `CadShape::brep` to mesh it more finely.
constexpr const char* finerFormat = "finer-";

/// A texture as a worker finds it. The parent decodes it, so that the workers need no image libraries.
struct ImageSource {
    /// The file that it is in, as the model spells it, unless it is embedded.
    QString name;
    /// An embedded image file.
    QByteArray encoded;
    /// Embedded pixels.
    Texture decoded;
};

/// Which material shows which image.
struct ImageUse {
    std::uint32_t mesh = 0;
    std::uint32_t material = 0;
    std::uint32_t image = 0;
    bool alphaCounts = false;
};

/// Another file that shaped the result.
struct Dependency {
    /// Relative to the model's folder.
    QString path;
    /// Its `fileDigest` before it was read.
    QByteArray digest;
};

/// What a worker hands back.
struct ImportResult {
    /// Without textures.
    Model model;
    std::vector<ImageSource> images;
    std::vector<ImageUse> imageUses;
    std::vector<Dependency> dependencies;
};

} // namespace partscope
