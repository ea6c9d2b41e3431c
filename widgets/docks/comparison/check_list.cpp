#include "widgets/docks/comparison/check_list.h"

#include "render/annotation/control_frame.h"
#include "render/annotation/dimension_drawing.h"
#include "report/text/check_text.h"
#include "report/text/names.h"
#include "widgets/docks/list_keys.h"

#include <QApplication>
#include <QHeaderView>
#include <QInputDialog>
#include <QTimer>

namespace partscope {

QIcon symbolIcon(Quantity quantity) {
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QApplication::palette().color(QPalette::Text));
    drawSymbol(painter, picture.rect(), quantity);
    return picture;
}

QAction* deleteChecksAction(QWidget* owner, const Uses<Workspace, PlanReadings>& uses) {
    const QString text = CheckList::tr("Delete Check");
    return localAction(owner, "deleteCheck", text, "delete",
                       [uses, text] { uses.workspace.edit(text, uses.checks.withoutSelected()); });
}

QAction* waiveAction(QWidget* owner, const Uses<Workspace, PlanReadings>& uses) {
    return localAction(owner, "waiveCheck", CheckList::tr("Waive…"), "warning", [owner, uses] {
        const Check* only = uses.checks.onlySelected();
        auto* box = new QInputDialog(owner->window());
        box->setObjectName("waiverBox");
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setWindowTitle(CheckList::tr("Waive"));
        box->setLabelText(CheckList::tr("Why is the part accepted whatever this finds? The report will say so.\nLeave "
                                        "it empty to end the waiver."));
        box->setTextValue(only ? QString::fromStdString(only->waiver) : QString());
        QObject::connect(box, &QInputDialog::textValueSelected, box, [uses](const QString& reason) {
            uses.checks.changeSelected(CheckList::tr("Waive"),
                                       [&](Check& check) { check.waiver = reason.simplified().toStdString(); });
        });
        box->open();
    });
}

CheckList::CheckList(const Needs& uses, const QString& name, bool brief)
    : uses_(uses), list_(flatTable(name, tr("Checks"), 6, true)) {
    actions_ = {localAction(this, "renameCheck", tr("Rename"), "rename", [this] { renameSelected(); }),
                deleteChecksAction(this, uses), waiveAction(this, uses)};
    list_->setHeaderLabels({tr("Check"), tr("Nominal"), tr("Limits"), tr("Actual"), tr("Bonus"), tr("Used")});
    for (const int column : {2, 4}) {
        list_->setColumnHidden(column, brief);
    }
    list_->setMinimumHeight(120);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->addActions(actions_);
    new ListKeys(*list_, {{Qt::Key_F2, actions_[0]},
                          {Qt::Key_Delete, actions_[1]},
                          {Qt::CTRL | Qt::Key_A, localAction(this, "selectAllChecks", tr("Select All"), "",
                                                             [this] { list_->selectAll(); })}});
    detail_->setObjectName(name + "Detail");
    layOutColumn(this, {{list_, 1}, detail_}, 0, 4);

    connect(list_, &QTreeWidget::itemSelectionChanged, this, [this] {
        QList<int> ids;
        std::ranges::transform(list_->selectedItems(), std::back_inserter(ids),
                               [](const QTreeWidgetItem* item) { return item->data(0, Qt::UserRole).toInt(); });
        uses_.checks.select(ids);
    });
    connect(list_, &QTreeWidget::itemDoubleClicked, this, &CheckList::renameSelected);
    // The list must not be changed from inside its own signals.
    connect(list_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        QTimer::singleShot(
            0, this, [this, id = item->data(0, Qt::UserRole).toInt(), text = item->text(0)] { rename(id, text); });
    });
    connect(list_->itemDelegate(), &QAbstractItemDelegate::closeEditor, this, &CheckList::refresh,
            Qt::QueuedConnection);
    connect(&uses.checks, &PlanReadings::changed, this, &CheckList::refresh);
    connect(&uses.checks, &PlanReadings::selectedChanged, this, &CheckList::showSelected);
    connect(&uses.preferences, &Preferences::changed, this, &CheckList::refresh);
}

void CheckList::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void CheckList::renameSelected() {
    if (const QList<QTreeWidgetItem*> items = list_->selectedItems(); !items.isEmpty()) {
        list_->editItem(items.front(), 0);
    }
}

void CheckList::rename(int id, const QString& name) {
    if (const QString wanted = name.simplified(); !wanted.isEmpty()) {
        uses_.workspace.change(tr("Rename Check"), [&](Document& document) {
            for (Check& check : document.plan ? document.plan->checks : std::span<Check>()) {
                check.name = check.id == id ? wanted.toStdString() : check.name;
            }
        });
    }
    refresh();
}

void CheckList::refresh() {
    // A name that is being typed must survive the arrival of an answer.
    if (!isVisible() || list_->viewport()->isAncestorOf(QApplication::focusWidget())) {
        return;
    }
    const Document& document = uses_.workspace.document();
    const auto checks = document.plan ? document.plan->checks : std::span<const Check>();
    const NumberFormat format = uses_.format();
    const QSignalBlocker quiet(list_);
    while (list_->topLevelItemCount() > std::ssize(checks)) {
        delete list_->topLevelItem(list_->topLevelItemCount() - 1);
    }
    for (int row = 0; const Check& check : checks) {
        const CheckResult result = uses_.checks.resultOf(check);
        const Quantity quantity = check.quantity;
        const bool fromZero = isZone(quantity) || quantity == Quantity::Deviation;
        const QString detail = detailText(result, format);
        Cell answer{(result.isWaived() ? tr("Waived: ") : markOf(result.verdict)) + decidingText(result, format),
                    detail, result.problem || result.isWaived() ? Verdict::NotMeasured : result.verdict};
        answer.text = answer.text.isEmpty() ? (document.isComparing() ? "…" : "–") : answer.text;
        const QString bonus =
            check.modifier != Modifier::None && result.actual ? valueText(quantity, result.bonus, format) : "–";
        QTreeWidgetItem* item = rowAt(*list_, row++);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setData(0, Qt::UserRole, check.id);
        item->setIcon(0, symbolIcon(quantity));
        showCell(*item, 0, {titleOf(check), titleOf(check) + '\n' + detail}, false);
        showCell(*item, 1,
                 {datumRemark(result.check).isEmpty()
                      ? valueText(quantity, fromZero ? std::nullopt : result.nominal, format)
                      : tr("no datums")},
                 true);
        showCell(*item, 2,
                 {check.fit.empty() ? toleranceText(check, format) : QString::fromStdString(check.fit),
                  toleranceText(result.check, format)},
                 true);
        showCell(*item, 3, answer, true);
        showCell(*item, 4, {bonus}, true);
        showCell(*item, 5, {usedText(result), {}, result.verdict == Verdict::Fail ? Verdict::Fail : Verdict::None},
                 true);
    }
    showSelected();
}

void CheckList::showSelected() {
    const QSignalBlocker quiet(list_);
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = list_->topLevelItem(row);
        if (const bool selected = uses_.checks.selected().contains(item->data(0, Qt::UserRole).toInt());
            selected != item->isSelected()) {
            item->setSelected(selected);
            list_->scrollToItem(selected ? item : nullptr);
        }
    }
    enableAll(actions_, !uses_.checks.selected().isEmpty());
    actions_[1]->setEnabled(uses_.checks.withoutSelected() != uses_.workspace.document());
    const Check* check = uses_.checks.onlySelected();
    showText(*detail_, check ? detailText(uses_.checks.resultOf(*check), uses_.format()) : QString());
}

} // namespace partscope
