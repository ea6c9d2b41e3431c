#pragma once

#include "scene/figure_text.h"

#include <QFormLayout>
#include <QWidget>

namespace partscope {

/// Labels with figures that can be selected and copied.
class FigureList : public QWidget {
public:
    FigureList();

    void setRows(const std::vector<FigureRow>& rows);

private:
    QFormLayout* rows_ = new QFormLayout(this);
};

} // namespace partscope
