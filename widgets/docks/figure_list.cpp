#include "widgets/docks/figure_list.h"

#include "report/rows/csv.h"
#include "widgets/docks/list_keys.h"
#include "widgets/docks/panel_parts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QStyleOption>
#include <QStylePainter>

namespace partscope {

QLabel* figureLabel(const QString& label, const QString& text) {
    auto* value = named(new QLabel(text), label, label + ": " + text);
    value->setTextFormat(Qt::PlainText);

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

void FigureList::setRows(const std::vector<Row>& rows) {
    while (rows_->rowCount() > 0) {
        rows_->removeRow(0);
    }
    Csv table('\t');
    for (const Row& row : rows) {
        if (!row.isShown()) {
            continue;
        }
        QLabel* value = figureLabel(row.label, row.value.text);
        value->setWordWrap(true);
        value->setContextMenuPolicy(Qt::NoContextMenu);
        rows_->addRow(captionLabel(row.label), value);
        table.row({row.label, row.value.text});
    }
    text_ = table.content();
    setAccessibleName(text_);
    setFocusPolicy(text_.isEmpty() ? Qt::NoFocus : Qt::TabFocus);
}

SummaryView::SummaryView(const QString& name) : headline_(verdictLabel(name + "Verdict")), warnings_(quietLabel()) {
    warnings_->setObjectName(name + "Warnings");
    layOutColumn(this, {headline_, rows_, warnings_});
    setSummary({});
}

void SummaryView::setSummary(const std::optional<Summary>& summary) {
    const Summary shown = summary.value_or(Summary());
    showVerdict(*headline_, shown.verdict, shown.headline);
    rows_->setRows(shown.rows);
    showWarnings(*warnings_, shown.warnings);
}

void FigureList::paintEvent(QPaintEvent* /*event*/) {
    if (hasFocus()) {
        QStyleOptionFocusRect frame;
        frame.initFrom(this);
        QStylePainter(this).drawPrimitive(QStyle::PE_FrameFocusRect, frame);
    }
}

} // namespace partscope
