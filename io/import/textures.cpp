#include "io/import/textures.h"

#include "geometry/parallel.h"
#include "io/common/companion_file.h"
#include "io/common/messages.h"
#include "io/import/import_text.h"
#include "io/read/texture_file.h"

namespace partscope {
namespace {

struct LoadedImage {
    std::shared_ptr<const Texture> texture;
    bool seeThrough = false;
    std::optional<QString> file;
};

LoadedImage loadImage(ImageSource& source, const QString& modelPath) {
    LoadedImage image;
    if (!source.decoded.pixels.empty()) {
        image.texture = std::make_shared<const Texture>(std::move(source.decoded));
    } else if (!source.encoded.isEmpty()) {
        image.texture = decodeTexture(source.encoded);
    } else if (image.file = findCompanion(modelPath, source.name); image.file) {
        image.texture = readTexture(*image.file);
    }
    image.seeThrough = image.texture && hasAlpha(*image.texture);
    return image;
}

} // namespace

Model withTextures(ImportResult result, const QString& modelPath, const Progress& progress) {
    std::vector<LoadedImage> images(result.images.size());
    if (!images.empty()) {
        forEachBlock(images.size(), 1, progress, [&](std::size_t index, std::size_t) {
            images[index] = loadImage(result.images[index], modelPath);
        });
    }
    Model& model = result.model;
    QStringList missing;
    for (std::size_t index = 0; index < images.size(); ++index) {
        if (images[index].file) {
            model.companions << *images[index].file;
        }
        if (!images[index].texture) {
            missing << result.images[index].name;
        }
    }
    if (!missing.isEmpty()) {
        model.warnings << ImportText::tr("Textures that cannot be read: %1").arg(shortList(missing));
    }
    for (const ImageUse& use : result.imageUses) {
        Material& material = model.meshes[use.mesh].materials[use.material];
        material.texture = images[use.image].texture;
        material.textureHasAlpha = use.alphaCounts && images[use.image].seeThrough;
    }
    return std::move(model);
}

} // namespace partscope
