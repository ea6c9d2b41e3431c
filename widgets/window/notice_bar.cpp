#include "widgets/window/notice_bar.h"

#include "widgets/state/icons.h"
#include "widgets/state/tool_tip.h"

#include <QHBoxLayout>

namespace partscope {

NoticeBar::NoticeBar(const Messages& messages) {
    setObjectName("noticeBar");
    QPalette amber = palette();
    amber.setColor(QPalette::Window, hasDarkTheme() ? QColor(84, 68, 28) : QColor(255, 244, 208));
    setPalette(amber);
    setAutoFillBackground(true);
    auto* icon = new QLabel;
    icon->setPixmap(QIcon(":/icons/warning.svg").pixmap(20));
    text_->setObjectName("noticeText");
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    remedy_->setObjectName("noticeRemedy");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 6, 5);
    row->addWidget(icon);
    row->addWidget(text_, 1);
    row->addWidget(remedy_);
    row->addWidget(dismiss_);

    connect(&messages, &Messages::notice, this, [this](const Notice& notice) {
        withdraw(notice.subject);
        notices_.append(notice);
        refresh();
    });
    connect(&messages, &Messages::withdrawn, this, &NoticeBar::withdraw);
    connect(dismiss_, &QPushButton::clicked, this, [this] { withdraw(QString(notices_.front().subject)); });
    connect(remedy_, &QPushButton::clicked, this, [this] { Notice(notices_.front()).applyRemedy(); });
    refresh();
}

void NoticeBar::clear() {
    notices_.clear();
    refresh();
}

void NoticeBar::withdraw(const QString& subject) {
    notices_.removeIf([&](const Notice& notice) { return notice.subject == subject; });
    refresh();
}

void NoticeBar::refresh() {
    setVisible(!notices_.isEmpty());
    if (notices_.isEmpty()) {
        return;
    }
    constexpr int mostLines = 3;
    const Notice& notice = notices_.front();
    const QStringList lines = notice.text.split('\n');
    text_->setText(lines.mid(0, mostLines).join('\n') + (lines.size() > mostLines ? " …" : ""));
    text_->setToolTip(plainToolTip(notice.text));
    remedy_->setText(notice.remedy);
    remedy_->setVisible(!notice.remedy.isEmpty());
    dismiss_->setText(notices_.size() > 1 ? tr("Next (%1 more)").arg(notices_.size() - 1) : tr("Dismiss"));
}

} // namespace partscope
