#include "render/annotation/control_frame.h"

#include <QPainterPath>

namespace partscope {
namespace {

constexpr double cellHeight = 22;
constexpr double cellPadding = 5;
constexpr double signWidth = 15;
constexpr double smallLine = 15;
constexpr double rim = 4;

QFont smallerThan(QFont font) {
    font.setPixelSize(11);
    return font;
}

bool isSign(QChar character) {
    return character == u'⌀' || (character >= u'Ⓐ' && character <= u'Ⓩ');
}

/// From left to right, with a painter if it is to be drawn. Returns its width.
double writeCell(const QString& text, const QFont& font, QPainter* painter = nullptr, QPointF topLeft = {}) {
    double x = cellPadding;
    for (qsizetype begin = 0, end = 0; begin < text.size(); begin = end) {
        const bool sign = isSign(text[begin]);
        end = sign ? begin + 1 : std::find_if(text.begin() + begin, text.end(), isSign) - text.begin();
        const QString run = text.sliced(begin, end - begin);
        const QRectF area(topLeft + QPointF(x, 0),
                          QSizeF(sign ? signWidth : QFontMetricsF(font).horizontalAdvance(run), cellHeight));
        x += area.width();
        if (painter && run == "⌀") {
            drawSymbol(*painter, QRectF(area.center() - QPointF(8, 7.5), QSizeF(15, 15)), Quantity::Size);
        } else if (painter && sign) {
            QFont small = font;
            small.setPixelSize(9);
            painter->drawEllipse(area.center() + QPointF(1, 0), 6.4, 6.4);
            painter->setFont(small);
            painter->drawText(area.translated(1, 0), Qt::AlignCenter, QChar(run[0].unicode() - u'Ⓐ' + 'A'));
        } else if (painter) {
            painter->setFont(font);
            painter->drawText(area, Qt::AlignCenter | Qt::TextDontClip, run);
        }
    }
    return x + cellPadding;
}

QString headingOf(const ControlFrame& frame) {
    return frame.heading.size() > 32 ? frame.heading.left(30) + "…" : frame.heading;
}

void addArrow(QPainterPath& path, QPointF tail) {
    const QPointF tip = tail + QPointF(0.75, -1.6);
    path.addPolygon(QPolygonF({tail, tip, tip + QPointF(-0.02, 0.65), tip + QPointF(-0.48, 0.43), tip}));
}

/// Within a square from -1 to 1.
QPainterPath symbolOf(Quantity quantity) {
    QPainterPath path;
    const auto line = [&](std::initializer_list<QPointF> points) { path.addPolygon(QPolygonF(points)); };
    const auto circle = [&](double radius) { path.addEllipse(QPointF(), radius, radius); };
    switch (quantity) {
    case Quantity::Straightness:
        line({{-1, 0}, {1, 0}});
        break;
    case Quantity::Flatness:
        line({{-1, 0.5}, {0.5, 0.5}, {1, -0.5}, {-0.5, -0.5}, {-1, 0.5}});
        break;
    case Quantity::Roundness:
        circle(0.8);
        break;
    case Quantity::Cylindricity:
        circle(0.52);
        line({{-1, 0.7}, {-0.1, -0.85}});
        line({{0.1, 0.85}, {1, -0.7}});
        break;
    case Quantity::Parallelism:
        line({{-0.8, 0.8}, {0.05, -0.8}});
        line({{-0.05, 0.8}, {0.8, -0.8}});
        break;
    case Quantity::Perpendicularity:
        line({{-1, 0.75}, {1, 0.75}});
        line({{0, 0.75}, {0, -0.85}});
        break;
    case Quantity::Angularity:
        line({{1, 0.65}, {-1, 0.65}, {0.8, -0.65}});
        break;
    case Quantity::Position:
        circle(0.6);
        line({{-1, 0}, {1, 0}});
        line({{0, -1}, {0, 1}});
        break;
    case Quantity::Concentricity:
        circle(0.9);
        circle(0.5);
        break;
    case Quantity::Symmetry:
        line({{-1, 0}, {1, 0}});
        line({{-0.55, -0.5}, {0.55, -0.5}});
        line({{-0.55, 0.5}, {0.55, 0.5}});
        break;
    case Quantity::Profile:
        line({{-1, 0.5}, {1, 0.5}});
        [[fallthrough]];
    case Quantity::LineProfile:
        path.moveTo(1, 0.5);
        path.arcTo(-1, -0.5, 2, 2, 0, 180);
        break;
    case Quantity::Runout:
        addArrow(path, {-0.4, 0.8});
        break;
    case Quantity::TotalRunout:
        addArrow(path, {-0.9, 0.8});
        addArrow(path, {0.15, 0.8});
        line({{-0.9, 0.8}, {0.15, 0.8}});
        break;
    case Quantity::Size:
    case Quantity::Diameter:
        circle(0.65);
        line({{-0.6, 0.9}, {0.6, -0.9}});
        break;
    case Quantity::Deviation:
        line({{-0.6, -0.25}, {0.6, -0.25}});
        line({{0, -0.85}, {0, 0.35}});
        line({{-0.6, 0.75}, {0.6, 0.75}});
        break;
    default:
        line({{-1, -0.5}, {-1, 0.5}});
        line({{1, -0.5}, {1, 0.5}});
        line({{-1, 0}, {1, 0}});
    }
    return path;
}

} // namespace

QSizeF sizeOfCells(const ControlFrame& frame, const QFont& font) {
    double width = frame.symbol ? cellHeight + 2 : 0;
    for (const QString& cell : frame.cells) {
        width += std::round(writeCell(cell, font));
    }
    return {width, cellHeight};
}

void drawCells(QPainter& painter, QPointF corner, const ControlFrame& frame) {
    const QFont font = painter.font();
    const auto advance = [&](double width) {
        if (frame.symbol) {
            painter.drawRect(QRectF(corner, QSizeF(std::round(width), cellHeight)));
        }
        corner.rx() += std::round(width);
    };
    if (frame.symbol) {
        drawSymbol(painter, QRectF(corner + QPointF(3, 2), QSizeF(18, 18)), *frame.symbol);
        advance(cellHeight + 2);
    }
    for (const QString& cell : frame.cells) {
        advance(writeCell(cell, font, &painter, corner));
    }
}

QSizeF sizeOf(const ControlFrame& frame, const QFont& font) {
    double width = sizeOfCells(frame, font).width() + (frame.answer.isEmpty() ? 0 : writeCell(frame.answer, font));
    const QFontMetricsF small(smallerThan(font));
    width = std::max({width, small.horizontalAdvance(headingOf(frame)) + 2, small.horizontalAdvance(frame.remark) + 2});
    return {std::ceil(width) + 2 * rim,
            smallLine + cellHeight + rim + (frame.remark.isEmpty() ? 0 : smallLine - rim + 1)};
}

void drawControlFrame(QPainter& painter, const QRectF& area, const ControlFrame& frame, bool selected) {
    const QColor black(30, 38, 52);
    const QFont font = painter.font();
    painter.save();
    painter.setPen(selected ? QPen(QColor(20, 104, 232), 2) : QPen(frame.colour, 1));
    painter.setBrush(Qt::white);
    painter.drawRoundedRect(area, 3, 3);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QColor(92, 102, 118));
    painter.setFont(smallerThan(font));
    const QRectF inside = area.adjusted(rim + 1, 1, 0, -1);
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignTop | Qt::TextSingleLine, headingOf(frame));
    painter.drawText(inside, Qt::AlignLeft | Qt::AlignBottom | Qt::TextSingleLine, frame.remark);
    painter.setPen(QPen(black, 1));
    painter.setFont(font);
    const QPointF corner = area.topLeft() + QPointF(rim, smallLine);
    drawCells(painter, corner, frame);
    painter.setPen(frame.colour);
    writeCell(frame.answer, font, &painter, corner + QPointF(sizeOfCells(frame, font).width() + 2, 0));
    painter.restore();
}

void drawSymbol(QPainter& painter, const QRectF& area, Quantity quantity) {
    const double scale = 0.43 * area.height();
    QPen pen = painter.pen();
    pen.setWidthF(area.height() / 15);
    pen.setJoinStyle(Qt::RoundJoin);
    painter.strokePath(QTransform(scale, 0, 0, scale, area.center().x(), area.center().y()).map(symbolOf(quantity)),
                       pen);
}

} // namespace partscope
