#pragma once

#include "widgets/docks/comparison/chart.h"
#include "widgets/docks/figure_list.h"
#include "widgets/state/uses.h"

namespace partscope {

/// The histogram and statistics of the deviation, and its worst places one by one.
class DeviationPage : public QWidget {
    Q_OBJECT

public:
    using Needs = Uses<Preferences, Workspace, DisplayedScene, CameraRig, Comparer>;

    explicit DeviationPage(const Needs& uses);

    void display();
    void drawVisited(OverlayPainter& pad) const;

private:
    void step(int by);

    Needs uses_;
    std::weak_ptr<const Measurement> stepped_;
    /// Into the worst places, or -1.
    int visited_ = -1;
    Chart* histogram_;
    FigureList* figures_ = new FigureList;
    QList<QAction*> steps_;
};

} // namespace partscope
