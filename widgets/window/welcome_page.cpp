#include "widgets/window/welcome_page.h"

#include "widgets/docks/panel_parts.h"
#include "widgets/state/messages.h"
#include "widgets/state/preferences.h"

#include <QFileInfo>
#include <QPushButton>

namespace partscope {

WelcomePage::WelcomePage(const Actions& actions) : column_(new QVBoxLayout(this)) {
    setObjectName("welcomePage");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/partscope.svg").pixmap(96));
    auto* title = new QLabel(tr("Drop a CAD file, mesh or scan here"));
    QFont large = title->font();
    large.setPointSizeF(1.7 * large.pointSizeF());
    title->setFont(large);
    QLabel* formats = captionLabel(tr("STEP, IGES, STL, 3MF, OBJ, PLY, glTF, FBX, point clouds and more"));

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (const auto& [name, text] :
         {std::pair("open", tr("Open a File…")), std::pair("openSample", tr("Try the Sample Part"))}) {
        auto* button = new QPushButton(text);
        button->setObjectName(QString(name) + "Button");
        button->setMinimumSize(170, 34);
        connect(button, &QPushButton::clicked, actions[name], &QAction::trigger);
        buttons->addWidget(button);
    }
    buttons->addStretch();

    column_->addStretch(2);
    for (QLabel* label : {logo, title, formats}) {
        column_->addWidget(label, 0, Qt::AlignHCenter);
    }
    column_->addSpacing(14);
    column_->addLayout(buttons);
    column_->addSpacing(14);
    column_->addStretch(3);
}

void WelcomePage::showEvent(QShowEvent* /*event*/) {
    delete std::exchange(recent_, new QWidget);
    auto* list = new QVBoxLayout(recent_);
    list->setSpacing(0);
    const QStringList files = Preferences::recentFiles().mid(0, 5);
    if (!files.isEmpty()) {
        list->addWidget(quietLabel(tr("Recent")), 0, Qt::AlignHCenter);
    }
    for (const QString& path : files) {
        auto* button = new QPushButton(
            fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, 320).replace('&', "&&"));
        button->setFlat(true);
        button->setCursor(Qt::PointingHandCursor);
        button->setToolTip(plainToolTip(path));
        connect(
            button, &QPushButton::clicked, this, [this, path] { Q_EMIT recentFileChosen(path); }, Qt::QueuedConnection);
        list->addWidget(button);
    }
    column_->insertWidget(column_->count() - 1, recent_, 0, Qt::AlignHCenter);
}

} // namespace partscope
