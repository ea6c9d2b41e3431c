#include "camera/mouse_scheme.h"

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

} // namespace partscope
