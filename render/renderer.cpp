#include "render/renderer.h"

#include "render/view_constants.h"

#include "render/sample_sieve.h"
#include <QScopeGuard>
#include <cstring>

namespace partscope {
namespace {

using Shape = DrawState::Shape;

// The last of each is only for draws that read texture coordinates.
constexpr std::array<VkVertexInputBindingDescription, 3> buffers{
    {{0, sizeof(DrawnVertex), VK_VERTEX_INPUT_RATE_VERTEX},
     {1, sizeof(InstanceData), VK_VERTEX_INPUT_RATE_INSTANCE},
     {2, sizeof(glm::vec2), VK_VERTEX_INPUT_RATE_VERTEX}}};
constexpr std::array<VkVertexInputAttributeDescription, 9> attributes{{
    {0, 0, VK_FORMAT_R32G32B32_SFLOAT, offsetof(DrawnVertex, position)},
    {1, 0, VK_FORMAT_R8G8B8A8_SNORM, offsetof(DrawnVertex, normal)},
    {2, 0, VK_FORMAT_R8G8B8A8_UNORM, offsetof(DrawnVertex, colour)},
    {3, 1, VK_FORMAT_R32G32B32A32_SFLOAT, 0},
    {4, 1, VK_FORMAT_R32G32B32A32_SFLOAT, sizeof(glm::vec4)},
    {5, 1, VK_FORMAT_R32G32B32A32_SFLOAT, 2 * sizeof(glm::vec4)},
    {6, 1, VK_FORMAT_R32G32B32A32_SFLOAT, offsetof(InstanceData, highlight)},
    {7, 1, VK_FORMAT_R8G8B8A8_UNORM, offsetof(InstanceData, colour)},
    {8, 2, VK_FORMAT_R32G32_SFLOAT, 0},
}};

QByteArray samplingOf(const Canvas& canvas) {
    return canvas.samples() == VK_SAMPLE_COUNT_1_BIT ? "" : ".MULTISAMPLED";
}

PipelineRecipe recipeFor(const DrawState& state, const Gpu& gpu, const Canvas& canvas) {
    using Peel = DrawState::Peel;
    const bool lines = state.shape == Shape::Edges || state.shape == Shape::HiddenEdges || state.shape == Shape::Grid;
    const bool isHidden = state.shape == Shape::HiddenEdges || state.shape == Shape::Glow;
    const bool blended = lines || isHidden || state.translucent;
    const QByteArray finish = std::array{"", ".TEXTURED", ".PAINTED", ".SLOPED"}[static_cast<int>(state.finish)];
    PipelineRecipe recipe{.vertexShader = "scene.vert" + finish + (state.clipped ? ".CLIPPED" : ""),
                          .fragmentShader = "scene.frag" + finish,
                          .variant = 2 * static_cast<std::int32_t>(state.shape) + (blended ? 1 : 0),
                          .buffers = std::span(buffers).first(buffers.size() - !state.readsUvs()),
                          .attributes = std::span(attributes).first(attributes.size() - !state.readsUvs()),
                          .topology = lines ? VK_PRIMITIVE_TOPOLOGY_LINE_LIST : VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST,
                          .frontFace = state.mirrored ? VK_FRONT_FACE_CLOCKWISE : VK_FRONT_FACE_COUNTER_CLOCKWISE,
                          .samples = canvas.samples(),
                          .depthTest = isHidden ? VK_COMPARE_OP_LESS : VK_COMPARE_OP_GREATER_OR_EQUAL,
                          .writesDepth = !blended,
                          .blend = blended ? Blend::Over : Blend::Replace};
    if (state.peel != Peel::None) {
        recipe.fragmentShader += ".PEELED" + samplingOf(canvas);
        recipe.depthTest = state.peel == Peel::Blend ? VK_COMPARE_OP_EQUAL : VK_COMPARE_OP_LESS;
        recipe.writesDepth = state.peel == Peel::Find;
        recipe.blend = state.peel == Peel::Find ? Blend::Nothing : Blend::Over;
    }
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

VkClearColorValue premultiplied(const QColor& colour) {
    const float alpha = colour.alphaF();
    return {{colour.redF() * alpha, colour.greenF() * alpha, colour.blueF() * alpha, alpha}};
}

template <typename Element>
BufferRange copied(std::span<const Element> elements, Arena& scratch) {
    const BufferRange range = scratch.allocate(elements.size_bytes());
    std::memcpy(range.bytes, elements.data(), elements.size_bytes());
    return range;
}

} // namespace

Renderer::Renderer(const Gpu& gpu) : gpu_(gpu), bindings_(gpu_), store_(gpu_, bindings_), submission_(gpu_) {}

double Renderer::advance(Drawing& drawing, double cost) {
    VkCommandBuffer commands = submission_.begin();
    auto unlessSent = qScopeGuard([&] {
        store_.forget();
        drawing.canvas->startOver();
        drawing.next = 0;
        drawing.finished = false;
    });
    store_.follow(drawing.list.picture, commands, submission_.scratch());
    const bool first = drawing.next == 0;
    const int layerBefore = first ? 0 : drawing.list.draws[drawing.next - 1].layer;
    const std::vector<Call> calls = fetchSlice(drawing, cost, commands);

    drawing.canvas->beginDrawing(commands,
                                 first ? std::optional(premultiplied(drawing.list.picture.background)) : std::nullopt);
    if (const int layer = calls.empty() ? 0 : calls.front().draw->layer; layer > 0) {
        vkCmdEndRenderPass(commands);
        bindings_.use(commands, drawing.canvas->beginLayer(commands, layer, layer != layerBefore));
    }
    if (!calls.empty()) {
        record(drawing, calls, commands);
    }
    vkCmdEndRenderPass(commands);
    drawing.finished = drawing.next == drawing.list.draws.size();
    if (drawing.finished) {
        finish(drawing, commands);
    }
    submission_.submit();
    unlessSent.dismiss();
    double sent = 0;
    for (const Call& call : calls) {
        sent += call.draw->cost;
    }
    return sent;
}

std::vector<Renderer::Call> Renderer::fetchSlice(Drawing& drawing, double cost, VkCommandBuffer commands) {
    // However fast the device is, copying and recording hold up the caller.
    const VkDeviceSize mostBytes = (gpu_.isSoftware() ? 6 : 48) << 20;
    constexpr std::size_t mostCalls = 20'000;
    Arena& scratch = submission_.scratch();
    const DrawList& list = drawing.list;
    const VkDeviceSize stored = store_.used();
    const bool sifts = gpu_.isSoftware() && gpu_.properties.limits.standardSampleLocations &&
                       drawing.canvas->samples() == VK_SAMPLE_COUNT_4_BIT;
    SampleSieve sieve(list);
    std::vector<Call> calls;
    while (drawing.next < list.draws.size() && cost > 0 && scratch.used() + store_.used() - stored < mostBytes &&
           calls.size() < mostCalls) {
        const Draw& draw = list.draws[drawing.next];
        if (!calls.empty() && draw.layer != calls.front().draw->layer) {
            break;
        }
        ++drawing.next;
        cost -= draw.cost;
        if (const auto sifted = sifts && draw.cluster ? sieve.sifted(draw, scratch) : std::nullopt) {
            calls.push_back({&draw, *sifted, static_cast<std::uint32_t>(sifted->count)});
        } else if (draw.cluster) {
            calls.push_back({&draw, store_.fetch(draw, commands, scratch), draw.count});
        } else {
            const BufferRange range =
                copied(std::span(list.looseVertices).subspan(draw.firstVertex, draw.count), scratch);
            calls.push_back({&draw, {range.buffer, range.offset}, draw.count});
        }
    }
    return calls;
}

void Renderer::record(const Drawing& drawing, std::span<const Call> calls, VkCommandBuffer commands) {
    const DrawList& list = drawing.list;
    const ViewConstants view = constantsOf(list);
    const float lineWidth =
        gpu_.features.wideLines ? std::min(view.pixelRatio, gpu_.properties.limits.lineWidthRange[1]) : 1;
    setViewport(commands, QRect({}, list.size), list.size, lineWidth);
    bindings_.push(commands, view);

    const std::uint32_t firstInstance = calls.front().draw->firstInstance;
    const std::uint32_t endInstance = calls.back().draw->firstInstance + calls.back().draw->instanceCount;
    const BufferRange instances =
        copied(std::span(list.instances).subspan(firstInstance, endInstance - firstInstance), submission_.scratch());
    vkCmdBindVertexBuffers(commands, 1, 1, &instances.buffer, &instances.offset);

    std::optional<DrawState> bound;
    for (const auto& [draw, geometry, count] : calls) {
        if (count == 0) {
            continue;
        }
        if (bound != draw->state) {
            bound = draw->state;
            vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipelineFor(draw->state, *drawing.canvas));
        }
        vkCmdBindVertexBuffers(commands, 0, 1, &geometry.buffer, &geometry.vertices);
        if (draw->state.readsUvs()) {
            vkCmdBindVertexBuffers(commands, 2, 1, &geometry.buffer, &geometry.uvs);
        }
        if (const DrawState::Finish finish = draw->state.finish; finish != DrawState::Finish::Plain) {
            bindings_.use(commands, finish == DrawState::Finish::Textured ? *geometry.texture : store_.colourScale());
        }
        if (draw->cluster && draw->cluster->kind == Cluster::Kind::Triangles) {
            vkCmdBindIndexBuffer(commands, geometry.buffer, geometry.indices, VK_INDEX_TYPE_UINT16);
            vkCmdDrawIndexed(commands, count, draw->instanceCount, 0, 0, draw->firstInstance - firstInstance);
        } else {
            vkCmdDraw(commands, count, draw->instanceCount, 0, draw->firstInstance - firstInstance);
        }
    }
}

void Renderer::finish(const Drawing& drawing, VkCommandBuffer commands) {
    const Canvas& canvas = *drawing.canvas;
    canvas.resolve(commands);
    if (drawing.list.retouch != Retouch::Nothing) {
        canvas.beginRetouching(commands);
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, retouchPipeline(drawing.list.retouch, canvas));
        setViewport(commands, QRect({}, canvas.size()), canvas.size());
        bindings_.push(commands, constantsOf(drawing.list));
        bindings_.use(commands, canvas.depth());
        vkCmdDraw(commands, 4, 1, 0, 0);
        vkCmdEndRenderPass(commands);
    }
}

QImage Renderer::read(const Canvas& canvas) {
    const QSize size = canvas.size();
    VkCommandBuffer commands = submission_.begin();
    const BufferRange to = submission_.scratch().allocate(VkDeviceSize{4} * size.width() * size.height());
    const VkBufferImageCopy all{
        .bufferOffset = to.offset, .imageSubresource = colourLevel(), .imageExtent = extentOf(size)};
    {
        const CopyLayout from(commands, canvas.picture(), CopyLayout::source);
        vkCmdCopyImageToBuffer(commands, canvas.picture().handle, CopyLayout::source, to.buffer, 1, &all);
    }
    submission_.submit();
    check(submission_.wait());
    return QImage(reinterpret_cast<const uchar*>(to.bytes), size.width(), size.height(),
                  QImage::Format_ARGB32_Premultiplied)
        .copy();
}

VkPipeline Renderer::pipelineFor(const DrawState& state, const Canvas& canvas) {
    Pipeline& pipeline = pipelines_[{state, canvas.samples()}];
    if (!pipeline) {
        pipeline = makePipeline(gpu_, bindings_, canvas.drawingPass(), recipeFor(state, gpu_, canvas));
    }
    return pipeline;
}

VkPipeline Renderer::retouchPipeline(Retouch retouch, const Canvas& canvas) {
    Pipeline& pipeline = retouches_[{retouch, canvas.samples()}];
    if (!pipeline) {
        const bool isEyeDome = retouch == Retouch::EyeDome;
        const QByteArray shader = isEyeDome ? "eye_dome.frag" : "depth_cues.frag";
        pipeline = makePipeline(gpu_, bindings_, canvas.retouchingPass(),
                                {.fragmentShader = shader + samplingOf(canvas),
                                 .variant = static_cast<std::int32_t>(retouch),
                                 .blend = isEyeDome ? Blend::Multiply : Blend::Over});
    }
    return pipeline;
}

} // namespace partscope
