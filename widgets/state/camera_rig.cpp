#include "widgets/state/camera_rig.h"

#include "geometry/vectors.h"
#include "scene/clear_sight.h"
#include "scene/outline.h"
#include "scene/pmi/placed_pmi.h"

namespace partscope {
namespace {

constexpr double glideMilliseconds = 280;

/// A little from the side that the camera is on, so that depth shows.
glm::dvec3 sightAlong(const std::optional<glm::dvec3>& along, const Camera& camera) {
    return along ? glm::normalize(*along + 0.45 * squareTo(*along, camera.forward())) : camera.forward();
}

/// How far the points reach from the middle of the view: 1 at its border.
double reachInView(const Camera& camera, ViewSize size, std::span<const glm::dvec3> points) {
    double reach = 0;
    for (const glm::dvec3& point : points) {
        if (camera.isPerspective() && camera.depthOf(point) <= 0) {
            return INFINITY;
        }
        const Pixel at = project(camera, size, point);
        reach = std::max({reach, std::abs(2 * at.x / size.width - 1), std::abs(2 * at.y / size.height - 1)});
    }
    return reach;
}

} // namespace

CameraRig::CameraRig(Workspace& workspace, DisplayedScene& displayed, Preferences& preferences)
    : workspace_(workspace), displayed_(displayed), preferences_(preferences) {
    navigator_.surroundings.firstSurface = [this](const Beam& beam) {
        const auto hit = displayed_.firstHit(beam);
        return hit ? std::optional(hit->point) : std::nullopt;
    };
    connect(&displayed, &DisplayedScene::changed, this, &CameraRig::followScene);
    connect(&workspace, &Workspace::sceneChanged, this, &CameraRig::followUnits);
    connect(&workspace, &Workspace::aboutToReset, this, [this] { scales_.clear(); });
    connect(&preferences, &Preferences::changed, this, &CameraRig::followScene);
    // The picture must hold still through edits and reloads.
    connect(&workspace, &Workspace::sceneChanged, this, [this] { staysFitted_ = false; });
    glide_.setInterval(8);
    connect(&glide_, &QTimer::timeout, this, [this] {
        const double fraction = static_cast<double>(glideClock_.elapsed()) / glideMilliseconds;
        if (fraction >= 1) {
            glide_.stop();
        }
        place(between(from_, to_, fraction));
    });
    followScene();
    frameNewScene(Axis::Z);
}

void CameraRig::followScene() {
    const NavigationMode before = std::exchange(navigator_.settings, preferences_->navigation).mode;
    const Camera& now = destination();
    const bool rolled = std::abs(glm::dot(now.right(), direction(now.upAxis))) > 1e-9;
    // Only Fly can roll, and so only Fly could undo it.
    if (before == NavigationMode::Fly && navigator_.settings.mode != before && rolled) {
        glideTo(lookingAt(now, now.eye, now.target(), direction(now.upAxis)));
    }
    navigator_.surroundings.groundShown = preferences_->ground;
    navigator_.surroundings.bounds = displayed_.scene()->bounds();
}

void CameraRig::place(const Camera& camera) {
    navigator_.setCamera(camera);
    Q_EMIT changed();
}

Camera CameraRig::fittedToScene(const Camera& camera) const {
    // What is displayed may be a moment behind an edit.
    const Scene& scene = *(displayed_.standIn()         ? displayed_.standIn()
                           : displayed_.explosion() > 0 ? displayed_.scene()
                                                        : workspace_.scene());
    return scene.visibleInstances().empty() ? camera : fitted(camera, navigator_.size, outlineWithCalloutsOf(scene));
}

std::optional<SceneHit> CameraRig::hitAt(Pixel pixel, int model) const {
    return displayed_.firstHit(pickBeam(camera(), navigator_.size, pixel, navigator_.surroundings), model);
}

void CameraRig::steer(const std::function<void(Navigator&)>& input) {
    const Camera before = camera();
    const auto pivot = navigator_.pivot();
    input(navigator_);
    if (camera() != before || navigator_.isDragging()) {
        glide_.stop();
        staysFitted_ = false;
    }
    if (camera() != before || navigator_.pivot() != pivot) {
        Q_EMIT changed();
    }
}

void CameraRig::resize(ViewSize size) {
    const ViewSize before = std::exchange(navigator_.size, size);
    // A panel that opens must not push out of the view a model that was about whole in it.
    const Scene& scene = *displayed_.scene();
    if (!staysFitted_ && size.width * before.height < before.width * size.height && !scene.bounds().empty()) {
        const std::vector<glm::dvec3> outline = outlineWithCalloutsOf(scene);
        const double reach = reachInView(destination(), before, outline);
        staysFitted_ = reach < 1.25 && reachInView(destination(), size, outline) > std::max(reach, 1.0) + 1e-9;
    }
    if (staysFitted_ && isGliding()) {
        to_ = fittedToScene(to_);
    }
    place(staysFitted_ && !isGliding() ? fittedToScene(camera()) : camera());
}

void CameraRig::jumpTo(const Camera& camera) {
    glide_.stop();
    staysFitted_ = false;
    place(camera);
}

void CameraRig::glideTo(const Camera& camera) {
    staysFitted_ = false;
    from_ = this->camera();
    to_ = camera;
    glideClock_.start();
    glide_.start();
}

void CameraRig::frameNewScene(Axis upAxis) {
    jumpTo(fittedToScene({.orientation = orientationFrom(sideOf(StandardView::Isometric), upAxis),
                          .projection = preferences_->projection,
                          .upAxis = upAxis}));
    staysFitted_ = true;
}

void CameraRig::keepFitThrough(const std::function<void()>& change) {
    const bool wasFitted = staysFitted_;

    change();
    if (wasFitted && fittedToScene(destination()).distance > 1.02 * destination().distance) {
        fitAll();
    }
    staysFitted_ = wasFitted;
}

void CameraRig::fitAll() {
    glideTo(fittedToScene(destination()));
    staysFitted_ = true;
}

void CameraRig::fitSelection() {
    const auto selected = displayed_.scene()->instancesOf(workspace_.selection());
    glideTo(selected.empty() ? fittedToScene(destination())
                             : fitted(destination(), navigator_.size, outlineOf(selected)));
}

void CameraRig::lookFrom(const glm::dvec3& side) {
    glideTo(fittedToScene(turnedTo(destination(), orientationFrom(side, destination().upAxis))));
    staysFitted_ = true;
}

void CameraRig::visit(const Box& place, const std::optional<glm::dvec3>& along) {
    glideToSee(place, sightAlong(along, destination()));
}

void CameraRig::visitSpot(const glm::dvec3& spot, double reach, const std::optional<glm::dvec3>& along) {
    glideToSee({spot - reach, spot + reach}, clearSightOf(*displayed_.scene(), spot, sightAlong(along, destination())));
}

void CameraRig::glideToSee(const Box& place, const glm::dvec3& sight) {
    Camera camera = destination();
    if (sight != camera.forward()) {
        camera = lookingAt(camera, camera.eye, camera.eye + camera.distance * sight, direction(camera.upAxis));
    }
    const double whole = displayed_.scene()->bounds().diagonal();
    const double reach = std::clamp(0.9 * place.diagonal(), whole / 25, std::max(whole / 25, 0.3 * whole));
    Box around{place.centre() - reach, place.centre() + reach};
    around.add(place);
    glideTo(fitted(camera, navigator_.size, around));
}

void CameraRig::turnBy(const glm::dvec2& degrees) {
    steer([&](Navigator& navigator) {
        const Pixel from = navigator.size.centre();
        const glm::dvec2 pixels = degrees / navigator.settings.degreesPerPixel;
        navigator.begin(DragKind::RotateAboutCentre, from);
        navigator.drag({from.x + pixels.x, from.y + pixels.y});
        navigator.release();
    });
}

void CameraRig::zoomBy(double notches) {
    steer([&](Navigator& navigator) { navigator.wheel(navigator.size.centre(), notches); });
}

void CameraRig::setUpAxis(Axis axis) {
    // The model turns over, and is seen from the same side of its new upright.
    Camera turned = destination();
    const glm::dmat3 change = modelAxes(axis) * glm::transpose(modelAxes(turned.upAxis));
    turned.upAxis = axis;
    glideTo(fittedToScene(turnedTo(turned, glm::normalize(glm::quat_cast(change) * turned.orientation))));
}

void CameraRig::setProjection(Projection projection) {
    preferences_.set(&Settings::projection, projection);
    jumpTo(Camera(destination()));
    steer([&](Navigator& navigator) { navigator.setProjection(projection); });
}

/// A change of unit, or undoing one, would otherwise leave the model a speck or put the eye inside it.
void CameraRig::followUnits() {
    const QList<ModelEntry>& models = workspace_.document().models;
    const auto before = std::exchange(scales_, {});
    for (const ModelEntry& entry : models) {
        const LoadedModel* model = workspace_.scene()->model(entry.id);
        if (!model) {
            continue;
        }
        const double scale = scales_[entry.id] = scaleOf(entry, model->file);
        const double factor = scale / before.value(entry.id, scale);
        if (factor != 1 && models.size() == 1) {
            jumpTo(scaled(destination(), factor));
        } else if (factor != 1) {
            fitAll();
        }
    }
}

} // namespace partscope
