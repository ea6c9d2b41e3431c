#include "widgets/viewport/viewport.h"

#include "widgets/state/icons.h"
#include "widgets/viewport/overlays.h"

#include <QBuffer>

namespace partscope {

namespace {

/// Under VNC or xrdp, a graphics card can draw but not show.
bool canPresent(QVulkanInstance& instance, int number) {
    QWindow probe;
    probe.setSurfaceType(QSurface::VulkanSurface);
    probe.setVulkanInstance(&instance);
    probe.create();
    VkSurfaceKHR surface = QVulkanInstance::surfaceForWindow(&probe);
    VkPhysicalDevice device = physicalDevicesOf(instance.vkInstance())[number];
    std::uint32_t families = 0;
    vkGetPhysicalDeviceQueueFamilyProperties(device, &families, nullptr);
    for (std::uint32_t family = 0; surface && family < families; ++family) {
        if (instance.supportsPresent(device, family, &probe)) {
            return true;
        }
    }
    return false;
}

} // namespace

Viewport::Viewport(const Needs& uses, QVulkanInstance& instance) : uses_(uses), mouse_(uses, *this) {
    setObjectName("viewport");
    setVulkanInstance(&instance);
    setFlags(PersistentResources);
    // Keys go to the widget around it, so that the main window stays the active one.
    setFlag(Qt::WindowDoesNotAcceptFocus);
    setPreferredColorFormats({VK_FORMAT_B8G8R8A8_UNORM, VK_FORMAT_R8G8B8A8_UNORM});
    chooseDevice();

    connect(&uses.displayed, &DisplayedScene::changed, this, &Viewport::updateHighlight);
    connect(&uses.workspace, &Workspace::selectionChanged, this, &Viewport::updateHighlight);
    connect(&uses.preferences, &Preferences::changed, this, &Viewport::redraw);
    connect(&uses.rig, &CameraRig::changed, this, &Viewport::redraw);
    connect(&mouse_, &MouseInput::hoveredCubeSideChanged, this, &Viewport::redrawOverlays);
    connect(&uses.tools, &Toolbox::drawingChanged, this, &Viewport::redrawOverlays);
    updateHighlight();
}

void Viewport::chooseDevice() {
    const QList<VkPhysicalDeviceProperties> devices = availablePhysicalDevices();
    for (const int place :
         rankedDevices({devices.data(), static_cast<std::size_t>(devices.size())}, uses_.preferences->device)) {
        const QString name = QString::fromUtf8(devices[place].deviceName);
        // Asking takes a window of its own, and one device leaves no choice.
        if (!uses_.preferences->failedDevices.contains(name) &&
            (devices.size() == 1 || canPresent(*vulkanInstance(), place))) {
            if (deviceNames_.isEmpty()) {
                setPhysicalDeviceIndex(place);
            }
            deviceNames_.append(name);
        }
    }
}

QVulkanWindowRenderer* Viewport::createRenderer() {
    renderer_ = new ViewportRenderer(
        *this, {[this] { return picture(); }, [this](const Camera& shown) { return overlays(shown); }});
    connect(renderer_, &ViewportRenderer::failed, this, [this](const Diagnostic& why) {
        uses_.messages.post({"drawing", {why}});
    });
    return renderer_;
}

void Viewport::resizeEvent(QResizeEvent* event) {
    QVulkanWindow::resizeEvent(event);
    uses_.rig.resize({std::max(1.0, 1.0 * width()), std::max(1.0, 1.0 * height())});
    // The swap chain takes its new size at the next frame.
    requestUpdate();
}

void Viewport::exposeEvent(QExposeEvent* event) {
    QVulkanWindow::exposeEvent(event);
    if (isExposed()) {
        if (device() == VK_NULL_HANDLE) {
            Q_EMIT unusable();
        }
        requestUpdate();
    }
}

void Viewport::redraw() {
    if (renderer_) {
        renderer_->pictureChanged();
    }
}

void Viewport::redrawOverlays() {
    if (renderer_) {
        renderer_->overlaysChanged();
    }
}

void Viewport::updateHighlight() {
    const Scene& scene = *uses_.displayed.scene();
    highlighted_.assign(uses_.workspace.selection().empty() ? 0 : scene.instances().size(), false);
    for (const Instance* instance : scene.instancesOf(uses_.workspace.selection())) {
        highlighted_[instance - scene.instances().data()] = true;
    }
    redraw();
}

Picture Viewport::picture() const {
    const auto& scene = uses_.displayed.scene();
    Picture picture{.scene = scene,
                    .camera = uses_.rig.camera(),
                    .style = uses_.preferences->style,
                    .background = hasDarkTheme() ? QColor(52, 58, 68) : QColor(234, 237, 242),
                    .ground = uses_.preferences->ground && !scene->instances().empty(),
                    .highlighted = highlighted_,
                    .pixelRatio = devicePixelRatio(),
                    .caps = uses_.displayed.caps(),
                    .colourMap = uses_.displayed.colourMap(),
                    .tangentEdges = uses_.preferences->tangentEdges};
    if (uses_.displayed.standIn()) {
        picture.scene = uses_.displayed.standIn();
        picture.highlighted.clear();
        picture.caps.reset();
        picture.colourMap.reset();
        // Its colours are what it has to say.
        picture.style = picture.style == DrawStyle::Shaded ? picture.style : DrawStyle::ShadedWithEdges;
    }
    return picture;
}

QImage Viewport::annotations(const Camera& camera) const {
    OverlayPainter pad(camera, size(), devicePixelRatio());
    pad.reserve(viewCubeArea(size()));
    const DisplayedScene& displayed = uses_.displayed;
    const bool hasLegend = displayed.colourMap() && displayed.legend() && !displayed.standIn();
    if (hasLegend) {
        pad.reserve(legendArea(pad, displayed.colourMap()->scale, *displayed.legend(), LegendCorner::TopLeft));
    }
    uses_.tools.draw(pad);
    if (hasLegend) {
        drawLegend(pad, displayed.colourMap()->scale, *displayed.legend(), LegendCorner::TopLeft);
    }
    return pad.finish();
}

std::vector<Overlay> Viewport::overlays(const Camera& shown) const {
    const Navigator& navigator = uses_.rig.navigator();
    const Camera& camera = navigator.camera();
    std::vector<Overlay> all{viewCubeOverlay(camera, mouse_.hoveredCubeSide(), size(), devicePixelRatio())};
    if (const QImage sheet = annotations(shown); !sheet.isNull()) {
        all.insert(all.begin(), {sheet, {}});
    }
    if (uses_.preferences->axes) {
        all.push_back(axesOverlay(camera, size(), devicePixelRatio()));
    }
    if (const auto pivot = navigator.pivot(); pivot && (!camera.isPerspective() || camera.depthOf(*pivot) > 0)) {
        const Pixel at = project(camera, navigator.size, *pivot);
        if (QRectF({}, size()).contains(at.x, at.y)) {
            all.push_back(pivotOverlay(at, devicePixelRatio()));
        }
    }
    return all;
}

QByteArray Viewport::thumbnail() {
    Picture small = picture();
    small.camera = uses_.rig.destination();
    small.highlighted.clear();
    small.ground = false;
    small.pixelRatio = 1;
    QBuffer png;
    if (renderer_) {
        renderer_->thumbnail(small, {192, 144}).save(&png, "PNG");
    }
    return png.data();
}

} // namespace partscope
