#pragma once

#include "report/rows/summary.h"
#include "widgets/state/actions.h"
#include "widgets/state/workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

#include <variant>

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
/// Grey, on one line.
QLabel* captionLabel(const QString& text);
/// Grey and wrapping, for advice and long captions.
QLabel* quietLabel(const QString& text = {});
/// For a tool's answer in a few words. It is hidden while it has none.
QLabel* verdictLabel(const QString& name);
void showVerdict(QLabel& label, Verdict verdict, const QString& text);
void showWarnings(QLabel& label, const Diagnostics& warnings);

/// It is hidden while the text is empty.
void showText(QLabel& label, const QString& text);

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
QHBoxLayout* placementButtons(const Actions& actions);
QBoxLayout* captionedRow(QLabel* caption, QWidget* field);

/// In a row or a column: a widget, a layout or a gap in pixels, with its share of the spare room.
struct Laid {
    std::variant<QWidget*, QLayout*, int> what;
    int stretch = 0;

    template <typename What>
    Laid(What laid, int share = 0) : what(laid), stretch(share) {}
};
inline const Laid spring{0, 1};

QBoxLayout* layOut(QBoxLayout* layout, std::initializer_list<Laid> items);
/// A `spacing` of -1 is the style's.
QBoxLayout* rowOf(std::initializer_list<Laid> items, int spacing = -1);
/// The layout of a widget that is one part of a panel.
void layOutColumn(QWidget* owner, std::initializer_list<Laid> items, int margin = 0, int spacing = -1);

/// With the names by which tests and screen readers know it.
template <typename Widget>
Widget* named(Widget* widget, const QString& name, const QString& accessibleName) {
    widget->setObjectName(name);
    widget->setAccessibleName(accessibleName);
    return widget;
}

/// Rows without a hierarchy, in columns as wide as their content. The first may take the spare room.
QTreeWidget* flatTable(const QString& name, const QString& accessibleName, int columns, bool firstStretches);
/// The row of this number, which is added if it is the next.
QTreeWidgetItem* rowAt(QTreeWidget& table, int row);
void showCell(QTreeWidgetItem& row, int column, const Cell& cell, bool number);

/// Shows the headings and rows, and keeps the selection if there are as many rows as before.
void showTable(QTreeWidget& widget, const Table& table);
/// The number of the first selected row, or -1.
int selectedRowOf(const QTreeWidget& table);
/// Previous and Next, named after `what`, which select the table's rows in a round.
QList<QAction*> steppingActions(QTreeWidget* table, const QString& what);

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
