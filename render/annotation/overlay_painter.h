#pragma once

#include "camera/camera.h"
#include "geometry/mesh.h"
#include "geometry/plane.h"

#include <QImage>
#include <QPainter>

#include <functional>
#include <span>

namespace partscope {

namespace ink {
inline constexpr QColor dark(30, 38, 52);
inline constexpr QColor hovered(255, 140, 0);
inline constexpr QColor picked(20, 104, 232);
inline constexpr QColor pass(0, 122, 94);
inline constexpr QColor fail(204, 44, 16);
inline constexpr QColor doubt(150, 104, 0);
} // namespace ink

inline QColor toQColor(const Colour& colour) {
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

/// A clear sheet over a picture, for drawing at points of the world. Nothing on it is hidden by the parts, and changing
/// it needs no new picture. Sizes and `QPointF`s are in the view's units.
class OverlayPainter {
public:
    OverlayPainter(const Camera& camera, QSize size, double pixelRatio);

    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] QSize size() const { return size_; }
    /// None behind the eye.
    [[nodiscard]] std::optional<QPointF> at(const glm::dvec3& point) const;
    /// Empty if a corner is behind the eye.
    [[nodiscard]] QPolygonF outlineOf(const Box& box) const;

    QPainter& painter();
    /// Null if nothing was drawn.
    QImage finish();

    /// Pairs of points. What lies above one of `cuts` is left out.
    void lines(std::span<const glm::dvec3> ends, const QPen& pen, std::span<const Plane> cuts = {});
    /// With a pale rim, so that it shows on any colour.
    void boldLines(std::span<const glm::dvec3> ends, const QColor& colour, double width,
                   std::span<const Plane> cuts = {});
    void fill(std::span<const std::array<glm::dvec3, 3>> triangles, const QColor& colour,
              std::span<const Plane> cuts = {});
    void dot(const glm::dvec3& point, const QColor& colour, double radius = 4);
    void arrowhead(QPointF tip, QPointF from, const QColor& colour, double length = 10);

    enum class Place { Exactly, ClearOfOthers };

    /// A box of plain text at `offset` from `target`, kept within the view, with a leader. Returns where it went.
    QRectF label(const QString& text, QPointF target, QPointF offset, const QColor& colour,
                 Place place = Place::ClearOfOthers, bool filled = false);
    using Drawing = std::function<void(QPainter&, const QRectF&)>;
    /// The same for a box of any content. It and its leader take the painter's present opacity.
    QRectF label(QSizeF size, const Drawing& drawing, QPointF target, QPointF offset, const QColor& colour,
                 Place place);
    /// One line beside the cursor, on top of everything.
    void hint(const QString& text, QPointF cursor) { hints_.emplace_back(text, cursor); }
    /// Labels keep clear of this too, if there is room nearby. An empty one ends that.
    void spare(const QPolygonF& area) { spared_ = area; }
    /// Labels keep clear of this.
    void reserve(const QRectF& area) { taken_.push_back(area); }

private:
    using Polygon = std::vector<glm::dvec3>;

    struct LabelBox {
        QRectF area;
        Drawing drawing;
        QFont font;
        double opacity = 1;
    };

    void drawLabelBoxes();
    void drawHint(const QString& text, QPointF cursor);
    [[nodiscard]] QPolygonF seen(Polygon polygon, std::span<const Plane> cuts) const;

    Camera camera_;
    QSize size_;
    double pixelRatio_;
    /// Around what can be seen: lines to points far outside it would take QPainter very long.
    std::vector<Plane> frustum_;
    QImage image_;
    std::optional<QPainter> painter_;
    std::vector<QRectF> taken_;
    QPolygonF spared_;
    /// Drawn last, so that no leader or other line strikes through one.
    std::vector<LabelBox> labelBoxes_;
    std::vector<std::pair<QString, QPointF>> hints_;
};

/// Pairs of points along `degrees` of a circle, anticlockwise about the unit `axis` from `start`.
std::vector<glm::dvec3> arcLines(const glm::dvec3& centre, const glm::dvec3& axis, const glm::dvec3& start,
                                 double degrees);
std::vector<glm::dvec3> circleLines(const glm::dvec3& centre, const glm::dvec3& axis, double radius);
/// The twelve edges of the box that runs from minus to plus each column of `halfSides`.
std::vector<glm::dvec3> boxLines(const glm::dvec3& centre, const glm::dmat3& halfSides);

} // namespace partscope
