#pragma once

#include "widgets/state/actions.h"

#include <QVBoxLayout>

namespace partscope {

/// What the window shows while it has no model: how to open one.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    explicit WelcomePage(const Actions& actions);

Q_SIGNALS:
    void recentFileChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QVBoxLayout* column_;
    QWidget* recent_ = nullptr;
};

} // namespace partscope
