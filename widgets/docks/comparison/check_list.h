#pragma once

#include "widgets/docks/panel_parts.h"
#include "widgets/state/uses.h"

namespace partscope {

/// The plan's checks with their answers. Several can be selected.
class CheckList : public QWidget {
    Q_OBJECT

public:
    using Needs = Uses<Preferences, Workspace, PlanReadings>;

    /// A brief one has no columns for limits and bonus.
    CheckList(const Needs& uses, const QString& name, bool brief);

    void renameSelected();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showSelected();
    void rename(int id, const QString& name);

    Needs uses_;
    QTreeWidget* list_;
    QLabel* detail_ = quietLabel();
    QList<QAction*> actions_;
};

/// It deletes the selected ones.
QAction* deleteChecksAction(QWidget* owner, const Uses<Workspace, PlanReadings>& uses);

/// It asks for the reason, and gives it to the selected ones.
QAction* waiveAction(QWidget* owner, const Uses<Workspace, PlanReadings>& uses);

/// In the theme's colour of text.
QIcon symbolIcon(Quantity quantity);

} // namespace partscope
