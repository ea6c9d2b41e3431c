#include "widgets/docks/panel_parts.h"

#include "render/annotation/dimension_drawing.h"
#include "translations/diagnostic_text.h"
#include "widgets/state/icons.h"
#include "widgets/state/messages.h"

#include <QAction>

#include <QGuiApplication>
#include <QPainter>

#include <QHeaderView>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace partscope {

ElidedLabel::ElidedLabel() {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).drawText(contentsRect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text().simplified(), Qt::ElideRight, contentsRect().width()));
}

ElidedLabel* headingLabel(const QString& text) {
    auto* label = new ElidedLabel;
    label->setText(text);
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

QLabel* captionLabel(const QString& text) {
    QLabel* label = quietLabel(text);
    label->setWordWrap(false);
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

QLabel* verdictLabel(const QString& name) {
    QLabel* label = quietLabel();
    label->setObjectName(name);
    label->setForegroundRole(QPalette::WindowText);
    QFont font = label->font();
    font.setBold(true);
    label->setFont(font);
    return label;
}

QColor textColourOf(Verdict verdict) {

    return verdict == Verdict::None ? QGuiApplication::palette().color(QPalette::WindowText)
                                    : colourOf(verdict).lighter(hasDarkTheme() ? 165 : 100);
}

void showVerdict(QLabel& label, Verdict verdict, const QString& text) {
    QPalette palette;
    palette.setColor(QPalette::WindowText, textColourOf(verdict));
    label.setPalette(palette);
    showText(label, text.isEmpty() ? text : markOf(verdict) + text);
}

void showWarnings(QLabel& label, const Diagnostics& warnings) {
    label.setForegroundRole(QPalette::WindowText);
    showVerdict(label, Verdict::NotMeasured, textsOf(warnings).join('\n'));
}

void showText(QLabel& label, const QString& text) {
    label.setText(text);
    label.setVisible(!text.isEmpty());
}

QAction* localAction(QWidget* panel, const QString& name, const QString& text, const QString& icon,
                     const std::function<void()>& trigger) {
    auto* action = new QAction(iconNamed(icon), text, panel);
    action->setObjectName(name);
    QObject::connect(action, &QAction::triggered, panel, trigger);
    return action;
}

QList<QAction*> axisActions(QWidget* panel, const QString& name, const std::function<void(const glm::dvec3&)>& choose) {
    QList<QAction*> actions;
    for (const Axis axis : {Axis::X, Axis::Y, Axis::Z}) {
        const QString letter(QChar('X' + static_cast<int>(axis)));
        actions.append(localAction(panel, name + letter, letter, "", [choose, axis] { choose(direction(axis)); }));
    }
    return actions;
}

QHBoxLayout* buttonRow(const QList<QAction*>& actions, Qt::ToolButtonStyle style) {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    for (QAction* action : actions) {
        QToolButton* button = buttonFor(action, style);
        // One alone would have its text at the far left.
        button->setSizePolicy(actions.size() > 1 ? QSizePolicy::Expanding : QSizePolicy::Fixed, QSizePolicy::Fixed);
        row->addWidget(button, 0, actions.size() > 1 ? Qt::Alignment() : Qt::AlignLeft);
    }
    return row;
}

QHBoxLayout* placementButtons(const Actions& actions) {
    return buttonRow({actions["dropToGround"], actions["centreOnOrigin"], actions["resetPlacement"]},
                     Qt::ToolButtonTextUnderIcon);
}

QBoxLayout* captionedRow(QLabel* caption, QWidget* field) {
    return rowOf({{caption, 2}, {field, 1}});
}

QBoxLayout* layOut(QBoxLayout* layout, std::initializer_list<Laid> items) {
    for (const auto& [what, stretch] : items) {
        if (const auto* widget = std::get_if<QWidget*>(&what)) {
            layout->addWidget(*widget, stretch);
        } else if (const auto* inner = std::get_if<QLayout*>(&what)) {
            layout->addLayout(*inner, stretch);
        } else {
            stretch > 0 ? layout->addStretch() : layout->addSpacing(std::get<int>(what));
        }
    }
    return layout;
}

QBoxLayout* rowOf(std::initializer_list<Laid> items, int spacing) {
    QBoxLayout* row = layOut(new QHBoxLayout, items);
    row->setSpacing(spacing);
    return row;
}

void layOutColumn(QWidget* owner, std::initializer_list<Laid> items, int margin, int spacing) {
    QBoxLayout* column = layOut(new QVBoxLayout(owner), items);
    column->setContentsMargins(margin, margin, margin, margin);
    column->setSpacing(spacing);
}

QTreeWidget* flatTable(const QString& name, const QString& accessibleName, int columns, bool firstStretches) {
    auto* table = named(new QTreeWidget, name, accessibleName);
    table->setColumnCount(columns);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAlternatingRowColors(!firstStretches);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    if (firstStretches) {
        table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
    // It asks for the width of its columns, up to what leaves the view its room. Beyond that it scrolls.
    auto* soon = new QTimer(table);
    soon->setSingleShot(true);
    soon->callOnTimeout([table] {
        const int letter = table->fontMetrics().averageCharWidth();
        int wanted = 2 * table->frameWidth() + table->verticalScrollBar()->sizeHint().width();
        for (int column = 0; column < table->columnCount(); ++column) {
            const int own = std::max(static_cast<const QAbstractItemView*>(table)->sizeHintForColumn(column),
                                     table->header()->sectionSizeHint(column));
            wanted +=
                table->isColumnHidden(column)
                    ? 0
                    : (table->header()->sectionResizeMode(column) == QHeaderView::Stretch ? std::min(own, 18 * letter)
                                                                                          : own);
        }
        table->setMinimumWidth(std::min(wanted, 84 * letter));
    });
    QObject::connect(table->model(), &QAbstractItemModel::dataChanged, soon, [soon] { soon->start(); });
    return table;
}

QTreeWidgetItem* rowAt(QTreeWidget& table, int row) {
    return row < table.topLevelItemCount() ? table.topLevelItem(row) : new QTreeWidgetItem(&table);
}

void showCell(QTreeWidgetItem& row, int column, const Cell& cell, bool number) {
    row.setText(column, cell.text);
    row.setToolTip(column, plainToolTip(cell.detail));
    row.setTextAlignment(column, (number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    row.setData(column, Qt::ForegroundRole, cell.verdict == Verdict::None ? QVariant() : textColourOf(cell.verdict));
}

void showTable(QTreeWidget& widget, const Table& table) {
    const QSignalBlocker quiet(widget);
    if (widget.topLevelItemCount() != std::ssize(table.rows)) {
        widget.clear();
    }
    widget.header()->setResizeContentsPrecision(100);
    for (int place = 0; place < std::ssize(table.columns); ++place) {
        widget.headerItem()->setText(place, table.columns[place].heading);
        for (int row = 0; row < std::ssize(table.rows); ++row) {
            showCell(*rowAt(widget, row), place, table.rows[row][place], table.columns[place].numbers);
        }
    }
}

int selectedRowOf(const QTreeWidget& table) {
    const QList<QTreeWidgetItem*> items = table.selectedItems();
    return items.isEmpty() ? -1 : table.indexOfTopLevelItem(items.front());
}

QList<QAction*> steppingActions(QTreeWidget* table, const QString& what) {
    const auto step = [table](int by) {
        if (const int count = table->topLevelItemCount(); count > 0) {
            table->setCurrentItem(table->topLevelItem(steppedRound(selectedRowOf(*table), by, count)));
        }
    };
    return {localAction(table, "previous" + what, Ui::tr("Previous"), "up", [step] { step(-1); }),
            localAction(table, "next" + what, Ui::tr("Next"), "down", [step] { step(1); })};
}

void enableAll(const QList<QAction*>& actions, bool enabled) {
    for (QAction* action : actions) {
        action->setEnabled(enabled);
    }
}

int steppedRound(int index, int by, std::size_t count) {
    const auto size = static_cast<int>(count);
    return (std::max(index + by, -1) + size) % size;
}

QWidget* scrolling(QWidget* panel) {
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(panel);
    return area;
}

QString subjectName(const Workspace& workspace) {
    const Selection subjects = workspace.subjects();
    if (subjects.empty()) {
        return Ui::tr("No model");
    }
    if (subjects.size() == 1) {
        return workspace.scene()->nameOf(subjects.front());
    }
    return (workspace.selection().empty() ? Ui::tr("All %1 models") : Ui::tr("%1 selected")).arg(subjects.size());
}

} // namespace partscope
