#pragma once

#include "render/canvas.h"
#include "render/draw_list.h"
#include "render/geometry_store.h"
#include "render/vulkan/pipeline.h"
#include "render/vulkan/submission.h"

#include <QImage>

#include <map>

namespace partscope {

/// A draw list on its way onto a canvas of its size. Dropping it half done is harmless.
struct Drawing {
    DrawList list;
    Canvas* canvas = nullptr;
    std::size_t next = 0;
    bool finished = false;
};

/// Draws pictures, for the window and for images alike. Its functions throw `GpuError`.
class Renderer {
public:
    explicit Renderer(const Gpu& gpu);

    [[nodiscard]] const Gpu& gpu() const { return gpu_; }
    [[nodiscard]] const Bindings& bindings() const { return bindings_; }

    /// Sends about `cost` more of the drawing to the device, and returns the cost sent without waiting for it.
    double advance(Drawing& drawing, double cost);
    /// Until the device has done what was sent. Another thread may call this while no other function runs.
    [[nodiscard]] VkResult wait() const { return submission_.wait(); }

    /// How long the device worked on what was last sent and waited for, if it can tell.
    [[nodiscard]] std::optional<double> deviceSeconds() const { return submission_.deviceSeconds(); }

    /// The canvas's finished picture.
    QImage read(const Canvas& canvas);

private:
    struct Call {
        const Draw* draw;
        StoredCluster geometry;
        std::uint32_t count;
    };

    std::vector<Call> fetchSlice(Drawing& drawing, double cost, VkCommandBuffer commands);
    void record(const Drawing& drawing, std::span<const Call> calls, VkCommandBuffer commands);
    void finish(const Drawing& drawing, VkCommandBuffer commands);
    /// Vertex buffers: 0 vertices, 1 instances, 2 texture coordinates.
    VkPipeline pipelineFor(const DrawState& state, const Canvas& canvas);
    VkPipeline retouchPipeline(Retouch retouch, const Canvas& canvas);

    Gpu gpu_;
    Bindings bindings_;
    /// Each is made when first needed, as a software driver takes a while over it.
    std::map<std::pair<DrawState, VkSampleCountFlagBits>, Pipeline> pipelines_;
    std::map<std::pair<Retouch, VkSampleCountFlagBits>, Pipeline> retouches_;
    GeometryStore store_;
    /// Last, so that it waits for the device before the rest is destroyed.
    Submission submission_;
};

} // namespace partscope
