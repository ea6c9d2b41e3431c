#include "widgets/docks/panel_parts.h"

#include <QCoreApplication>
#include <QPainter>

namespace partscope {
namespace {

struct Message {
    Q_DECLARE_TR_FUNCTIONS(Panels)
};

} // namespace

ElidedLabel::ElidedLabel() {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text().simplified(), Qt::ElideRight, contentsRect().width()));
}

ElidedLabel* headingLabel() {
    auto* label = new ElidedLabel;
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel* quietLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setAutoRaise(style == Qt::ToolButtonIconOnly);
    button->setIconSize({18, 18});
    return button;
}

QString subjectName(const Workspace& workspace) {
    const Selection subjects = workspace.subjects();
    if (subjects.empty()) {
        return Message::tr("No model");
    }
    if (subjects.size() == 1) {
        return workspace.scene()->nameOf(subjects.front());
    }
    return (workspace.selection().empty() ? Message::tr("All %1 models") : Message::tr("%1 selected"))
        .arg(subjects.size());
}

} // namespace partscope
