#include "io/import/assimp/materials.h"

#include "io/common/colour.h"

#include <assimp/GltfMaterial.h>
#include <assimp/scene.h>

#include <map>
#include <span>

namespace partscope {
namespace {

ImageSource imageNamed(const aiScene& scene, const aiString& name) {
    ImageSource image{QString::fromUtf8(name.C_Str())};
    const aiTexture* embedded = scene.GetEmbeddedTexture(name.C_Str());
    if (embedded == nullptr || embedded->pcData == nullptr) {
        return image;
    }
    if (embedded->mHeight == 0) {
        image.encoded = QByteArray(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth);
        return image;
    }
    image.decoded = {static_cast<int>(embedded->mWidth), static_cast<int>(embedded->mHeight)};
    for (const aiTexel& texel : std::span(embedded->pcData, std::size_t{embedded->mWidth} * embedded->mHeight)) {
        image.decoded.pixels.push_back({texel.r, texel.g, texel.b, texel.a});
    }
    return image;
}

/// Assimp turns about the image's centre, then scales and shifts, and has its origin at the bottom.
glm::mat3x2 classicUvTransform(const aiUVTransform& given) {
    const float cosine = std::cos(given.mRotation);
    const float sine = std::sin(given.mRotation);
    const glm::mat2 turn(cosine, sine, -sine, cosine);
    const glm::mat2 scale(given.mScaling.x, 0, 0, -given.mScaling.y);
    const glm::vec2 centre(0.5F);
    const glm::vec2 shift(given.mTranslation.x, 1 - given.mTranslation.y);
    return {scale * turn[0], scale * turn[1], scale * (centre - turn * centre) + shift};
}

/// Assimp's translation of KHR_texture_transform is inexact, so this undoes it and follows the specification.
glm::mat3x2 gltfUvTransform(const aiUVTransform& given) {
    const float cosine = std::cos(given.mRotation);
    const float sine = -std::sin(given.mRotation);
    const glm::vec2 scale(given.mScaling.x, given.mScaling.y);
    const glm::vec2 offset(given.mTranslation.x - scale.x * (sine - cosine + 1) / 2,
                           scale.y * (sine + cosine - 1) / 2 + 1 - scale.y - given.mTranslation.y);
    const glm::vec2 alongV = scale.y * glm::vec2(sine, cosine);
    return {scale.x * glm::vec2(cosine, -sine), -alongV, offset + alongV};
}

/// Assimp makes one up for surfaces that have none, under these names or, for glTF, as the last one.
bool isMadeUp(const aiScene& scene, unsigned index, bool gltf) {
    aiString name;
    scene.mMaterials[index]->Get(AI_MATKEY_NAME, name);
    if (gltf && name.length == 0 && index + 1 == scene.mNumMaterials) {
        return true;
    }
    return name == aiString(AI_DEFAULT_MATERIAL_NAME) || name == aiString("%%%DEFAULT");
}

void readGltfColour(const aiMaterial& material, Finish& finish) {
    aiColor4D factor(1);
    material.Get(AI_MATKEY_COLOR_DIFFUSE, factor);
    aiString mode("OPAQUE");
    material.Get(AI_MATKEY_GLTF_ALPHAMODE, mode);
    finish.alphaCounts = mode != aiString("OPAQUE");
    float cutoff = 0.5F;
    material.Get(AI_MATKEY_GLTF_ALPHACUTOFF, cutoff);
    if (mode != aiString("BLEND")) {
        factor.a = finish.alphaCounts && factor.a < cutoff ? 0 : 1;
    }
    finish.colour = colourOfLinear({factor.r, factor.g, factor.b, factor.a});
}

void readClassicColour(const aiMaterial& material, Finish& finish) {
    aiColor3D diffuse(1);
    // In these formats a texture takes the place of the colour.
    if (!finish.image && material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse) != aiReturn_SUCCESS) {
        return;
    }
    float opacity = 1;
    material.Get(AI_MATKEY_OPACITY, opacity);
    // Exporters that mix up opacity and transparency write 0 for an opaque surface.
    finish.colour = colourOf({diffuse.r, diffuse.g, diffuse.b, opacity > 0 ? opacity : 1});
}

} // namespace

Finishes readFinishes(const aiScene& scene, bool gltf) {
    Finishes finishes{.linear = gltf};
    std::map<std::string, std::uint32_t> imageWithName;
    for (unsigned index = 0; index < scene.mNumMaterials; ++index) {
        const aiMaterial& material = *scene.mMaterials[index];
        Finish& finish = finishes.ofMaterial.emplace_back();
        const aiTextureType type =
            material.GetTextureCount(aiTextureType_DIFFUSE) > 0 ? aiTextureType_DIFFUSE : aiTextureType_BASE_COLOR;
        if (aiString name;
            material.GetTexture(type, 0, &name, nullptr, &finish.uvChannel) == aiReturn_SUCCESS && name.length > 0) {
            const auto [place, isNew] = imageWithName.emplace(name.C_Str(), finishes.images.size());
            if (isNew) {
                finishes.images.push_back(imageNamed(scene, name));
            }
            finish.image = place->second;
            aiUVTransform given;
            material.Get(AI_MATKEY_UVTRANSFORM(type, 0), given);
            finish.uvTransform = gltf ? gltfUvTransform(given) : classicUvTransform(given);
        }
        if (!finish.image && isMadeUp(scene, index, gltf)) {
            finish.alphaCounts = !gltf;
        } else if (gltf) {
            readGltfColour(material, finish);
        } else {
            readClassicColour(material, finish);
        }
    }
    return finishes;
}

} // namespace partscope
