#pragma once

#include "widgets/docks/number_field.h"
#include "widgets/docks/panel_parts.h"
#include "widgets/files/project_keeper.h"
#include "widgets/state/uses.h"

#include <QTreeWidget>

namespace partscope {

/// The document's dimensions and notes, with the selected one's nominal and tolerances.
class DimensionList : public QWidget {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, Readings, Messages>;

    DimensionList(const Needs& uses, const ProjectKeeper& keeper);

    void renameSelected();

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] const Dimension* selected() const;
    [[nodiscard]] QString table(QChar separator) const;
    QWidget* makeLimits();
    void refresh();
    void showSelected();
    void rename(int id, const QString& name);
    void setLimit(Limit limit, const std::optional<double>& value);

    Needs uses_;
    QTreeWidget* list_ = flatTable("dimensionList", tr("Dimensions"), 2, true);
    QLabel* heading_ = headingLabel();
    QLabel* advice_;
    QLabel* problem_ = quietLabel();
    QWidget* limits_ = nullptr;
    std::vector<std::pair<Limit, NumberField*>> fields_;
    QList<QAction*> rowActions_;
    QList<QAction*> listActions_;
};

/// It deletes the selected one.
QAction* deleteDimensionAction(QWidget* owner, const Uses<Workspace, Readings>& uses);

} // namespace partscope
