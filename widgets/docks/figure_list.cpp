#include "widgets/docks/figure_list.h"

#include "io/csv.h"
#include "widgets/docks/list_keys.h"
#include "widgets/docks/panel_parts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QStyleOption>
#include <QStylePainter>

namespace partscope {

QLabel* figureLabel(const FigureRow& row) {
    auto* value = new QLabel(row.value);
    value->setObjectName(row.label);
    value->setTextFormat(Qt::PlainText);
    value->setAccessibleName(row.label + ": " + row.value);
    value->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return value;
}

FigureList::FigureList() {
    rows_->setContentsMargins({});
    rows_->setVerticalSpacing(4);
    rows_->setHorizontalSpacing(10);
    QAction* copy = localAction(this, "copyFigures", tr("Copy All"), "copy",
                                [this] { QGuiApplication::clipboard()->setText(text_); });
    addAction(copy);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    new ListKeys(*this, {{Qt::CTRL | Qt::Key_C, copy}});
}

void FigureList::setRows(const std::vector<FigureRow>& rows) {
    while (rows_->rowCount() > 0) {
        rows_->removeRow(0);
    }
    Csv table('\t');
    for (const FigureRow& row : rows) {
        QLabel* value = figureLabel(row);
        value->setWordWrap(true);
        value->setContextMenuPolicy(Qt::NoContextMenu);
        QLabel* label = quietLabel(row.label);
        label->setWordWrap(false);
        rows_->addRow(label, value);
        table.row({row.label, row.value});
    }
    text_ = table.content();
    setAccessibleName(text_);
    setFocusPolicy(rows.empty() ? Qt::NoFocus : Qt::TabFocus);
}

void FigureList::paintEvent(QPaintEvent* /*event*/) {
    if (hasFocus()) {
        QStyleOptionFocusRect frame;
        frame.initFrom(this);
        QStylePainter(this).drawPrimitive(QStyle::PE_FrameFocusRect, frame);
    }
}

} // namespace partscope
