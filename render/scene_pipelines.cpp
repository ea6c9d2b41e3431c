#include "render/scene_pipelines.h"

namespace partscope {
namespace {

using Shape = DrawState::Shape;

// The last of each is only for draws that read texture coordinates.
constexpr std::array<VkVertexInputBindingDescription, 3> buffers{
    {{0, sizeof(DrawnVertex), VK_VERTEX_INPUT_RATE_VERTEX},
     {1, sizeof(InstanceData), VK_VERTEX_INPUT_RATE_INSTANCE},
     {2, sizeof(glm::vec2), VK_VERTEX_INPUT_RATE_VERTEX}}};
constexpr std::array<VkVertexInputAttributeDescription, 8> attributes{{
    {0, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(DrawnVertex, position)},
    {1, 0, VK_FORMAT_R8G8B8A8_SNORM, offsetof(DrawnVertex, normal)},
    {2, 0, VK_FORMAT_R8G8B8A8_UNORM, offsetof(DrawnVertex, colour)},
    {3, 1, VK_FORMAT_R32G32B32A32_SFLOAT, 0},
    {4, 1, VK_FORMAT_R32G32B32A32_SFLOAT, sizeof(glm::vec4)},
    {5, 1, VK_FORMAT_R32G32B32A32_SFLOAT, 2 * sizeof(glm::vec4)},
    {6, 1, VK_FORMAT_R32G32B32_SFLOAT, offsetof(InstanceData, highlight)},
    {7, 2, VK_FORMAT_R32G32_SFLOAT, 0},
}};

PipelineRecipe recipeFor(const DrawState& state, const Gpu& gpu) {
    const bool lines = state.shape == Shape::Edges || state.shape == Shape::Grid;
    const bool blended = lines || state.translucent;
    const QByteArray finish = std::array{"", ".TEXTURED", ".PAINTED", ".SLOPED"}[static_cast<int>(state.finish)];
    PipelineRecipe recipe{.vertexShader = "scene.vert" + finish + (state.clipped ? ".CLIPPED" : ""),
                          .fragmentShader = "scene.frag" + finish,
                          .variant = 2 * static_cast<std::int32_t>(state.shape) + (blended ? 1 : 0),
                          .buffers = std::span(buffers).first(buffers.size() - !state.readsUvs()),
                          .attributes = std::span(attributes).first(attributes.size() - !state.readsUvs()),
                          .topology = lines ? VK_PRIMITIVE_TOPOLOGY_LINE_LIST : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
                          .frontFace = state.mirrored ? VK_FRONT_FACE_CLOCKWISE : VK_FRONT_FACE_COUNTER_CLOCKWISE,
                          .testsDepth = true,
                          .writesDepth = !blended,
                          .blend = blended ? Blend::Over : Blend::Replace};
    if (state.shape == Shape::Points) {
        recipe.topology = VK_PRIMITIVE_TOPOLOGY_POINT_LIST;
    }
    if (state.shape == Shape::Wire && gpu.features.fillModeNonSolid) {
        recipe.polygonMode = VK_POLYGON_MODE_LINE;
    }
    if (state.skip != DrawState::Skip::Nothing) {
        recipe.cull = state.skip == DrawState::Skip::Backs ? VK_CULL_MODE_BACK_BIT : VK_CULL_MODE_FRONT_BIT;
    }
    return recipe;
}

} // namespace

VkPipeline ScenePipelines::forDraw(const DrawState& state, const Canvas& canvas) {
    Pipeline& pipeline = draws_[{state, canvas.samples()}];
    if (!pipeline) {
        PipelineRecipe recipe = recipeFor(state, gpu_);
        recipe.samples = canvas.samples();
        pipeline = makePipeline(gpu_, bindings_, canvas.drawingPass(), recipe);
    }
    return pipeline;
}

VkPipeline ScenePipelines::forEyeDome(const Canvas& canvas) {
    Pipeline& pipeline = eyeDomes_[canvas.samples()];
    if (!pipeline) {
        const char* shader = canvas.samples() == VK_SAMPLE_COUNT_1_BIT ? "eye_dome.frag" : "eye_dome.frag.MULTISAMPLED";
        pipeline = makePipeline(gpu_, bindings_, canvas.retouchingPass(),
                                {.fragmentShader = shader, .blend = Blend::Multiply});
    }
    return pipeline;
}

} // namespace partscope
