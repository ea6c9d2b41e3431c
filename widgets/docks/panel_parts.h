#pragma once

#include "scene/reading.h"
#include "widgets/state/workspace.h"

#include <QBoxLayout>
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
ElidedLabel* headingLabel(const QString& text = {});
/// Grey and wrapping, for captions and advice.
QLabel* quietLabel(const QString& text = {});
/// For a tool's answer in a few words. It is hidden while it has none.
QLabel* verdictLabel(const QString& name);
void showVerdict(QLabel& label, Verdict verdict, const QString& text);
/// One that can be read in the theme.
QColor textColourOf(Verdict verdict);

/// An action that only makes sense on its own panel. `icon` is as in `Actions::Look`.
QAction* localAction(
    QWidget* panel, const QString& name, const QString& text, const QString& icon,
    const std::function<void()>& trigger = [] {});

/// One each for X, Y and Z, named `name` and the letter.
QList<QAction*> axisActions(QWidget* panel, const QString& name, const std::function<void(const glm::dvec3&)>& choose);

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style);
/// Buttons that share the panel's width.
QHBoxLayout* buttonRow(const QList<QAction*>& actions, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);
QHBoxLayout* captionedRow(QLabel* caption, QWidget* field);
void addWidgets(QLayout* layout, std::initializer_list<QWidget*> widgets);
QWidget* scrolling(QWidget* panel);
void enableAll(const QList<QAction*>& actions, bool enabled);

/// Makes each drag on the field one undo step.
template <typename Field>
void undoDragsAsOne(const Field* field, Workspace& workspace) {
    QObject::connect(field, &Field::dragStarted, &workspace, &Workspace::beginGesture);
    QObject::connect(field, &Field::dragEnded, &workspace, &Workspace::endGesture);
}

/// The place `by` on from `index` in a round of `count`. Before the first step, `index` is -1.
int steppedRound(int index, int by, std::size_t count);

/// What the panels are about: the selected part's name, or a count.
QString subjectName(const Workspace& workspace);

} // namespace partscope
