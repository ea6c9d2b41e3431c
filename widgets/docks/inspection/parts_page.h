#pragma once

#include "engine/review.h"
#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/files/project_keeper.h"
#include <QComboBox>

namespace partscope {

/// The parts list. A row selects its parts, and gives them a material.
class PartsPage : public ToolPanel {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, Toolbox, Messages>;

    PartsPage(const Needs& uses, const ProjectKeeper& keeper);

protected:
    void forget() override { list_.reset(); }
    void compute() override;
    void display() override;

private:
    Needs uses_;
    std::shared_ptr<const PartsList> list_;
    /// The document's that the list was made of.
    Document listed_;

    SummaryView* summary_ = new SummaryView("parts");
    QTreeWidget* table_ = flatTable("partTable", tr("Parts"), 4, true);
    QComboBox* material_ = new QComboBox;
    QList<QAction*> actions_;
};

} // namespace partscope
