#pragma once

#include "widgets/state/uses.h"
#include "widgets/viewport/mouse_input.h"
#include "widgets/viewport/viewport_renderer.h"

#include <QPointer>

namespace partscope {

/// The Vulkan window that shows the session's scene.
class Viewport : public QVulkanWindow {
    Q_OBJECT

public:
    using Needs = Uses<Preferences, Workspace, DisplayedScene, CameraRig, Toolbox, Messages>;

    Viewport(const Needs& uses, QVulkanInstance& instance);

    [[nodiscard]] MouseInput& mouse() { return mouse_; }
    /// Those that can draw in it. The first is in use.
    [[nodiscard]] const QStringList& deviceNames() const { return deviceNames_; }
    /// What it shows, overlays apart.
    [[nodiscard]] Picture picture() const;
    /// The dimensions, the legend and whatever the tools draw over it. Null if there is nothing.
    [[nodiscard]] QImage annotations(const Camera& camera) const;
    [[nodiscard]] bool isSettled() const { return renderer_ && renderer_->isSettled(); }
    [[nodiscard]] int picturesShown() const { return renderer_ ? renderer_->picturesShown() : 0; }
    /// The view that the camera is at or heading for, as a small PNG file.
    [[nodiscard]] QByteArray thumbnail();

    QVulkanWindowRenderer* createRenderer() override;

Q_SIGNALS:
    /// The window could not get a device to draw with.
    void unusable();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void exposeEvent(QExposeEvent* event) override;

private:
    [[nodiscard]] std::vector<Overlay> overlays(const Camera& shown) const;
    void chooseDevice();
    void updateHighlight();
    void redraw();
    void redrawOverlays();

    Needs uses_;
    MouseInput mouse_;
    QStringList deviceNames_;
    std::vector<bool> highlighted_;
    /// Owned by `QVulkanWindow`.
    QPointer<ViewportRenderer> renderer_;
};

} // namespace partscope
