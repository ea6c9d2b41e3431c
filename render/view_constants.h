#pragma once

#include "render/draw_list.h"

namespace partscope {

/// `View` in shaders/view.glsl.
struct ViewConstants {
    glm::vec2 scale;
    glm::vec2 depthToClip;
    glm::vec2 size;
    float perspective;
    float pixelLength;
    glm::vec2 valueToTexture;
    float pixelRatio;
    float paleLines;
    std::array<glm::vec4, mostSections> sections;
    glm::vec4 slope;
    glm::vec4 paper;
};

ViewConstants constantsOf(const DrawList& list);

/// One row of colours, as `ViewConstants::valueToTexture` reads it.
Texture textureOf(const ColourScale& scale);

} // namespace partscope
