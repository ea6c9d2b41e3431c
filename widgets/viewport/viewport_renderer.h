#pragma once

#include "render/presenter.h"
#include "render/refiner.h"

#include <QThreadPool>
#include <QTimer>
#include <QVulkanWindow>

namespace partscope {

/// Drives the refiner from the event loop and shows its pictures in a `QVulkanWindow`. Another thread plans each
/// picture and waits for the device, so the GUI thread only records and copies.
class ViewportRenderer : public QObject, public QVulkanWindowRenderer {
    Q_OBJECT

public:
    struct Source {
        std::function<Picture()> picture;
        /// For the picture that is shown, whose camera may be a frame behind.
        std::function<std::vector<Overlay>(const Camera&)> overlays;
    };

    ViewportRenderer(QVulkanWindow& window, Source source);

    void pictureChanged();
    void overlaysChanged();
    /// Whether the window shows the true picture and nothing is left to do.
    [[nodiscard]] bool isSettled() const;
    [[nodiscard]] int picturesShown() const { return picturesShown_; }
    /// A small picture, drawn at once with little detail. Null without a device.
    QImage thumbnail(const Picture& picture, QSize size);

    void initResources() override;
    void initSwapChainResources() override { pictureChanged(); }
    void releaseResources() override;
    void startNextFrame() override;

Q_SIGNALS:
    void failed(const partscope::Diagnostic& why);

private:
    struct Device {
        Device(const Gpu& gpu, const QVulkanWindow& window);
        ~Device();

        Renderer renderer;
        Presenter presenter;
        Refiner refiner;
    };

    /// `then` runs on the GUI thread, unless the device has gone by then.
    void inBackground(const std::function<VkResult()>& work, const std::function<void(VkResult)>& then);
    void proceed();
    void sendSlice();
    void sliceDone(VkResult result);
    void guarded(const std::function<void()>& work);

    QVulkanWindow& window_;
    Source source_;
    std::shared_ptr<Device> device_;
    bool changed_ = true;
    /// While the other thread plans or waits.
    bool busy_ = false;
    /// While a picture is being made that will soon be shown.
    bool frameComing_ = false;
    /// From when a picture is finished until it is shown.
    bool framePending_ = false;
    /// Set by an error, until the next change.
    bool stopped_ = false;
    int picturesShown_ = 0;
    QColor background_;
    QTimer untilRest_;
    QTimer soon_;
    QThreadPool worker_;
};

} // namespace partscope
