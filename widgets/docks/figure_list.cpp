#include "widgets/docks/figure_list.h"

#include "widgets/docks/panel_parts.h"

namespace partscope {

FigureList::FigureList() {
    rows_->setContentsMargins({});
    rows_->setVerticalSpacing(4);
    rows_->setHorizontalSpacing(10);
}

void FigureList::setRows(const std::vector<FigureRow>& rows) {
    while (rows_->rowCount() > 0) {
        rows_->removeRow(0);
    }
    for (const FigureRow& row : rows) {
        auto* value = new QLabel(row.value);
        value->setTextFormat(Qt::PlainText);
        value->setAccessibleName(row.label);
        value->setWordWrap(true);
        value->setTextInteractionFlags(Qt::TextSelectableByMouse);
        QLabel* label = quietLabel(row.label);
        label->setWordWrap(false);
        rows_->addRow(label, value);
    }
}

} // namespace partscope
