#pragma once

#include "widgets/docks/panel_parts.h"
#include "widgets/docks/vector_field.h"
#include "widgets/state/comparer.h"
#include "widgets/state/session.h"

#include <QCheckBox>

namespace partscope {

/// Which of the actual's points are left out: those too far from the nominal, and those outside a box.
class LimitsPage : public QWidget {
    Q_OBJECT

public:
    explicit LimitsPage(Session& session);

    void display();
    /// Leaves out what the alignment took for a table or a fixture.
    [[nodiscard]] QAction* dropFixture() const { return dropFixture_; }

private:
    [[nodiscard]] std::optional<double> suggestedLimit() const;
    void setCorner(glm::dvec3 Box::*corner, int axis, double shown);

    Session& session_;
    QLabel* distanceCaption_ = quietLabel();
    NumberField* distance_;
    QAction* dropFixture_;
    QCheckBox* cropping_;
    VectorField* low_;
    VectorField* high_;
};

} // namespace partscope
