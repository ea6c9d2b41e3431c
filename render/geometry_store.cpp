#include "render/geometry_store.h"

#include "render/view_constants.h"

#include <bit>
#include <cstring>

namespace partscope {
namespace {

VkDeviceSize roomOn(const Gpu& gpu) {
    // Without a GPU the copies take the same memory as the originals, and are quick to make again.
    VkDeviceSize room = VkDeviceSize{gpu.isSoftware() ? 6U : 32U} << 20;
    for (std::uint32_t i = 0; i < gpu.memory.memoryHeapCount && !gpu.isSoftware(); ++i) {
        if (gpu.memory.memoryHeaps[i].flags & VK_MEMORY_HEAP_DEVICE_LOCAL_BIT) {
            room = std::max(room, gpu.memory.memoryHeaps[i].size / 2);
        }
    }
    return room;
}

VkOffset3D cornerOf(QSize size, std::uint32_t level) {
    return {std::max(1, size.width() >> level), std::max(1, size.height() >> level), 1};
}

} // namespace

GeometryStore::GeometryStore(const Gpu& gpu, const Bindings& bindings)
    : gpu_(gpu), bindings_(bindings), room_(roomOn(gpu)),
      arena_(gpu, (gpu.isSoftware() ? 2 : 16) << 20, gpu.isSoftware() ? Residence::Host : Residence::Device) {}

void GeometryStore::forget() {
    clusters_.clear();
    textures_.clear();
    scaleImage_.reset();
    arena_.release();
}

void GeometryStore::follow(const Picture& picture, VkCommandBuffer commands, Arena& scratch) {
    const auto models = picture.scene->models();
    QList<std::shared_ptr<const void>> current(models.begin(), models.end());
    if (picture.colourMap && picture.colourMap->fields) {
        current.append(picture.colourMap->fields);
    }
    if (!std::ranges::all_of(owners_, [&](const auto& owner) { return current.contains(owner.lock()); })) {
        forget();
    }
    owners_ = {current.begin(), current.end()};
    if (arena_.used() > room_) {
        clusters_.clear();
        arena_.reset();
    }
    if (picture.colourMap && (!scaleImage_ || picture.colourMap->scale != scale_)) {
        scaleImage_ = send(textureOf(picture.colourMap->scale), Bindings::Sampling::Pixels, commands, scratch);
        scale_ = picture.colourMap->scale;
    }
}

StoredCluster GeometryStore::fetch(const Draw& draw, VkCommandBuffer commands, Arena& scratch) {
    const Cluster& cluster = *draw.cluster;
    if (const auto found = clusters_.find(&cluster); found != clusters_.end() && found->second.count >= draw.count) {
        return found->second;
    }
    // Of a thinned cloud, only the first points are needed.
    const bool partial = cluster.kind == Cluster::Kind::Points;
    const auto vertices =
        std::span(cluster.vertices)
            .first(partial ? std::min<std::size_t>(2 * draw.count, cluster.vertices.size()) : cluster.vertices.size());
    const auto uvs = std::as_bytes(std::span(cluster.uvs).first(std::min(cluster.uvs.size(), vertices.size())));
    const auto indices = std::as_bytes(std::span(cluster.indices));
    const VkDeviceSize vertexBytes = vertices.size_bytes();
    const VkDeviceSize size = vertexBytes + uvs.size() + indices.size();

    const BufferRange to = arena_.allocate(size);
    const BufferRange from = to.bytes ? to : scratch.allocate(size);
    std::byte* out = from.bytes;
    for (DrawnVertex vertex : vertices) {
        vertex.position -= draw.centre;
        std::memcpy(out, &vertex, sizeof(vertex));
        out += sizeof(vertex);
    }
    std::ranges::copy(indices, std::ranges::copy(uvs, out).out);

    if (!to.bytes) {
        const VkBufferCopy copy{from.offset, to.offset, size};
        vkCmdCopyBuffer(commands, from.buffer, to.buffer, 1, &copy);
    }
    return clusters_[&cluster] = {to.buffer,
                                  to.offset,
                                  to.offset + vertexBytes,
                                  to.offset + vertexBytes + uvs.size(),
                                  cluster.texture ? &fetch(*cluster.texture, commands, scratch) : nullptr,
                                  partial ? vertices.size() : draw.count};
}

const BoundImage& GeometryStore::fetch(const Texture& texture, VkCommandBuffer commands, Arena& scratch) {
    if (const auto found = textures_.find(&texture); found != textures_.end()) {
        return found->second;
    }
    return textures_.emplace(&texture, send(texture, Bindings::Sampling::Texture, commands, scratch)).first->second;
}

BoundImage GeometryStore::send(const Texture& texture, Bindings::Sampling sampling, VkCommandBuffer commands,
                               Arena& scratch) const {
    // A texture too large for the device skips rows and columns.
    const auto largest = static_cast<int>(gpu_.properties.limits.maxImageDimension2D);
    const int stride = (std::max(texture.width, texture.height) + largest - 1) / largest;
    const QSize size(std::max(1, texture.width / stride), std::max(1, texture.height / stride));
    const BufferRange from = scratch.allocate(sizeof(Colour) * size.width() * size.height());
    auto* out = reinterpret_cast<Colour*>(from.bytes);
    for (int y = 0; y < size.height(); ++y) {
        const Colour* row = &texture.pixels[static_cast<std::size_t>(y) * stride * texture.width];
        for (int x = 0; x < size.width(); ++x) {
            *out++ = row[x * stride];
        }
    }

    const auto levels =
        static_cast<std::uint32_t>(std::bit_width(static_cast<unsigned>(std::max(size.width(), size.height()))));
    const VkImageUsageFlags usage =
        VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    BoundImage image = bindings_.makeImage(
        {.size = size, .format = VK_FORMAT_R8G8B8A8_UNORM, .usage = usage, .levels = levels}, sampling);
    image.upload(commands, from, size.width(), std::array{QRect({}, size)});
    for (std::uint32_t level = 1; level < levels; ++level) {
        const CopyLayout larger(commands, image, CopyLayout::source, level - 1);
        const CopyLayout smaller(commands, image, CopyLayout::destination, level);
        const VkImageBlit halve{
            colourLevel(level - 1), {{}, cornerOf(size, level - 1)}, colourLevel(level), {{}, cornerOf(size, level)}};
        vkCmdBlitImage(commands, image.handle, CopyLayout::source, image.handle, CopyLayout::destination, 1, &halve,
                       VK_FILTER_LINEAR);
    }
    return image;
}

} // namespace partscope
