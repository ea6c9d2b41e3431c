#pragma once

#include "camera/gestures.h"

#include <variant>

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

struct NavigationSettings {
    NavigationMode mode = NavigationMode::Cad;
    double degreesPerPixel = 0.5;
    /// At 1, keys cross the model in about two seconds.
    double speed = 1;
    MouseScheme scheme = MouseScheme::Partscope;
    bool invertedZoom = false;
    Rotation rotation = Rotation::Turntable;

    bool operator==(const NavigationSettings&) const = default;
};

/// The keys that are held, each from -1 to 1.
struct Thrust {
    double right = 0;
    double up = 0;
    double forward = 0;
    double roll = 0;
};

/// Turns buttons, wheel and keys into camera moves, as the mode says.
class Navigator {
public:
    NavigationSettings settings;
    Surroundings surroundings;
    ViewSize size;

    [[nodiscard]] const Camera& camera() const { return camera_; }
    /// Ends any drag.
    void setCamera(const Camera& camera);

    [[nodiscard]] Pick pick(Pixel pixel) const { return pickAt(camera_, size, pixel, surroundings); }
    /// What the drag in progress turns about.
    [[nodiscard]] std::optional<glm::dvec3> pivot() const;
    [[nodiscard]] bool isDragging() const { return drag_.has_value(); }

    void press(const Chord& chord, Pixel pixel);
    void begin(DragKind kind, Pixel pixel);
    void drag(Pixel pixel);
    void release() { drag_.reset(); }
    /// Positive notches zoom in, whatever the settings. They need not be whole.
    void wheel(Pixel pixel, double notches);
    void move(const Thrust& thrust, double seconds);
    /// What is at the middle of the view keeps its size.
    void setProjection(Projection projection);

private:
    struct Drag {
        DragKind kind;
        Pixel cursor;
        std::variant<PanGesture, RotateGesture, LookGesture, ZoomGesture> gesture;
    };

    /// Wheel turns at one pixel share their point, so that turning back undoes them even as the grid changes.
    struct ZoomSeries {
        Pixel pixel;
        glm::dvec3 anchor;
        bool onSurface;
        Camera last;
    };

    [[nodiscard]] glm::dvec3 pivotAt(Pixel pixel) const;
    [[nodiscard]] bool isWithinReach(const Camera& camera) const;
    void zoom(Pixel pixel, double factor);
    void resumeDrag();

    Camera camera_;
    std::optional<Drag> drag_;
    std::optional<ZoomSeries> zoom_;
};

} // namespace partscope
