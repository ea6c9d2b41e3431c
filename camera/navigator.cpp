#include "camera/navigator.h"

#include <algorithm>
#include <array>

namespace partscope {
namespace {

using enum DragKind;

/// With no key, with Shift, with Ctrl, and with both.
using ByKeys = std::array<DragKind, 4>;
constexpr ByKeys alwaysPan{Pan, Pan, Pan, Pan};
constexpr ByKeys alwaysRotate{Rotate, Rotate, Rotate, Rotate};

/// By scheme, then by button.
constexpr std::array<std::array<ByKeys, 3>, 6> cadDrags{{
    {alwaysPan, alwaysPan, alwaysRotate},
    {alwaysPan, {Rotate, Zoom, Pan, Pan}, alwaysRotate},
    {alwaysPan, {Pan, Rotate, Pan, Zoom}, alwaysRotate},
    {alwaysPan, alwaysPan, {Rotate, Rotate, Pan, Zoom}},
    {alwaysPan, {Rotate, Pan, Zoom, Zoom}, alwaysRotate},
    {ByKeys{Rotate, Pan, Zoom, Zoom}, alwaysPan, alwaysPan},
}};

} // namespace

DragKind dragKindOf(NavigationMode mode, MouseScheme scheme, const Chord& chord) {
    if (mode == NavigationMode::Fly) {
        return chord.button == Button::Middle ? Pan : Look;
    }
    if (mode == NavigationMode::Orbit) {
        return chord.button == Button::Left ? RotateAboutCentre : Pan;
    }
    if (scheme == MouseScheme::FreeCad && chord.button == Button::Middle && chord.doubled) {
        return Rotate;
    }
    return cadDrags[static_cast<int>(scheme)][static_cast<int>(chord.button)]
                   [(chord.shift ? 1 : 0) + (chord.control ? 2 : 0)];
}

bool invertsZoom(MouseScheme scheme) {
    return scheme == MouseScheme::SolidWorks || scheme == MouseScheme::Fusion;
}

void Navigator::setCamera(const Camera& camera) {
    camera_ = camera;
    drag_.reset();
}

std::optional<glm::dvec3> Navigator::pivot() const {
    const auto* rotation = drag_ ? std::get_if<RotateGesture>(&drag_->gesture) : nullptr;
    return rotation ? std::optional(rotation->pivot) : std::nullopt;
}

glm::dvec3 Navigator::pivotAt(Pixel pixel) const {
    const Pick picked = pick(pixel);
    return picked.kind == Pick::Kind::Space && !surroundings.bounds.empty() ? surroundings.bounds.centre()
                                                                            : picked.point;
}

void Navigator::press(const Chord& chord, Pixel pixel) {
    begin(dragKindOf(settings.mode, settings.scheme, chord), pixel);
}

void Navigator::begin(DragKind kind, Pixel pixel) {
    const double rate = settings.degreesPerPixel;
    if (kind == DragKind::Look) {
        // The whole picture swings, and the more so through a narrow lens.
        drag_ = {kind, pixel, LookGesture{camera_, pixel, rate * camera_.fieldOfView / 120}};
    } else if (kind == DragKind::Pan) {
        drag_ = {kind, pixel, PanGesture(camera_, size, pixel, pick(pixel))};
    } else if (kind == DragKind::Zoom) {
        drag_ = {kind, pixel, ZoomGesture{camera_, pixel, pick(pixel).point}};
    } else {
        const glm::dvec3 about = pivotAt(kind == DragKind::Rotate ? pixel : size.centre());
        drag_ = {kind, pixel, RotateGesture{camera_, pixel, about, rate, settings.rotation}};
    }
}

void Navigator::drag(Pixel pixel) {
    if (drag_) {
        drag_->cursor = pixel;
        const Camera next = std::visit([&](const auto& gesture) { return gesture.at(pixel); }, drag_->gesture);
        camera_ = drag_->kind != DragKind::Zoom || isWithinReach(next) ? next : camera_;
    }
}

/// After wheel or keys have moved the camera under a drag, the drag starts again from there.
void Navigator::resumeDrag() {
    if (const auto turningAbout = pivot()) {
        drag_->gesture =
            RotateGesture{camera_, drag_->cursor, *turningAbout, settings.degreesPerPixel, settings.rotation};
    } else if (drag_) {
        begin(drag_->kind, drag_->cursor);
    }
}

/// Closer in, doubles run out of digits; further out, the model is a millionth of the view.
bool Navigator::isWithinReach(const Camera& camera) const {
    const double extent = surroundings.bounds.diagonal() > 0 ? surroundings.bounds.diagonal() : 1;
    const double closest = std::max(1e-11 * glm::length(camera.eye), 1e-9 * extent);
    const bool closer = camera.distance < camera_.distance;
    return isValid(camera) && (closer ? camera.distance > closest : camera.distance < 1e7 * extent);
}

void Navigator::zoom(Pixel pixel, double factor) {
    const Pick picked = pick(pixel);
    const bool onSurface = picked.kind == Pick::Kind::Surface;
    const bool continues = zoom_ && zoom_->pixel == pixel && zoom_->last == camera_;
    // A cloud point may lie a few pixels off the cursor.
    const glm::dvec3 under = unproject(camera_, size, pixel, camera_.depthOf(picked.point));
    const bool moved =
        continues && onSurface &&
        (!zoom_->onSurface || camera_.depthOf(under) < camera_.depthOf(zoom_->anchor) - 1e-3 * camera_.distance);
    if (!continues || moved) {
        zoom_ = {pixel, under, onSurface, camera_};
    }
    if (const Camera next = zoomed(camera_, zoom_->anchor, factor); isWithinReach(next)) {
        camera_ = zoom_->last = next;
    }
}

void Navigator::wheel(Pixel pixel, double notches) {
    const double factor = std::pow(zoomPerNotch, notches);
    if (settings.mode == NavigationMode::Fly) {
        camera_.fieldOfView = std::clamp(camera_.fieldOfView / factor, narrowestFieldOfView, widestFieldOfView);
    } else {
        zoom(pixel, factor);
    }
    resumeDrag();
}

void Navigator::move(const Thrust& thrust, double seconds) {
    const bool flying = settings.mode == NavigationMode::Fly;
    const double extent = surroundings.bounds.diagonal() > 0 ? surroundings.bounds.diagonal() : camera_.distance;
    // Outside Fly, a close-up would shoot past at the speed that suits the whole model.
    const double step = settings.speed * seconds * (flying ? extent : std::min(extent, camera_.distance)) / 2;
    camera_.eye +=
        step * (thrust.right * camera_.right() + thrust.up * (flying ? direction(camera_.upAxis) : camera_.up()));
    if (camera_.isPerspective()) {
        camera_.eye += step * thrust.forward * camera_.forward();
    } else if (const Camera next =
                   zoomed(camera_, camera_.target(), std::exp(thrust.forward * settings.speed * seconds));
               isWithinReach(next)) {
        camera_ = next;
    }
    if (flying && thrust.roll != 0) {
        camera_ = rolled(camera_, 60 * thrust.roll * seconds);
    }
    resumeDrag();
}

void Navigator::setProjection(Projection projection) {
    if (projection != camera_.projection) {
        Surroundings model = surroundings;
        model.groundShown = false;
        setCamera(focusedOn(camera_, pickAt(camera_, size, size.centre(), model).point));
        camera_.projection = projection;
    }
}

} // namespace partscope
