#include "render/annotation/dimension_drawing.h"
#include "report/sheet/sheet.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QTextLayout>

namespace partscope {
namespace {

constexpr double pageMargin = 56;
constexpr double pageWidth = Sheet::width + 2 * pageMargin;
constexpr double pageHeight = pageWidth * 297 / 210;
constexpr double pageBottom = pageHeight - 1.3 * pageMargin;
constexpr QColor shade(243, 245, 248);

struct TextStyle {
    int size = 13;
    bool bold = false;
    QColor colour = ink::dark;
    Qt::Alignment alignment = Qt::AlignLeft;
};

constexpr TextStyle captionStyle{13, true};
constexpr TextStyle detailStyle{11, false, sheetGrey};

QColor tintOf(const QColor& colour) {
    const auto paled = [](int channel) { return 255 - (255 - channel) / 12; };
    return {paled(colour.red()), paled(colour.green()), paled(colour.blue())};
}

class Pages {
public:
    Pages(QPagedPaintDevice& writer, QString footer) : writer_(writer), painter_(&writer), footer_(std::move(footer)) {
        const double scale = std::min(writer.width() / pageWidth, writer.height() / pageHeight);
        painter_.scale(scale, scale);
        painter_.translate(pageMargin, 0);
        painter_.setRenderHint(QPainter::LosslessImageRendering);
        writeFooter();
    }

    void addHead(const Sheet& sheet) {
        const QSize logo = sheet.logo.isNull() ? QSize(0, 0) : sheet.logo.size().scaled(logoRoom, Qt::KeepAspectRatio);
        painter_.drawImage(QRectF(QPointF(Sheet::width - logo.width(), y_), logo), sheet.logo);
        y_ += write(sheet.title, {0, y_}, Sheet::width - logo.width(), {28, true}) + 2;
        y_ += write(sheet.subject, {0, y_}, Sheet::width - logo.width(), {16, false, sheetGrey}) + 18;
        const Cell& verdict = sheet.verdict;
        if (verdict.text.isEmpty()) {
            return;
        }
        const QColor colour = colourOf(verdict.verdict);
        const TextStyle large{24, true, colour};
        const double height = heightOf(verdict, Sheet::width - 46, large, {14}) + 28;
        painter_.fillRect(QRectF(0, y_, Sheet::width, height), tintOf(colour));
        painter_.fillRect(QRectF(0, y_, 6, height), colour);
        write(verdict, {26, y_ + 14}, Sheet::width - 46, large, {14});
        y_ += height + 12;
    }

    /// It is written with what follows it, so that it does not end a page.
    void setHeading(const QString& heading) { heading_ = heading; }

    void add(const Table& table) {
        std::vector<Cell> headings;
        headings.reserve(table.columns.size());
        for (const Table::Column& column : table.columns) {
            headings.push_back({column.heading});
        }
        const TextStyle headingStyle{12, true, sheetGrey};
        const double headingHeight = heightOf(table, headings, headingStyle);
        double whole = headingHeight;
        for (const std::vector<Cell>& row : table.rows) {
            whole += heightOf(table, row, {});
        }
        // A short table stays in one piece.
        if (whole < pageHeight / 4) {
            makeRoom(whole);
        }
        for (bool first = true; const std::vector<Cell>& row : table.rows) {
            const bool turned = makeRoom(heightOf(table, row, {}) + (first ? headingHeight : 0));
            if (std::exchange(first, false) || turned) {
                addRow(table, headings, headingStyle, QPen(ink::dark, 1.5));
            }
            addRow(table, row, {}, QPen(QColor(221, 225, 232), 1));
        }
        y_ += 12;
    }

    void add(const Sheet::Tiles& tiles) {
        const double step = (Sheet::width + 10) / static_cast<double>(tiles.cells.size());
        double height = 0;
        for (const Cell& cell : tiles.cells) {
            height = std::max(height, heightOf(cell, step - 34, {17, true}, detailStyle) + 20);
        }
        makeRoom(height);
        for (double x = 0; const Cell& cell : tiles.cells) {
            painter_.fillRect(QRectF(x, y_, step - 10, height), shade);
            write(cell, {x + 12, y_ + 10}, step - 34, {17, true, colourOf(cell.verdict)}, detailStyle);
            x += step;
        }
        y_ += height + 12;
    }

    void add(const Sheet::Pictures& pictures) {
        double caption = 0;
        int height = 0;
        for (const Sheet::Picture& picture : pictures) {
            caption = std::max(caption, heightOf(picture.caption, picture.size.width(), captionStyle) + 4);
            height = std::max(height, picture.size.height());
        }
        makeRoom(caption + height);
        for (const Sheet::Picture& picture : pictures) {
            const double x = &picture == pictures.data() ? 0 : Sheet::width - picture.size.width();
            write(picture.caption, {x, y_}, picture.size.width(), captionStyle);
            const QRectF area(QPointF(x, y_ + caption), picture.size);
            painter_.setFont(drawingFont());
            picture.draw ? picture.draw(painter_, area) : painter_.drawImage(area, picture.image);
        }
        y_ += caption + height + 16;
    }

    /// Line by line, as a note may be longer than a page.
    void add(const Sheet::Paragraph& paragraph) {
        const double inset = paragraph.warning ? 14 : 0;
        const auto layout = layoutOf(paragraph.text, Sheet::width - 2 * inset, {});
        for (int i = 0; i < layout->lineCount(); ++i) {
            const QTextLine line = layout->lineAt(i);
            const double above = i == 0 ? inset / 2 : 0;
            const double height = above + line.height() + (i + 1 == layout->lineCount() ? inset / 2 : 0);
            makeRoom(height);
            if (paragraph.warning) {
                painter_.fillRect(QRectF(0, y_, Sheet::width, height + 0.5), QColor(251, 244, 226));
            }
            painter_.setPen(paragraph.warning ? ink::dark : sheetGrey);
            line.draw(&painter_, {inset, y_ + above - line.y()});
            y_ += height;
        }
        y_ += 10;
    }

private:
    static QFont fontOf(const TextStyle& style) {
        QFont font;
        font.setPixelSize(style.size);
        font.setBold(style.bold);
        font.setHintingPreference(QFont::PreferNoHinting);
        return font;
    }

    [[nodiscard]] std::unique_ptr<QTextLayout> layoutOf(QString text, double width, const TextStyle& style) const {
        auto layout = std::make_unique<QTextLayout>(text.replace('\n', QChar::LineSeparator), fontOf(style), &writer_);
        QTextOption option(style.alignment);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setUseDesignMetrics(true);
        layout->setTextOption(option);
        layout->beginLayout();
        double y = 0;
        for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
            line.setLineWidth(width);
            line.setPosition({0, y});
            y += line.height() + 2;
        }
        layout->endLayout();
        return layout;
    }

    [[nodiscard]] double heightOf(const QString& text, double width, const TextStyle& style) const {
        return text.isEmpty() ? 0 : layoutOf(text, width, style)->boundingRect().height() + 2;
    }

    [[nodiscard]] double heightOf(const Cell& cell, double width, const TextStyle& style,
                                  const TextStyle& detail) const {
        return (cell.frame ? pictureOfFrame(cell).size.height() : heightOf(cell.text, width, style)) +
               heightOf(cell.detail, width, detail);
    }

    static double widthOf(const Table::Column& column) { return Sheet::width * column.percent / 100.0; }

    static TextStyle styleOf(const Table::Column& column, const Cell& cell, TextStyle style) {
        style.alignment = column.numbers ? Qt::AlignRight : Qt::AlignLeft;
        return cell.verdict == Verdict::None ? style
                                             : TextStyle{style.size, true, colourOf(cell.verdict), style.alignment};
    }

    [[nodiscard]] double heightOf(const Table& table, const std::vector<Cell>& row, const TextStyle& style) const {
        double height = 0;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const Table::Column& column = table.columns[i];
            height =
                std::max(height, heightOf(row[i], widthOf(column) - 12, styleOf(column, row[i], style), detailStyle));
        }
        return height + 13;
    }

    /// Returns its height.
    double write(const QString& text, QPointF corner, double width, const TextStyle& style) {
        painter_.setPen(style.colour);
        layoutOf(text, width, style)->draw(&painter_, corner);
        return heightOf(text, width, style);
    }

    /// Returns its height.
    double drawFrame(const Cell& cell, QPointF corner, double width) {
        const Sheet::Picture picture = pictureOfFrame(cell);
        const double scale = std::min(1.0, width / picture.size.width());
        painter_.save();
        painter_.setTransform(QTransform(scale, 0, 0, scale, corner.x(), corner.y() - 3), true);
        painter_.setFont(drawingFont());
        picture.draw(painter_, {});
        painter_.restore();
        return picture.size.height();
    }

    void write(const Cell& cell, QPointF corner, double width, const TextStyle& style, TextStyle detail) {
        detail.alignment = style.alignment;
        write(cell.detail,
              corner + QPointF(0, cell.frame ? drawFrame(cell, corner, width) : write(cell.text, corner, width, style)),
              width, detail);
    }

    void addRow(const Table& table, const std::vector<Cell>& row, const TextStyle& style, const QPen& rule) {
        double x = 0;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const Table::Column& column = table.columns[i];
            write(row[i], {x + 6, y_ + 7}, widthOf(column) - 12, styleOf(column, row[i], style), detailStyle);
            x += widthOf(column);
        }
        y_ += heightOf(table, row, style);
        painter_.setPen(rule);
        painter_.drawLine(QPointF(0, y_), QPointF(Sheet::width, y_));
    }

    /// Returns whether that took a new page.
    bool makeRoom(double height) {
        constexpr double aboveHeading = 16;
        constexpr TextStyle style{18, true};
        const bool turn = y_ > pageMargin && y_ + height + 2 * heightOf(heading_, Sheet::width, style) > pageBottom;
        if (turn) {
            writer_.newPage();
            writeFooter();
            y_ = pageMargin;
        }
        if (!heading_.isEmpty()) {
            y_ += turn ? 0 : aboveHeading;
            y_ += write(std::exchange(heading_, {}), {0, y_}, Sheet::width, style) + 8;
        }
        return turn;
    }

    void writeFooter() {
        const QPointF corner(0, pageHeight - pageMargin);
        write(footer_, corner, Sheet::width - 40, detailStyle);
        write(QString::number(++page_), corner, Sheet::width, {11, false, sheetGrey, Qt::AlignRight});
    }

    QPagedPaintDevice& writer_;
    QPainter painter_;
    QString footer_;
    QString heading_;
    double y_ = pageMargin;
    int page_ = 0;
};

} // namespace

void printSheet(const Sheet& sheet, QPagedPaintDevice& device) {
    Pages pages(device, sheet.origin);
    pages.addHead(sheet);
    for (const Sheet::Chapter& chapter : sheet.chapters) {
        pages.setHeading(chapter.heading);
        for (const Sheet::Block& block : chapter.blocks) {
            std::visit([&](const auto& each) { pages.add(each); }, block);
        }
    }
}

QByteArray pdfOf(const Sheet& sheet) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    {
        QPdfWriter writer(&buffer);
        writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
        writer.setTitle(sheet.title + " · " + sheet.subject);
        writer.setCreator("Partscope");
        printSheet(sheet, writer);
    }
    return buffer.data();
}

} // namespace partscope
