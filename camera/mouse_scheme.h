#pragma once

namespace partscope {

enum class NavigationMode { Cad, Orbit, Fly };

/// Whose habits the CAD mode follows. What a scheme does not name works as in `Partscope`.
enum class MouseScheme { Partscope, SolidWorks, Fusion, FreeCad, Blender, Touchpad };

enum class Button { Left, Middle, Right };

/// What is held during a drag.
struct Chord {
    Button button = Button::Left;
    bool shift = false;
    bool control = false;
    /// Whether another button has joined the first.
    bool doubled = false;
};

enum class DragKind { Pan, Rotate, RotateAboutCentre, Look, Zoom };

DragKind dragKindOf(NavigationMode mode, MouseScheme scheme, const Chord& chord);

/// Whether that program, as installed, zooms out when the wheel is rolled forward.
bool invertsZoom(MouseScheme scheme);

} // namespace partscope
