#include "widgets/window/notice_bar.h"

#include "widgets/docks/panel_parts.h"
#include "widgets/state/icons.h"
#include "widgets/state/messages.h"

#include <QHBoxLayout>

namespace partscope {

NoticeBar::NoticeBar(Messages& messages) : messages_(messages) {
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
    layOut(new QHBoxLayout(this), {icon, {text_, 1}, remedy_, dismiss_})->setContentsMargins(10, 5, 6, 5);

    connect(&messages, &Messages::noticesChanged, this, &NoticeBar::refresh);
    connect(dismiss_, &QPushButton::clicked, this, [this] { messages_.post({messages_.notices().front().subject}); });
    connect(remedy_, &QPushButton::clicked, this, [this] { Notice(messages_.notices().front()).applyRemedy(); });
    refresh();
}

void NoticeBar::refresh() {
    const QList<Notice>& notices = messages_.notices();
    // Until it has a parent, showing it would make it a window.
    if (parentWidget() || notices.isEmpty()) {
        setVisible(!notices.isEmpty());
    }
    if (notices.isEmpty()) {
        return;
    }
    constexpr int mostLines = 3;
    const Notice& notice = notices.front();
    const QStringList lines = textsOf(notice.lines);
    text_->setText(lines.mid(0, mostLines).join('\n') + (lines.size() > mostLines ? " …" : ""));
    text_->setToolTip(plainToolTip(lines.join('\n')));
    remedy_->setText(QCoreApplication::translate("Notice", notice.remedy));
    remedy_->setVisible(notice.remedy != nullptr);
    dismiss_->setText(notices.size() > 1 ? tr("Next (%1 more)").arg(notices.size() - 1) : tr("Dismiss"));
}

} // namespace partscope
