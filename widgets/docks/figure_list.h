#pragma once

#include "report/rows/summary.h"

#include <QFormLayout>
#include <QLabel>
#include <QWidget>

namespace partscope {

/// The rows that are shown. One can be selected with the mouse, and all are copied by Ctrl+C or the context menu.
class FigureList : public QWidget {
    Q_OBJECT

public:
    FigureList();

    void setRows(const std::vector<Row>& rows);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFormLayout* rows_ = new QFormLayout(this);
    /// A line for each row, with a tab before its figure.
    QString text_;
};

/// A screen reader says what it is and its value.
QLabel* figureLabel(const QString& label, const QString& text);

/// A summary's headline, rows and warnings.
class SummaryView : public QWidget {
public:
    explicit SummaryView(const QString& name);

    /// None leaves it empty.
    void setSummary(const std::optional<Summary>& summary);

private:
    QLabel* headline_;
    FigureList* rows_ = new FigureList;
    QLabel* warnings_;
};

} // namespace partscope
