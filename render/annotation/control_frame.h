#pragma once

#include "metrology/quantity.h"

#include <QPainter>
#include <QStringList>

#include <optional>

namespace partscope {

/// A feature control frame, or a toleranced size, with its name above it and its answer beside it.
struct ControlFrame {
    QString heading;
    /// None for a size, which has no box.
    std::optional<Quantity> symbol;
    /// ⌀ and the circled letters are drawn, as few fonts have them.
    QStringList cells;
    QString answer;
    /// A small line below.
    QString remark;
    QColor colour;
};

QSizeF sizeOf(const ControlFrame& frame, const QFont& font);
void drawControlFrame(QPainter& painter, const QRectF& area, const ControlFrame& frame, bool selected);

/// These two are of the frame alone, as a drawing has it, with the painter's pen and font.
QSizeF sizeOfCells(const ControlFrame& frame, const QFont& font);
void drawCells(QPainter& painter, QPointF corner, const ControlFrame& frame);

/// That of ISO 1101, with the painter's pen, in a square. A size has ⌀.
void drawSymbol(QPainter& painter, const QRectF& area, Quantity quantity);

} // namespace partscope
