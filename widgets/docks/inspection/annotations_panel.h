#pragma once

#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/tools/callout_marks.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTreeWidget>

namespace partscope {

/// The models' own annotations as a list. A row, its callout and its faces find each other.
class AnnotationsPanel : public ToolPanel {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, CameraRig, Comparer, Toolbox>;

    AnnotationsPanel(const Needs& uses, CalloutMarks& marks, Actions& actions);

    bool click(const Pointer& pointer) override;

protected:
    void display() override;

private:
    void filter();
    void chooseSelected();
    void showChosen();

    Needs uses_;
    CalloutMarks& marks_;
    QLineEdit* search_ = named(new QLineEdit, "annotationSearch", tr("Search annotations"));
    QComboBox* kinds_ = named(new QComboBox, "annotationKinds", tr("Kind of annotation"));
    QTreeWidget* list_ = flatTable("annotationList", tr("Annotations"), 2, true);
    QLabel* detail_ = quietLabel();
};

} // namespace partscope
