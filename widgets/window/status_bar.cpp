#include "widgets/window/status_bar.h"

#include "report/text/number_text.h"
#include "widgets/window/help_page.h"

namespace partscope {

StatusBar::StatusBar(const Needs& uses, QMenu* unitMenu, const QList<QAction*>& waysBack) : uses_(uses) {
    setSizeGripEnabled(false);
    hint_->setObjectName("hint");
    hint_->setContentsMargins(4, 0, 0, 0);
    hint_->setForegroundRole(QPalette::PlaceholderText);
    progress_->setObjectName("progress");
    progress_->setFixedSize(160, 14);
    progress_->setTextVisible(false);
    cancel_->setObjectName("cancelButton");
    cancel_->setText(tr("Cancel"));
    position_->setObjectName("cursorPosition");
    position_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    unit_->setObjectName("displayUnit");
    unit_->setToolTip(tr("The unit that lengths are shown in"));
    unit_->setAutoRaise(true);
    unit_->setMinimumWidth(48);
    unit_->setPopupMode(QToolButton::InstantPopup);
    unit_->setMenu(unitMenu);
    addWidget(hint_, 1);
    // What comes and goes stands to the left of the buttons, or they would move as the cursor leaves the view.
    for (QWidget* widget : std::initializer_list<QWidget*>{position_, progress_, cancel_}) {
        addPermanentWidget(widget);
    }
    for (QAction* action : waysBack) {
        QToolButton* button = buttonFor(action, Qt::ToolButtonTextOnly);
        addPermanentWidget(button);
        button->setFixedHeight(unit_->sizeHint().height());
        connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    }
    addPermanentWidget(unit_);

    progressTick_.setInterval(100);
    connect(&progressTick_, &QTimer::timeout, this, &StatusBar::showProgress);
    connect(&uses.tasks, &Tasks::changed, this, &StatusBar::showProgress);
    connect(cancel_, &QToolButton::clicked, &uses.tasks, &Tasks::cancelShown);
    connect(&uses.preferences, &Preferences::changed, this, [this] {
        position_->clear();
        showHint();
    });
    connect(&uses.messages, &Messages::done, this, [this](const QString& text) { showMessage(text, 4000); });
    showProgress();
}

void StatusBar::showHint() {
    unit_->setText(symbol(uses_.preferences->displayUnit));
    const NavigationSettings& navigation = uses_.preferences->navigation;
    const auto status = uses_.tasks.status();
    hint_->setText(status ? status->label + "…" : mouseHint(navigation.mode, navigation.scheme));
}

void StatusBar::showProgress() {
    const auto status = uses_.tasks.status();
    progress_->setVisible(status.has_value());
    cancel_->setVisible(status.has_value());
    if (status) {
        progress_->setValue(static_cast<int>(100 * status->fraction));
        progressTick_.start();
    } else {
        progressTick_.stop();
    }
    showHint();
}

void StatusBar::showPosition(const std::optional<Pick>& pick) {
    if (!pick) {
        position_->clear();
        return;
    }
    const Unit unit = uses_.preferences->displayUnit;
    const int decimals = decimalsFor(uses_.workspace.scene()->bounds().diagonal(), unit);
    const auto text = [&](int axis) { return fixedText(pick->point[axis] / millimetresPer(unit), decimals); };
    // Grey where the point is not on the model.
    position_->setForegroundRole(pick->kind == Pick::Kind::Surface ? QPalette::WindowText : QPalette::PlaceholderText);
    position_->setText(QString("X %1\u2003Y %2\u2003Z %3").arg(text(0), text(1), text(2)));
}

} // namespace partscope
