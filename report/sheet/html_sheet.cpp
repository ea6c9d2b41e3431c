#include "report/sheet/sheet.h"
#include "translations/language.h"

#include <QBuffer>

namespace partscope {
namespace {

constexpr const char* styleSheet = R"(
*{box-sizing:border-box;print-color-adjust:exact;-webkit-print-color-adjust:exact}
body{margin:0;background:#eef0f4;color:#1e2634;font:14px/1.45 system-ui,"Segoe UI","Noto Sans","PingFang SC","Microsoft YaHei",sans-serif}
main{max-width:936px;margin:24px auto;padding:44px 48px;background:#fff;box-shadow:0 1px 4px #0002;overflow-wrap:anywhere}
h1{margin:0;font-size:28px}
h2{margin:32px 0 10px;font-size:18px;break-after:avoid}
p{margin:8px 0;white-space:pre-wrap;color:#5c6676}
header{display:flow-root}header img{float:right;margin:0 0 12px 16px}
header p{margin:2px 0 18px;font-size:16px}
small{display:block;font-size:11.5px;font-weight:400;color:#5c6676;white-space:pre-wrap}
.verdict{padding:14px 20px;border-left:6px solid;background:#f3f5f8;font-size:24px;font-weight:700}
.verdict small{font-size:14px;color:#1e2634}
.pass{color:#007a5e}.fail{color:#cc2c10}.doubt{color:#966800}
.verdict.pass{background:#e9f5f1}.verdict.fail{background:#fcefec}.verdict.doubt,.warning{background:#fbf4e2}
.warning{padding:8px 14px;color:#1e2634}
.tiles{display:flex;flex-wrap:wrap;gap:10px;margin:12px 0}
.tiles div{flex:1 1 110px;padding:10px 14px;background:#f3f5f8;font-size:18px;font-weight:700}
table{width:100%;margin:10px 0;border-collapse:collapse;table-layout:fixed;font-variant-numeric:tabular-nums}
th,td{padding:7px 8px;text-align:left;vertical-align:top;border-bottom:1px solid #dde1e8;font-size:13px;white-space:pre-wrap}
th{font-size:12px;color:#5c6676;border-bottom:1.5px solid #1e2634;vertical-align:bottom}
.bare th{padding:0}
td.pass,td.fail,td.doubt{font-weight:700}
tr,figure{break-inside:avoid}
.number{text-align:right}
.pictures{display:flex;flex-wrap:wrap;justify-content:space-between}
figure{max-width:100%;margin:6px 0 12px}
figcaption{margin-bottom:4px;font-size:13px;font-weight:700}
img{display:block;max-width:100%;height:auto}
footer{margin-top:32px;font-size:12px;color:#5c6676}
@media print{body{background:none}main{margin:0;padding:0;box-shadow:none}}
@media screen and (max-width:700px){main{margin:0;padding:16px}section{overflow-x:auto}table{min-width:720px}}
)";

QString element(const QString& tag, const QString& attributes, const QString& html) {
    return '<' + tag + (attributes.isEmpty() ? "" : ' ' + attributes) + '>' + html + "</" + tag + '>';
}

QString textElement(const QString& tag, const QString& text) {
    return text.isEmpty() ? QString() : element(tag, {}, text.toHtmlEscaped());
}

QImage imageOf(const Sheet::Picture& picture) {
    if (!picture.draw) {
        return picture.image;
    }
    QImage image(picture.size * 2, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(2, 2);
    painter.setFont(drawingFont());
    picture.draw(painter, QRectF({}, picture.size));
    painter.end();
    return image;
}

QString imageElementOf(const Sheet::Picture& picture) {
    QBuffer png;
    imageOf(picture).save(&png, "png");
    return QString(R"(<img width="%1" height="%2" alt="%3" src="data:image/png;base64,)")
               .arg(QString::number(picture.size.width()), QString::number(picture.size.height()),
                    picture.caption.toHtmlEscaped()) +
           png.data().toBase64() + "\">";
}

QString htmlOf(const QString& tag, const Cell& cell, const QString& kind = {}) {
    const QString classes =
        (kind + std::array{"", " pass", " fail", " doubt"}[static_cast<int>(cell.verdict)]).trimmed();
    return element(tag, classes.isEmpty() ? "" : "class=\"" + classes + '"',
                   (cell.frame ? imageElementOf(pictureOfFrame(cell)) : cell.text.toHtmlEscaped()) +
                       textElement("small", cell.detail));
}

QString htmlOf(const Table& table) {
    QString headings;
    for (const Table::Column& column : table.columns) {
        headings += element(
            "th", QString(R"(style="width:%1%")").arg(column.percent) + (column.numbers ? R"( class="number")" : ""),
            column.heading.toHtmlEscaped());
    }
    QString rows = "\n";
    for (const std::vector<Cell>& row : table.rows) {
        QString cells;
        for (std::size_t i = 0; i < row.size(); ++i) {
            cells += htmlOf("td", row[i], table.columns[i].numbers ? "number" : "");
        }
        rows += element("tr", {}, cells) + '\n';
    }
    return element("table", {},
                   element("thead", table.hasHeadings() ? "" : R"(class="bare")", element("tr", {}, headings)) +
                       element("tbody", {}, rows));
}

QString htmlOf(const Sheet::Tiles& tiles) {
    QString cells;
    for (const Cell& cell : tiles.cells) {
        cells += htmlOf("div", cell);
    }
    return element("div", R"(class="tiles")", cells);
}

QString htmlOf(const Sheet::Pictures& pictures) {
    QString figures;
    for (const Sheet::Picture& picture : pictures) {
        figures += element("figure", QString(R"(style="width:%1px")").arg(picture.size.width()),
                           textElement("figcaption", picture.caption) + imageElementOf(picture));
    }
    return element("div", R"(class="pictures")", figures);
}

QString htmlOf(const Sheet::Paragraph& paragraph) {
    return element("p", paragraph.warning ? R"(class="warning")" : "", paragraph.text.toHtmlEscaped());
}

} // namespace

QByteArray htmlOf(const Sheet& sheet) {
    const QString logo =
        sheet.logo.isNull() ? QString()
                            : imageElementOf({{}, sheet.logo.size().scaled(logoRoom, Qt::KeepAspectRatio), sheet.logo});
    QString body = element("header", {}, logo + textElement("h1", sheet.title) + textElement("p", sheet.subject)) +
                   '\n' + (sheet.verdict.text.isEmpty() ? QString() : htmlOf("div", sheet.verdict, "verdict")) + '\n';
    for (const Sheet::Chapter& chapter : sheet.chapters) {
        QString blocks = textElement("h2", chapter.heading);
        for (const Sheet::Block& block : chapter.blocks) {
            blocks += std::visit([](const auto& each) { return htmlOf(each); }, block) + '\n';
        }
        body += element("section", {}, blocks) + '\n';
    }
    const QString head =
        R"(<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">)"
        R"(<meta http-equiv="Content-Security-Policy" content="default-src 'none';img-src data:;style-src 'unsafe-inline'">)" +
        textElement("title", sheet.title + " · " + sheet.subject) + element("style", {}, styleSheet);
    const QString page = element("head", {}, head) + '\n' +
                         element("body", {}, element("main", {}, body + textElement("footer", sheet.origin)));
    return ("<!DOCTYPE html>\n" + element("html", "lang=\"" + activeLanguage().replace('_', '-') + '"', page) + '\n')
        .toUtf8();
}

} // namespace partscope
