#pragma once

#include "widgets/state/workspace.h"

#include <QLabel>
#include <QToolButton>

namespace partscope {

/// One line of plain text that is cut short rather than widen its panel.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// In bold, for the name of what a panel is about.
ElidedLabel* headingLabel();
/// Grey and wrapping, for captions and advice.
QLabel* quietLabel(const QString& text = {});
QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style);

/// What the panels are about: the selected part's name, or a count.
QString subjectName(const Workspace& workspace);

} // namespace partscope
