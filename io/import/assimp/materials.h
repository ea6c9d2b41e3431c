#pragma once

#include "io/import/import_result.h"

struct aiScene;

namespace partscope {

/// One of Assimp's materials in our terms.
struct Finish {
    std::optional<Colour> colour;
    /// Into `Finishes::images`.
    std::optional<std::uint32_t> image;
    /// Whether the alpha of texture and vertices makes the surface see-through.
    bool alphaCounts = true;
    unsigned uvChannel = 0;
    /// From Assimp's texture coordinates to ours.
    glm::mat3x2 uvTransform{1};
};

struct Finishes {
    /// One for each of the scene's materials.
    std::vector<Finish> ofMaterial;
    std::vector<ImageSource> images;
    /// Whether vertex colours are linear rather than sRGB.
    bool linear = false;
};

Finishes readFinishes(const aiScene& scene, bool gltf);

} // namespace partscope
