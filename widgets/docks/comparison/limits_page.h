#pragma once

#include "widgets/docks/panel_parts.h"
#include "widgets/docks/vector_field.h"
#include "widgets/state/uses.h"
#include "widgets/state/workspace.h"

#include <QCheckBox>

namespace partscope {

/// Which of the actual's points are left out: those too far from the nominal, and those outside a box.
class LimitsPage : public QWidget {
    Q_OBJECT

public:
    using Needs = Uses<Preferences, Workspace, Comparer>;

    explicit LimitsPage(const Needs& uses);

    void display();
    /// Leaves out what the alignment took for a table or a fixture.
    [[nodiscard]] QAction* dropFixture() const { return dropFixture_; }

private:
    [[nodiscard]] std::optional<double> suggestedLimit() const;
    void setCorner(glm::dvec3 Box::*corner, int axis, double value);

    Needs uses_;

    NumberField* distance_;
    QAction* dropFixture_;
    QCheckBox* cropping_;
    VectorField* low_;
    VectorField* high_;
};

/// One undo step that changes the document's comparison, if it has one.
inline void editPlan(Workspace& workspace, const QString& description, const std::function<void(Comparison&)>& change) {
    if (workspace.document().comparison) {
        workspace.change(description, [&](Document& document) { change(*document.comparison); });
    }
}

} // namespace partscope
