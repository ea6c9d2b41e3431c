#pragma once

#include "widgets/state/workspace.h"

#include <QDialog>
#include <QLineEdit>
#include <QPushButton>

namespace partscope {

/// What heads a report. The document must have a plan, which keeps it.
class HeaderDialog : public QDialog {
    Q_OBJECT

public:
    HeaderDialog(Workspace& workspace, QWidget* parent);

private:
    void chooseLogo();
    void showLogo();

    /// Only its header is used.
    Plan draft_;
    QPushButton* logo_ = new QPushButton;
};

} // namespace partscope
