#pragma once

#include "widgets/docks/comparison/chart.h"
#include "widgets/docks/figure_list.h"
#include "widgets/state/comparer.h"
#include "widgets/state/session.h"

namespace partscope {

/// The histogram and statistics of the deviation, and its worst places one by one.
class DeviationPage : public QWidget {
    Q_OBJECT

public:
    explicit DeviationPage(Session& session);

    void display();
    void drawVisited(OverlayPainter& pad) const;

private:
    [[nodiscard]] std::vector<FigureRow> rows() const;
    void step(int by);

    Session& session_;
    std::weak_ptr<const Comparer::Measured> stepped_;
    /// Into the worst places, or -1.
    int visited_ = -1;
    Chart* histogram_;
    FigureList* figures_ = new FigureList;
    QList<QAction*> steps_;
};

} // namespace partscope
