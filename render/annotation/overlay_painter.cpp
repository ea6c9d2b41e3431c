#include "render/annotation/overlay_painter.h"

#include "geometry/vectors.h"

#include <QGuiApplication>

namespace partscope {
namespace {

constexpr double labelWidth = 260;

/// Sutherland and Hodgman's step. Two points are a line.
void keepBelow(std::vector<glm::dvec3>& polygon, const Plane& plane) {
    if (std::ranges::all_of(polygon, [&](const glm::dvec3& point) { return plane.heightOf(point) <= 0; })) {
        return;
    }
    std::vector<glm::dvec3> kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const glm::dvec3& from = polygon[i];
        const glm::dvec3& to = polygon[(i + 1) % polygon.size()];
        const double start = plane.heightOf(from);
        const double end = plane.heightOf(to);
        if (start <= 0) {
            kept.push_back(from);
        }
        if ((start <= 0) != (end <= 0) && (polygon.size() > 2 || i == 0)) {
            kept.push_back(glm::mix(from, to, start / (start - end)));
        }
    }
    polygon = std::move(kept);
}

} // namespace

OverlayPainter::OverlayPainter(const Camera& camera, QSize size, double pixelRatio)
    : camera_(camera), size_(size), pixelRatio_(pixelRatio) {
    const double up = 1.1 * camera.halfHeightAt(1);
    const double across = up * size.width() / std::max(1, size.height());
    for (const auto& [side, reach] : {std::pair(camera.right(), across), std::pair(-camera.right(), across),
                                      std::pair(camera.up(), up), std::pair(-camera.up(), up)}) {
        frustum_.push_back(camera.isPerspective() ? Plane{camera.eye, glm::normalize(side - reach * camera.forward())}
                                                  : Plane{camera.eye + reach * side, side});
    }
    if (camera.isPerspective()) {
        frustum_.push_back({camera.eye + 1e-6 * camera.distance * camera.forward(), -camera.forward()});
    }
}

std::optional<QPointF> OverlayPainter::at(const glm::dvec3& point) const {
    if (camera_.isPerspective() && camera_.depthOf(point) <= 0) {
        return std::nullopt;
    }
    const Pixel pixel = project(camera_, {1.0 * size_.width(), 1.0 * size_.height()}, point);
    return QPointF(std::clamp(pixel.x, -3e4, 3e4), std::clamp(pixel.y, -3e4, 3e4));
}

QPolygonF OverlayPainter::outlineOf(const Box& box) const {
    QPolygonF corners;
    for (int corner = 0; corner < 8; ++corner) {
        if (const auto point = at(box.corner(corner))) {
            corners.append(*point);
        }
    }
    // The furthest corner in each of many directions.
    QPolygonF outline;
    for (int degrees = 0; degrees < 360 && corners.size() == 8; degrees += 10) {
        const QPointF way = QLineF::fromPolar(1, degrees).p2();
        const QPointF furthest =
            std::ranges::max(corners, {}, [&](QPointF point) { return QPointF::dotProduct(point, way); });
        if (!outline.contains(furthest)) {
            outline.append(furthest);
        }
    }
    return outline;
}

QPainter& OverlayPainter::painter() {
    if (!painter_) {
        image_ = QImage(size_ * pixelRatio_, QImage::Format_ARGB32_Premultiplied);
        image_.fill(Qt::transparent);
        painter_.emplace(&image_);
        painter_->setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        painter_->scale(pixelRatio_, pixelRatio_);
        QFont font = QGuiApplication::font();
        font.setPixelSize(13);
        painter_->setFont(font);
    }
    return *painter_;
}

QImage OverlayPainter::finish() {
    drawLabelBoxes();
    for (const auto& [text, cursor] : hints_) {
        drawHint(text, cursor);
    }
    painter_.reset();
    return std::move(image_);
}

QPolygonF OverlayPainter::seen(Polygon polygon, std::span<const Plane> cuts) const {
    for (const Plane& plane : cuts) {
        // What lies in the plane stays.
        keepBelow(polygon, {plane.point + 1e-5 * camera_.distance * plane.normal, plane.normal});
    }
    for (const Plane& plane : frustum_) {
        keepBelow(polygon, plane);
    }
    QPolygonF projected;
    for (const glm::dvec3& point : polygon) {
        projected.append(at(point).value_or(QPointF()));
    }
    return projected;
}

void OverlayPainter::lines(std::span<const glm::dvec3> ends, const QPen& pen, std::span<const Plane> cuts) {
    // Steps under two pixels are joined: stroking is slow, and a scan's rim has thousands.
    QList<QLineF> strokes;
    for (std::size_t i = 1; i < ends.size(); i += 2) {
        const QPolygonF line = seen({ends[i - 1], ends[i]}, cuts);
        if (line.size() != 2) {
            continue;
        }
        if (!strokes.isEmpty() && strokes.back().p2() == line[0] && QLineF(strokes.back().p1(), line[1]).length() < 2) {
            strokes.back().setP2(line[1]);
        } else {
            strokes.append({line[0], line[1]});
        }
    }
    if (!strokes.isEmpty()) {
        QPen fitting = pen;
        // Hairlines are drawn ten times as fast.
        fitting.setWidthF(strokes.size() > 2500 ? 0 : pen.widthF());
        painter().setPen(fitting);
        painter().drawLines(strokes);
    }
}

void OverlayPainter::boldLines(std::span<const glm::dvec3> ends, const QColor& colour, double width,
                               std::span<const Plane> cuts) {
    if (ends.size() < 1500) {
        lines(ends, QPen(QColor(255, 255, 255, 190), width + 2, Qt::SolidLine, Qt::FlatCap), cuts);
    }
    lines(ends, QPen(colour, width, Qt::SolidLine, Qt::SquareCap), cuts);
}

void OverlayPainter::fill(std::span<const std::array<glm::dvec3, 3>> triangles, const QColor& colour,
                          std::span<const Plane> cuts) {
    QPainter& sheet = painter();
    sheet.save();
    // Smoothed sides would show as seams between the triangles.
    sheet.setRenderHint(QPainter::Antialiasing, false);
    sheet.setPen(Qt::NoPen);
    sheet.setBrush(colour);
    for (const auto& corners : triangles) {
        sheet.drawConvexPolygon(seen({corners.begin(), corners.end()}, cuts));
    }
    sheet.restore();
}

void OverlayPainter::dot(const glm::dvec3& point, const QColor& colour, double radius) {
    if (const auto centre = at(point)) {
        painter().setPen(QPen(Qt::white, 1.5));
        painter().setBrush(colour);
        painter().drawEllipse(*centre, radius, radius);
    }
}

void OverlayPainter::arrowhead(QPointF tip, QPointF from, const QColor& colour, double length) {
    if (const double shaft = QLineF(tip, from).length(); shaft > 0) {
        const QPointF back = (from - tip) * length / shaft;
        const QPointF aside = 0.36 * QPointF(-back.y(), back.x());
        painter().setPen(QPen(QColor(255, 255, 255, 190), 0.8));
        painter().setBrush(colour);
        painter().drawConvexPolygon(QPolygonF({tip, tip + back + aside, tip + back - aside}));
    }
}

QRectF OverlayPainter::label(const QString& text, QPointF target, QPointF offset, const QColor& colour, Place place,
                             bool filled) {
    QPainter& sheet = painter();
    const QString shown = text.size() > 1000 ? text.left(1000) + "…" : text;
    QTextOption layout(shown.size() > 80 ? Qt::AlignLeft : Qt::AlignHCenter);
    layout.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    const QSizeF size = sheet.boundingRect(QRectF(0, 0, labelWidth, 1e4), shown, layout).size();
    const auto drawing = [=](QPainter& own, const QRectF& area) {
        own.setPen(QPen(colour, 1.1));
        own.setBrush(filled ? colour : Qt::white);
        own.drawRoundedRect(area, 4, 4);
        own.setPen(filled ? Qt::white : colour);
        own.drawText(area.adjusted(6, 3, -6, 0), shown, layout);
    };
    return label(size + QSizeF(14, 6), drawing, target, offset, colour, place);
}

QRectF OverlayPainter::label(QSizeF size, const Drawing& drawing, QPointF target, QPointF offset, const QColor& colour,
                             Place place) {
    QPainter& sheet = painter();
    QRectF box({}, size);
    const auto moveTo = [&](QPointF centre) {
        box.moveCenter(centre);
        box.moveTo(std::round(std::max(2.0, std::min(box.left(), size_.width() - box.width() - 2))) + 0.5,
                   std::round(std::max(2.0, std::min(box.top(), size_.height() - box.height() - 2))) + 0.5);
        return std::ranges::none_of(taken_,
                                    [&](const QRectF& other) { return other.intersects(box.adjusted(-2, -2, 2, 2)); });
    };
    const auto isSpared = [&] {
        return std::ranges::any_of(std::array{box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight(),
                                              box.center(), QPointF(box.center().x(), box.top()),
                                              QPointF(box.center().x(), box.bottom())},
                                   [&](QPointF point) { return spared_.containsPoint(point, Qt::OddEvenFill); });
    };
    // In ever wider rings around where it is wanted.
    const auto search = [&](int rings, bool spares) {
        for (int ring = 0; ring <= rings; ++ring) {
            for (int step = 0; step <= 6 * ring; ++step) {
                const double angle = glm::two_pi<double>() * step / (6 * ring + 1);
                if (moveTo(target + offset + 26.0 * ring * QPointF(1.3 * std::sin(angle), -std::cos(angle))) &&
                    !(spares && isSpared())) {
                    return true;
                }
            }
        }
        return false;
    };
    if (place == Place::Exactly ||
        !((!spared_.isEmpty() && search(12, true)) || search(std::max(size_.width(), size_.height()) / 26, false))) {
        moveTo(target + offset);
    }
    taken_.push_back(box);

    const QPointF nearest(std::clamp(target.x(), box.left(), box.right()),
                          std::clamp(target.y(), box.top(), box.bottom()));
    for (const QPen& pen : {QPen(QColor(255, 255, 255, 170), 3), QPen(colour, 1.1)}) {
        sheet.setPen(pen);
        sheet.drawLine(target, nearest);
    }
    labelBoxes_.push_back({box, drawing, sheet.font(), sheet.opacity()});
    return box;
}

void OverlayPainter::drawLabelBoxes() {
    for (const auto& [area, drawing, font, opacity] : labelBoxes_) {
        QPainter& sheet = painter();
        sheet.setFont(font);
        sheet.setOpacity(opacity);
        drawing(sheet, area);
        sheet.setOpacity(1);
    }
    labelBoxes_.clear();
}

void OverlayPainter::drawHint(const QString& text, QPointF cursor) {
    QPainter& sheet = painter();
    QRectF box(cursor + QPointF(16, 16), QSizeF(sheet.fontMetrics().horizontalAdvance(text) + 14, 22));
    if (box.right() > size_.width()) {
        box.moveRight(cursor.x() - 10);
    }
    if (box.bottom() > size_.height()) {
        box.moveBottom(cursor.y() - 10);
    }
    sheet.setPen(Qt::NoPen);
    sheet.setBrush(QColor(30, 38, 52, 220));
    sheet.drawRoundedRect(box, 4, 4);
    sheet.setPen(Qt::white);
    sheet.drawText(box, Qt::AlignCenter, text);
}

std::vector<glm::dvec3> arcLines(const glm::dvec3& centre, const glm::dvec3& axis, const glm::dvec3& start,
                                 double degrees) {
    const int steps = 1 + static_cast<int>(std::min(720.0, std::abs(degrees)) / 6);
    std::vector<glm::dvec3> ends;
    for (int i = 1; i <= 2 * steps; ++i) {
        const int step = i / 2;
        ends.push_back(centre + glm::angleAxis(glm::radians(degrees) * step / steps, axis) * (start - centre));
    }
    return ends;
}

std::vector<glm::dvec3> circleLines(const glm::dvec3& centre, const glm::dvec3& axis, double radius) {
    return arcLines(centre, axis, centre + radius * frameAbout(axis)[0], 360);
}

std::vector<glm::dvec3> boxLines(const glm::dvec3& centre, const glm::dmat3& halfSides) {
    const Box cube{glm::dvec3(-1), glm::dvec3(1)};
    std::vector<glm::dvec3> ends;
    for (int corner = 0; corner < 8; ++corner) {
        for (const int bit : {1, 2, 4}) {
            if ((corner & bit) == 0) {
                ends.push_back(centre + halfSides * cube.corner(corner));
                ends.push_back(centre + halfSides * cube.corner(corner | bit));
            }
        }
    }
    return ends;
}

} // namespace partscope
