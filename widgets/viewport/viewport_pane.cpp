#include "widgets/viewport/viewport_pane.h"

#include "translations/diagnostic_text.h"

#include <QLabel>

namespace partscope {

ViewportPane::ViewportPane(const Needs& uses) : keys_(uses.rig, *this) {
    setObjectName("viewportPane");
    setAccessibleName(tr("3D view"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(320, 240);
    viewport_ = instance_.create() ? new Viewport(uses, instance_) : nullptr;
    if (!viewport_ || viewport_->deviceNames().isEmpty()) {
        delete std::exchange(viewport_, nullptr);
        showAdvice();
        return;
    }
    container_.reset(QWidget::createWindowContainer(viewport_));
    container_->setFocusPolicy(Qt::NoFocus);
    addWidget(container_.get());
    crosshair_.emplace(uses.tools, *this, *viewport_);
    connect(&viewport_->mouse(), &MouseInput::pressed, this, [this] { setFocus(Qt::MouseFocusReason); });
    const auto tryTheNext = [this, &preferences = uses.preferences] {
        const QStringList& names = viewport_->deviceNames();
        if (names.size() == 1) {
            showAdvice();
        } else if (!preferences->failedDevices.contains(names.front())) {
            preferences.set(&Settings::failedDevices, preferences->failedDevices + names.first(1));
        }
    };
    connect(viewport_, &Viewport::unusable, this, tryTheNext, Qt::QueuedConnection);
}

ViewportPane::~ViewportPane() {
    // The device must go while the whole of the viewport, and the instance, are still there.
    if (viewport_) {
        viewport_->destroy();
    }
}

void ViewportPane::showCrosshair() {
    if (crosshair_) {
        setFocus();
        crosshair_->show();
    }
}

void ViewportPane::showAdvice() {
    qWarning("%s", qUtf8Printable(textOf(noVulkanAdvice())));
    auto* advice = new QLabel(textOf(noVulkanAdvice()));
    advice->setObjectName("vulkanAdvice");
    advice->setWordWrap(true);
    advice->setAlignment(Qt::AlignCenter);
    advice->setMargin(60);
    advice->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setCurrentIndex(addWidget(advice));
}

} // namespace partscope
