#include "render/canvas.h"

#include "render/vulkan/pipeline.h"

#include <array>

namespace partscope {
namespace {

constexpr VkFormat depthFormat = VK_FORMAT_D32_SFLOAT;

Owned<VkRenderPass, vkDestroyRenderPass> makePass(const Gpu& gpu, VkSampleCountFlagBits samples,
                                                  VkAttachmentLoadOp load, bool withDepth) {
    const auto attachment = [&](VkFormat format) {
        return VkAttachmentDescription{.format = format,
                                       .samples = samples,
                                       .loadOp = load,
                                       .storeOp = VK_ATTACHMENT_STORE_OP_STORE,
                                       .stencilLoadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE,
                                       .stencilStoreOp = VK_ATTACHMENT_STORE_OP_DONT_CARE,
                                       .initialLayout = VK_IMAGE_LAYOUT_GENERAL,
                                       .finalLayout = VK_IMAGE_LAYOUT_GENERAL};
    };
    const std::array attachments{attachment(Canvas::colourFormat), attachment(depthFormat)};
    const VkAttachmentReference colour{0, VK_IMAGE_LAYOUT_GENERAL};
    const VkAttachmentReference depth{1, VK_IMAGE_LAYOUT_GENERAL};
    const VkSubpassDescription subpass{.colorAttachmentCount = 1,
                                       .pColorAttachments = &colour,
                                       .pDepthStencilAttachment = withDepth ? &depth : nullptr};
    return {gpu.device, vkCreateRenderPass,
            VkRenderPassCreateInfo{.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                                   .attachmentCount = withDepth ? 2U : 1U,
                                   .pAttachments = attachments.data(),
                                   .subpassCount = 1,
                                   .pSubpasses = &subpass}};
}

Owned<VkFramebuffer, vkDestroyFramebuffer> makeFramebuffer(const Gpu& gpu, VkRenderPass pass, QSize size,
                                                           std::initializer_list<VkImageView> views) {
    return {gpu.device, vkCreateFramebuffer,
            VkFramebufferCreateInfo{.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                                    .renderPass = pass,
                                    .attachmentCount = static_cast<std::uint32_t>(views.size()),
                                    .pAttachments = views.begin(),
                                    .width = extentOf(size).width,
                                    .height = extentOf(size).height,
                                    .layers = 1}};
}

} // namespace

// Every Vulkan device has four samples.
Canvas::Canvas(const Gpu& gpu, const Bindings& bindings, QSize size, Antialiasing antialiasing)
    : gpu_(gpu), bindings_(bindings), size_(size),
      samples_(antialiasing == Antialiasing::On ? VK_SAMPLE_COUNT_4_BIT : VK_SAMPLE_COUNT_1_BIT),
      picture_(bindings.makeImage({size, colourFormat,
                                   VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT |
                                       VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT},
                                  Bindings::Sampling::Pixels)),
      depth_(makeDepth()), clearingPass_(makePass(gpu, samples_, VK_ATTACHMENT_LOAD_OP_CLEAR, true)),
      continuingPass_(makePass(gpu, samples_, VK_ATTACHMENT_LOAD_OP_LOAD, true)),
      retouchingPass_(makePass(gpu, VK_SAMPLE_COUNT_1_BIT, VK_ATTACHMENT_LOAD_OP_LOAD, false)) {
    if (antialiasing == Antialiasing::On) {
        multisampled_.emplace(gpu, ImageShape{size, colourFormat,
                                              VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT,
                                              samples_});
    }
    drawing_ = framebufferWith(depth_);
    retouching_ = makeFramebuffer(gpu, retouchingPass_, size, {picture_.view});
}

BoundImage Canvas::makeDepth() const {
    return bindings_.makeImage(
        {size_, depthFormat, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT, samples_},
        Bindings::Sampling::Pixels);
}

Canvas::Framebuffer Canvas::framebufferWith(const Image& depth) const {
    return makeFramebuffer(gpu_, clearingPass_, size_, {(multisampled_ ? *multisampled_ : picture_).view, depth.view});
}

const BoundImage& Canvas::beginLayer(VkCommandBuffer commands, int layer, bool isNew) {
    std::optional<Layer>& own = layers_[layer % 2];
    if (!own) {
        BoundImage depth = makeDepth();
        Framebuffer framebuffer = framebufferWith(depth);
        own = Layer{std::move(depth), std::move(framebuffer)};
    }
    if (isNew) {
        own->depth.begin(commands);
    }
    beginPass(commands, continuingPass_, own->framebuffer, size_);
    if (isNew) {
        const VkClearAttachment nearest{.aspectMask = VK_IMAGE_ASPECT_DEPTH_BIT,
                                        .clearValue = {.depthStencil = {1, 0}}};
        const VkClearRect all{areaOf(size_), 0, 1};
        vkCmdClearAttachments(commands, 1, &nearest, 1, &all);
    }
    return layer == 1 ? depth_ : layers_[(layer - 1) % 2]->depth;
}

void Canvas::beginDrawing(VkCommandBuffer commands, const std::optional<VkClearColorValue>& background) {
    if (!std::exchange(begun_, true)) {
        picture_.begin(commands);
        depth_.begin(commands);
        if (multisampled_) {
            multisampled_->begin(commands);
        }
    }
    if (background) {
        const std::array clears{VkClearValue{.color = *background}, VkClearValue{.depthStencil = {0, 0}}};
        beginPass(commands, clearingPass_, drawing_, size_, clears);
    } else {
        beginPass(commands, continuingPass_, drawing_, size_);
    }
}

void Canvas::resolve(VkCommandBuffer commands) const {
    if (multisampled_) {
        const CopyLayout from(commands, *multisampled_, CopyLayout::source);
        const CopyLayout to(commands, picture_, CopyLayout::destination);
        const VkImageResolve all{
            .srcSubresource = colourLevel(), .dstSubresource = colourLevel(), .extent = extentOf(size_)};
        vkCmdResolveImage(commands, multisampled_->handle, CopyLayout::source, picture_.handle, CopyLayout::destination,
                          1, &all);
    }
}

void Canvas::beginRetouching(VkCommandBuffer commands) const {
    beginPass(commands, retouchingPass_, retouching_, size_);
}

} // namespace partscope
