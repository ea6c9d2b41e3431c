#pragma once

#include "scene/figure_text.h"

#include <QFormLayout>
#include <QLabel>
#include <QWidget>

namespace partscope {

/// Labels with figures. One can be selected with the mouse, and all are copied by Ctrl+C or the context menu.
class FigureList : public QWidget {
    Q_OBJECT

public:
    FigureList();

    void setRows(const std::vector<FigureRow>& rows);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFormLayout* rows_ = new QFormLayout(this);
    /// A line for each row, with a tab before its figure.
    QString text_;
};

/// A screen reader says what it is and its value.
QLabel* figureLabel(const FigureRow& row);

} // namespace partscope
