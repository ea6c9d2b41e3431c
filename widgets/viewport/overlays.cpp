#include "widgets/viewport/overlays.h"

#include "camera/views.h"
#include "render/annotation/overlay_painter.h"
#include "render/ground_lines.h"

#include <QGuiApplication>
#include <QPainter>

namespace partscope {
namespace {

struct ViewCube {
    Q_DECLARE_TR_FUNCTIONS(ViewCube)
};

constexpr double cubeHalfSide = 30;
constexpr int cubeReach = 54;

QPointF cubeCentre(QSize view) {
    return {view.width() - cubeReach - 8.0, cubeReach + 8.0};
}

/// Calls `paint` with a painter whose origin is at `centre`, and that covers `reach` around it.
Overlay painted(QPointF centre, int reach, double ratio, const std::function<void(QPainter&)>& paint) {
    const int pixels = qRound(reach * ratio);
    Overlay overlay{QImage(2 * pixels, 2 * pixels, QImage::Format_ARGB32_Premultiplied),
                    (centre * ratio).toPoint() - QPoint(pixels, pixels)};
    overlay.image.fill(Qt::transparent);
    QPainter painter(&overlay.image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(pixels, pixels);
    painter.scale(ratio, ratio);
    paint(painter);
    painter.end();
    return overlay;
}

QFont labelFont(int pixels) {
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    font.setBold(true);
    return font;
}

QString faceName(StandardView face) {
    return QStringList{ViewCube::tr("Front"), ViewCube::tr("Back"), ViewCube::tr("Left"),
                       ViewCube::tr("Right"), ViewCube::tr("Top"),  ViewCube::tr("Bottom")}[static_cast<int>(face)];
}

/// The stretch across a face that its middle (0) or one of its borders (-1, 1) takes.
std::pair<double, double> band(double which) {
    if (std::abs(which) < 0.5) {
        return {-cubeFaceReach * cubeHalfSide, cubeFaceReach * cubeHalfSide};
    }
    return {which * cubeFaceReach * cubeHalfSide, which * cubeHalfSide};
}

void paintFace(QPainter& painter, StandardView face, const glm::dmat3& cubeToView,
               const std::optional<glm::ivec3>& hovered) {
    // Right, up and outward for someone who looks straight at the face.
    const glm::dmat3 frame = glm::mat3_cast(orientationFrom(sideOf(face), Axis::Z));
    const glm::dmat3 seen = cubeToView * frame;
    if (seen[2].z < 0.02) {
        return;
    }
    painter.save();
    painter.setTransform(
        {seen[0].x, -seen[0].y, -seen[1].x, seen[1].y, cubeHalfSide * seen[2].x, -cubeHalfSide * seen[2].y}, true);
    const QRectF square(-cubeHalfSide, -cubeHalfSide, 2 * cubeHalfSide, 2 * cubeHalfSide);
    const int tone = qRound(218 + 30 * seen[2].z + 12 * seen[2].y);
    painter.fillRect(square, QColor(std::min(tone, 250), std::min(tone + 2, 252), std::min(tone + 6, 255)));
    if (const glm::dvec3 side = hovered ? glm::dvec3(*hovered) * frame : glm::dvec3(0); side.z > 0.5) {
        const auto [left, right] = band(side.x);
        const auto [top, bottom] = band(-side.y);
        painter.fillRect(QRectF(QPointF(left, top), QPointF(right, bottom)).normalized(), QColor(140, 186, 250));
    }
    painter.setPen(QPen(QColor(120, 131, 148), 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawRect(square);
    painter.setPen(QColor(58, 68, 84));
    painter.setFont(labelFont(12));
    painter.drawText(square, Qt::AlignCenter, faceName(face));
    painter.restore();
}

} // namespace

Overlay viewCubeOverlay(const Camera& camera, const std::optional<glm::ivec3>& hovered, QSize view, double ratio) {
    const glm::dmat3 cubeToView = glm::transpose(glm::mat3_cast(camera.orientation)) * modelAxes(camera.upAxis);
    return painted(cubeCentre(view), cubeReach, ratio, [&](QPainter& painter) {
        for (int face = 0; face < 6; ++face) {
            paintFace(painter, static_cast<StandardView>(face), cubeToView, hovered);
        }
    });
}

QRectF viewCubeArea(QSize view) {
    return {cubeCentre(view) - QPointF(cubeReach, cubeReach), QSizeF(2 * cubeReach, 2 * cubeReach)};
}

std::optional<glm::ivec3> viewCubeSideAt(const Camera& camera, QSize view, QPointF position) {
    const QPointF offset = (position - cubeCentre(view)) / cubeHalfSide;
    return cubeSideAt(camera, {offset.x(), -offset.y()});
}

Overlay axesOverlay(const Camera& camera, QSize view, double ratio) {
    constexpr int reach = 46;
    const glm::dmat3 seen = glm::transpose(glm::mat3_cast(camera.orientation));
    std::array order{0, 1, 2};
    std::ranges::sort(order, {}, [&](int axis) { return seen[axis].z; });
    return painted({reach + 6.0, view.height() - reach - 6.0}, reach, ratio, [&](QPainter& painter) {
        painter.setFont(labelFont(10));
        for (const int axis : order) {
            const QColor colour = toQColor(axisColours[axis]);
            const QPointF tip = 35 * QPointF(seen[axis].x, -seen[axis].y);
            painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap));
            painter.setBrush(colour);
            painter.drawLine(QPointF(), tip);
            painter.drawEllipse(tip, 7, 7);
            painter.setPen(Qt::white);
            painter.drawText(QRectF(tip - QPointF(8, 8), QSizeF(16, 16)), Qt::AlignCenter, QString(QChar('X' + axis)));
        }
    });
}

Overlay pivotOverlay(Pixel at, double ratio) {
    return painted({at.x, at.y}, 8, ratio, [](QPainter& painter) {
        painter.setPen(QPen(Qt::white, 1.5));
        painter.setBrush(QColor(36, 112, 224));
        painter.drawEllipse(QPointF(), 4.5, 4.5);
    });
}

} // namespace partscope
