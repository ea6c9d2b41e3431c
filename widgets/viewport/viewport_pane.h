#pragma once

#include "widgets/state/uses.h"
#include "widgets/viewport/crosshair.h"
#include "widgets/viewport/key_input.h"
#include "widgets/viewport/viewport.h"

#include <QStackedWidget>

namespace partscope {

/// Hosts the viewport and takes its keys; without Vulkan it says what to install instead.
class ViewportPane : public QStackedWidget {
    Q_OBJECT

public:
    using Needs = Uses<Preferences, Workspace, DisplayedScene, CameraRig, Toolbox, Messages>;

    explicit ViewportPane(const Needs& uses);
    ~ViewportPane() override;

    /// Null without Vulkan.
    [[nodiscard]] Viewport* viewport() const { return viewport_; }

    void showCrosshair();

private:
    void showAdvice();

    QVulkanInstance instance_;
    KeyInput keys_;
    Viewport* viewport_ = nullptr;
    std::unique_ptr<QWidget> container_;
    std::optional<Crosshair> crosshair_;
};

} // namespace partscope
