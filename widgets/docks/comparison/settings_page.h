#pragma once

#include "widgets/docks/panel_parts.h"
#include "widgets/docks/vector_field.h"
#include "widgets/state/uses.h"
#include "widgets/state/workspace.h"

#include <QCheckBox>
#include <QComboBox>

namespace partscope {

/// The plan's settings: its standard, how the scan is cleaned, and which points are left out.
class SettingsPage : public QWidget {
    Q_OBJECT

public:
    using Needs = Uses<Preferences, Workspace, Comparer>;

    explicit SettingsPage(const Needs& uses);

    void display();
    /// Leaves out what the alignment took for a table or a fixture.
    [[nodiscard]] QAction* dropFixture() const { return dropFixture_; }

private:
    [[nodiscard]] std::optional<double> suggestedLimit() const;
    QLayout* makeSettings();
    void setCorner(glm::dvec3 Box::*corner, int axis, double value);

    Needs uses_;

    NumberField* distance_;
    QAction* dropFixture_;
    QCheckBox* cropping_;
    VectorField* low_;
    VectorField* high_;
    QComboBox* standard_ = new QComboBox;
    QComboBox* scannedFrom_ = new QComboBox;
    QCheckBox* facing_ = new QCheckBox;
    /// Each with how to read it.
    std::vector<std::pair<NumberField*, std::function<double(const Plan&)>>> numbers_;
};

/// One undo step that changes the document's comparison, if it has one.
inline void editPlan(Workspace& workspace, const QString& description, const std::function<void(Plan&)>& change) {
    if (workspace.document().plan) {
        workspace.change(description, [&](Document& document) { change(*document.plan); });
    }
}

} // namespace partscope
