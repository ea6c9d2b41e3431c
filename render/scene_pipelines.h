#pragma once

#include "render/canvas.h"
#include "render/draw_list.h"
#include "render/vulkan/pipeline.h"

#include <map>

namespace partscope {

/// The pipelines that draw a scene. Each is made when first needed, as a software driver takes a while over it.
class ScenePipelines {
public:
    ScenePipelines(const Gpu& gpu, const Bindings& bindings) : gpu_(gpu), bindings_(bindings) {}

    /// Vertex buffers: 0 vertices, 1 instances, 2 texture coordinates.
    VkPipeline forDraw(const DrawState& state, const Canvas& canvas);
    VkPipeline forEyeDome(const Canvas& canvas);

private:
    const Gpu& gpu_;
    const Bindings& bindings_;
    std::map<std::pair<DrawState, VkSampleCountFlagBits>, Pipeline> draws_;
    std::map<VkSampleCountFlagBits, Pipeline> eyeDomes_;
};

} // namespace partscope
