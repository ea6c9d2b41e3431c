#pragma once

#include "report/rows/summary.h"

#include <QImage>
#include <QPainter>

#include <QPagedPaintDevice>
#include <functional>
#include <variant>

namespace partscope {

/// What a report says, for either form to lay out. All its texts are plain.
struct Sheet {
    /// Sizes are in CSS pixels of a column this wide.
    static constexpr int width = 840;

    /// Figures side by side, each with its name as the detail.
    struct Tiles {
        std::vector<Cell> cells;
    };

    struct Picture {
        QString caption;
        QSize size;
        /// One of these. A drawing stays sharp in a PDF.
        QImage image;
        std::function<void(QPainter&, const QRectF&)> draw;
    };

    /// One, or two side by side.
    using Pictures = std::vector<Picture>;

    struct Paragraph {
        QString text;
        bool warning = false;
    };

    using Block = std::variant<Table, Tiles, Pictures, Paragraph>;

    struct Chapter {
        /// May be empty.
        QString heading;
        std::vector<Block> blocks;
    };

    QString title;
    QString subject;
    /// When, and by which program.
    QString origin;
    /// With the reason as its detail. May be empty.
    Cell verdict;
    std::vector<Chapter> chapters;
    /// May be null.
    QImage logo;
};

/// The room that a logo has, beside the title.
inline constexpr QSize logoRoom(200, 64);
inline constexpr QColor sheetGrey(92, 102, 118);

/// That of `Picture::draw`.
inline QFont drawingFont() {
    QFont font;
    font.setPixelSize(12);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// The cell must have a frame. Its text is the caption.
inline Sheet::Picture pictureOfFrame(const Cell& cell) {
    return {cell.text,
            sizeOfCells(*cell.frame, drawingFont()).toSize() + QSize(2, 2),
            {},
            [frame = *cell.frame](QPainter& painter, const QRectF& area) {
                painter.setRenderHint(QPainter::Antialiasing);
                painter.setPen(QColor(30, 38, 52));
                drawCells(painter, area.topLeft() + QPointF(1, 1), frame);
            }};
}

/// One file that refers to no other.
QByteArray htmlOf(const Sheet& sheet);

/// Pages of A4's shape, as large as fit the device's.
void printSheet(const Sheet& sheet, QPagedPaintDevice& device);

/// On A4 pages.
QByteArray pdfOf(const Sheet& sheet);

} // namespace partscope
