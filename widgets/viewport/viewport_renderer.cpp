#include "widgets/viewport/viewport_renderer.h"

#include "render/render_image.h"

namespace partscope {

ViewportRenderer::Device::Device(const Gpu& gpu, const QVulkanWindow& window)
    : renderer(gpu), presenter(renderer.gpu(), renderer.bindings(), window.defaultRenderPass()), refiner(renderer) {}

ViewportRenderer::Device::~Device() {
    vkDeviceWaitIdle(renderer.gpu().device);
}

ViewportRenderer::ViewportRenderer(QVulkanWindow& window, Source source)
    : window_(window), source_(std::move(source)), background_(source_.picture().background) {
    worker_.setMaxThreadCount(1);
    untilRest_.setSingleShot(true);
    untilRest_.setInterval(120);
    soon_.setSingleShot(true);
    connect(&untilRest_, &QTimer::timeout, this, &ViewportRenderer::proceed);
    connect(&soon_, &QTimer::timeout, this, &ViewportRenderer::proceed);
}

void ViewportRenderer::guarded(const std::function<void()>& work) {
    try {
        work();
    } catch (const GpuError& error) {
        stopped_ = true;
        if (error.result == VK_ERROR_DEVICE_LOST) {
            // The window's next frame fails too, and then it makes a new device.
            window_.requestUpdate();
        } else {
            Q_EMIT failed(error.diagnostic);
        }
    }
}

void ViewportRenderer::initResources() {
    guarded([this] {
        const Gpu gpu(window_.physicalDevice(), window_.device(), window_.graphicsQueue(),
                      window_.graphicsQueueFamilyIndex());
        device_ = std::make_shared<Device>(gpu, window_);
    });
}

void ViewportRenderer::releaseResources() {
    worker_.waitForDone();
    device_.reset();
    busy_ = frameComing_ = framePending_ = false;
}

void ViewportRenderer::pictureChanged() {
    changed_ = true;
    stopped_ = false;
    untilRest_.start();
    // One edit changes several things; they make one frame.
    soon_.start();
}

void ViewportRenderer::overlaysChanged() {
    // A frame that is on its way brings them along.
    if (device_ && !changed_ && !frameComing_) {
        window_.requestUpdate();
    }
}

bool ViewportRenderer::isSettled() const {
    return device_ && !changed_ && !busy_ && !framePending_ && device_->refiner.isSettled();
}

void ViewportRenderer::inBackground(const std::function<VkResult()>& work, const std::function<void(VkResult)>& then) {
    busy_ = true;
    worker_.start([this, work, then, device = std::weak_ptr(device_)] {
        const auto finish = [this, then, device, result = work()] {
            if (!device.expired()) {
                busy_ = false;
                then(result);
            }
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

void ViewportRenderer::proceed() {
    if (!device_ || busy_ || framePending_ || stopped_ || !window_.isExposed() ||
        window_.swapChainImageSize().isEmpty()) {
        return;
    }
    Refiner& refiner = device_->refiner;
    if (std::exchange(changed_, false)) {
        refiner.change(source_.picture(), window_.swapChainImageSize());
    }
    if (!refiner.needsPlan(!untilRest_.isActive())) {
        sendSlice();
        return;
    }
    frameComing_ = true;
    const auto plan = [&refiner] {
        refiner.plan();
        return VK_SUCCESS;
    };
    inBackground(plan, [this](VkResult) { sendSlice(); });
}

void ViewportRenderer::sendSlice() {
    frameComing_ = device_->refiner.isDrawingQuickFrame();
    guarded([this] {
        if (device_->refiner.sendSlice()) {
            inBackground([&renderer = device_->renderer] { return renderer.wait(); },
                         [this](VkResult result) { sliceDone(result); });
        }
    });
}

void ViewportRenderer::sliceDone(VkResult result) {
    guarded([&] {
        check(result);
        framePending_ = device_->refiner.sliceDone();
    });
    if (framePending_) {
        frameComing_ = false;
        ++picturesShown_;
        window_.requestUpdate();
    } else {
        soon_.start();
    }
}

void ViewportRenderer::startNextFrame() {
    if (device_) {
        guarded([this] {
            device_->presenter.record(
                {window_.currentCommandBuffer(), window_.currentFramebuffer(), window_.swapChainImageSize(),
                 window_.currentSwapChainImageIndex()},
                device_->refiner.shown(), background_,
                source_.overlays(device_->refiner.shown() ? device_->refiner.shownCamera() : source_.picture().camera));
        });
    }
    framePending_ = false;
    window_.frameReady();
    // After the input that has come in meanwhile.
    soon_.start();
}

QImage ViewportRenderer::thumbnail(const Picture& picture, QSize size) {
    QImage image;
    if (device_) {
        worker_.waitForDone();
        guarded([&] { image = renderImage(device_->renderer, picture, size, {40'000}); });
    }
    return image;
}

} // namespace partscope
