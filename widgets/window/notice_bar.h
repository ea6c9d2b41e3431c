#pragma once

#include "widgets/state/messages.h"

#include <QLabel>
#include <QPushButton>

namespace partscope {

/// A strip above the viewport that shows the oldest notice until it is dismissed or withdrawn.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    explicit NoticeBar(Messages& messages);

private:
    void refresh();

    Messages& messages_;
    QLabel* text_ = new QLabel;
    QPushButton* remedy_ = new QPushButton;
    QPushButton* dismiss_ = new QPushButton;
};

} // namespace partscope
