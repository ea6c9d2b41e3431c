#pragma once

#include "report/rows/summary.h"

#include <QImage>
#include <QPainter>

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
    /// With the reason as its detail.
    Cell verdict;
    std::vector<Chapter> chapters;
};

inline constexpr QColor sheetGrey(92, 102, 118);

/// One file that refers to no other.
QByteArray htmlOf(const Sheet& sheet);

/// On A4 pages.
QByteArray pdfOf(const Sheet& sheet);

} // namespace partscope
