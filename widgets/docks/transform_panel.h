#pragma once

#include "widgets/docks/panel_parts.h"
#include "widgets/docks/vector_field.h"
#include "widgets/state/actions.h"
#include "widgets/state/uses.h"

#include <QCheckBox>

namespace partscope {

/// Edits the placement of the selected part, or of the only model.
class TransformPanel : public QWidget {
    Q_OBJECT

public:
    using Needs = Uses<Preferences, Workspace>;

    TransformPanel(const Needs& uses, const Actions& actions);

private:
    void refresh();
    void change(const QString& description, const std::function<void(Placement&)>& edit);

    Needs uses_;
    QLabel* heading_ = headingLabel();

    QLabel* advice_ = quietLabel();
    VectorField* translation_;
    VectorField* rotation_;
    VectorField* scale_;
    QCheckBox* uniform_;
};

} // namespace partscope
