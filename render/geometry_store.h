#pragma once

#include "render/draw_list.h"
#include "render/vulkan/bindings.h"

#include <unordered_map>

namespace partscope {

/// Where a cluster's arrays are.
struct StoredCluster {
    VkBuffer buffer = VK_NULL_HANDLE;
    VkDeviceSize vertices = 0;
    VkDeviceSize uvs = 0;
    VkDeviceSize indices = 0;
    const BoundImage* texture = nullptr;
    /// The largest `Draw::count` that is there.
    std::size_t count = 0;
};

/// The device's copies of clusters and textures. Each is sent when it is first drawn, so sending costs a frame no more
/// than drawing does. Call these only while the device is not drawing from the store.
class GeometryStore {
public:
    GeometryStore(const Gpu& gpu, const Bindings& bindings);

    /// Forgets everything if a model or the fields have left the picture, and the clusters if they have outgrown their
    /// room. Sends the picture's colour scale.
    void follow(const Picture& picture, VkCommandBuffer commands, Arena& scratch);

    /// For when recorded copies were never sent. It also gives the memory back.
    void forget();

    [[nodiscard]] const BoundImage& colourScale() const { return *scaleImage_; }

    [[nodiscard]] VkDeviceSize used() const { return arena_.used(); }

    /// Records any copying that the draw needs, through `scratch`.
    StoredCluster fetch(const Draw& draw, VkCommandBuffer commands, Arena& scratch);

private:
    const BoundImage& fetch(const Texture& texture, VkCommandBuffer commands, Arena& scratch);
    BoundImage send(const Texture& texture, Bindings::Sampling sampling, VkCommandBuffer commands,
                    Arena& scratch) const;

    const Gpu& gpu_;
    const Bindings& bindings_;
    VkDeviceSize room_;
    Arena arena_;
    /// They own what the keys below point to.
    std::vector<std::weak_ptr<const void>> owners_;
    std::unordered_map<const Cluster*, StoredCluster> clusters_;
    std::unordered_map<const Texture*, BoundImage> textures_;
    ColourScale scale_;
    std::optional<BoundImage> scaleImage_;
};

} // namespace partscope
