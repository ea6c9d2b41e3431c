#pragma once

#include "camera/views.h"
#include "widgets/state/displayed_scene.h"
#include "widgets/state/preferences.h"

#include <QElapsedTimer>
#include <QTimer>

namespace partscope {

/// The window's camera: a navigator that knows the scene and the settings, and eases between views.
class CameraRig : public QObject {
    Q_OBJECT

public:
    CameraRig(Workspace& workspace, DisplayedScene& displayed, Preferences& preferences);

    [[nodiscard]] const Navigator& navigator() const { return navigator_; }
    [[nodiscard]] const Camera& camera() const { return navigator_.camera(); }
    /// Where the camera is, or is on its way to.
    [[nodiscard]] const Camera& destination() const { return isGliding() ? to_ : camera(); }
    [[nodiscard]] bool isGliding() const { return glide_.isActive(); }

    /// Its instance is one of the displayed scene's.
    [[nodiscard]] std::optional<SceneHit> hitAt(Pixel pixel, int model = 0) const;

    /// Lets the user's input act on the navigator.
    void steer(const std::function<void(Navigator&)>& input);
    void resize(ViewSize size);

    void jumpTo(const Camera& camera);
    void glideTo(const Camera& camera);

    /// The first view of a new scene. It stays fitted, as the window settles, until the camera is moved.
    void frameNewScene(Axis upAxis);
    /// A view that is fitted stays so, while `change` brings more of the scene.
    void keepFitThrough(const std::function<void()>& change);
    void fitAll();
    void fitSelection();
    /// From `side`, given in `modelAxes`, with all that is visible in view.
    void lookFrom(const glm::dvec3& side);
    /// Fits `place` with some room around it, looking along `along` if that is given.
    void visit(const Box& place, const std::optional<glm::dvec3>& along = {});
    /// The same for a point of the surface, turned as far as it takes for nothing to hide it.
    void visitSpot(const glm::dvec3& spot, double reach, const std::optional<glm::dvec3>& along = {});
    /// As a drag to the right and down does, about the middle of the view.
    void turnBy(const glm::dvec2& degrees);
    /// As the wheel does at the middle of the view.
    void zoomBy(double notches);
    void setUpAxis(Axis axis);
    void setProjection(Projection projection);

Q_SIGNALS:
    void changed();

private:
    void glideToSee(const Box& place, const glm::dvec3& sight);
    void followScene();
    void followUnits();
    void place(const Camera& camera);
    [[nodiscard]] Camera fittedToScene(const Camera& camera) const;

    Workspace& workspace_;
    DisplayedScene& displayed_;
    Preferences& preferences_;
    Navigator navigator_;
    /// By model id, as last seen.
    QHash<int, double> scales_;
    bool staysFitted_ = false;
    Camera from_;
    Camera to_;
    QTimer glide_;
    QElapsedTimer glideClock_;
};

} // namespace partscope
