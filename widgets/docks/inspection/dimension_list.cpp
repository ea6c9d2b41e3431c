#include "widgets/docks/inspection/dimension_list.h"

#include "report/rows/feature_rows.h"
#include "scene/edits.h"
#include "widgets/docks/list_keys.h"
#include "widgets/files/exports.h"
#include "widgets/tools/answer.h"

#include "widgets/docks/inspection/note_delegate.h"
#include <QApplication>
#include <QGridLayout>

namespace partscope {

QAction* deleteDimensionAction(QWidget* owner, const Uses<Workspace, Readings>& uses) {
    const QString text = DimensionList::tr("Delete Dimension");
    return localAction(owner, "deleteDimension", text, "delete", [uses, text] {
        uses.workspace.edit(text, withoutDimension(uses.workspace.document(), uses.readings.selected()));
    });
}

DimensionList::DimensionList(const Needs& uses, const ProjectKeeper& keeper)
    : uses_(uses),
      advice_(quietLabel(tr("Figures that you keep, and notes, are listed here and saved with the project."))) {
    rowActions_ = {localAction(this, "renameDimension", tr("Rename"), "rename", [this] { renameSelected(); }),
                   deleteDimensionAction(this, uses)};
    listActions_ = {
        localAction(this, "copyDimensions", tr("Copy All"), "copy", [this] { copyTable(uses_, table('\t')); }),
        localAction(this, "exportDimensions", tr("Export as CSV…"), "export",
                    [this, &keeper] { saveTable(uses_, keeper, this, "-dimensions.csv", table(',')); })};

    list_->setItemDelegate(new NoteDelegate(list_));
    list_->setHeaderHidden(true);
    list_->setMinimumHeight(90);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->addActions(rowActions_ + listActions_);
    new ListKeys(
        *list_,
        {{Qt::Key_F2, rowActions_[0]}, {Qt::Key_Delete, rowActions_[1]}, {Qt::CTRL | Qt::Key_C, listActions_[0]}});

    QBoxLayout* top = rowOf({{heading_, 1}}, 0);
    for (QAction* action : rowActions_ + listActions_) {
        top->addWidget(buttonFor(action, Qt::ToolButtonIconOnly));
    }
    limits_ = makeLimits();
    layOutColumn(this, {top, advice_, {list_, 1}, problem_, limits_}, 0, 4);

    connect(list_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        uses_.readings.select(item ? item->data(0, Qt::UserRole).toInt() : 0);
    });
    connect(list_, &QTreeWidget::itemDoubleClicked, this, &DimensionList::renameSelected);
    // The list must not be changed from inside its own signals.
    connect(list_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        QTimer::singleShot(
            0, this, [this, id = item->data(0, Qt::UserRole).toInt(), name = item->text(0)] { rename(id, name); });
    });
    connect(list_->itemDelegate(), &QAbstractItemDelegate::closeEditor, this, &DimensionList::refresh,
            Qt::QueuedConnection);
    connect(&uses.readings, &Readings::changed, this, &DimensionList::refresh);
    connect(&uses.readings, &Readings::selectedChanged, this, &DimensionList::showSelected);
    connect(&uses.preferences, &Preferences::changed, this, &DimensionList::refresh);
}

QWidget* DimensionList::makeLimits() {
    auto* limits = new QWidget;
    auto* grid = new QGridLayout(limits);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    for (const auto& [limit, name, caption] :
         {std::tuple(&Limits::nominal, "nominal", tr("Nominal")), std::tuple(&Limits::upper, "upper", tr("Upper (+)")),
          std::tuple(&Limits::lower, "lower", tr("Lower (−)"))}) {
        auto* field = new NumberField(name, caption);
        field->allowEmpty();
        const auto place = static_cast<int>(fields_.size());
        grid->addWidget(quietLabel(caption), 0, place);
        grid->addWidget(field, 1, place);
        fields_.emplace_back(limit, field);
        connect(field, &NumberField::entered, this, [this, which = limit](double value) { setLimit(which, value); });
        connect(field, &NumberField::emptied, this, [this, which = limit] { setLimit(which, std::nullopt); });
        undoDragsAsOne(field, uses_.workspace);
    }
    fields_.back().second->setUsuallyNegative();
    return limits;
}

void DimensionList::showEvent(QShowEvent* /*event*/) {
    refresh();
}

const Dimension* DimensionList::selected() const {
    const QList<Dimension>& all = uses_.workspace.document().dimensions;
    const auto found = std::ranges::find(all, uses_.readings.selected(), &Dimension::id);
    return found == all.end() ? nullptr : &*found;
}

QString DimensionList::table(QChar separator) const {
    std::vector<CheckResult> answers;
    for (const Dimension& dimension : uses_.workspace.document().dimensions) {
        const CheckResult pending = resultOf(dimension, {Diagnostic("pending", "Not worked out yet.")});
        answers.push_back(answerTo(dimension, uses_).value_or(pending));
    }
    return dimensionsAsCsv(answers, uses_.preferences->displayUnit, separator);
}

void DimensionList::renameSelected() {
    if (QTreeWidgetItem* item = list_->currentItem()) {
        list_->editItem(item, 0);
    }
}

void DimensionList::refresh() {
    // A name that is being typed must survive the arrival of an answer.
    if (!isVisible() || list_->viewport()->isAncestorOf(QApplication::focusWidget())) {
        return;
    }
    const QList<Dimension>& dimensions = uses_.workspace.document().dimensions;
    const QSignalBlocker quiet(list_);

    while (list_->topLevelItemCount() > dimensions.size()) {
        delete list_->topLevelItem(list_->topLevelItemCount() - 1);
    }
    for (int row = 0; row < dimensions.size(); ++row) {
        QTreeWidgetItem* item = rowAt(*list_, row);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setData(0, Qt::UserRole, dimensions[row].id);
        item->setData(0, NoteDelegate::isNoteRole, dimensions[row].quantity == Quantity::Note);
        item->setText(0, QString::fromStdString(dimensions[row].name));
        showCell(*item, 1, cellOf(answerTo(dimensions[row], uses_), uses_.format()), true);
    }
    heading_->setText(tr("Dimensions"));
    advice_->setVisible(dimensions.isEmpty());
    enableAll(listActions_, !dimensions.isEmpty());
    showSelected();
}

void DimensionList::showSelected() {
    const Dimension* dimension = selected();
    const QSignalBlocker quiet(list_);
    const auto row = dimension ? static_cast<int>(dimension - uses_.workspace.document().dimensions.constData()) : -1;
    if (list_->currentItem() != list_->topLevelItem(row)) {
        list_->setCurrentItem(list_->topLevelItem(row));
    }
    enableAll(rowActions_, dimension != nullptr);
    showText(*problem_, dimension ? cellOf(answerTo(*dimension, uses_), uses_.format()).detail : QString());
    limits_->setEnabled(dimension && dimension->quantity != Quantity::Note);
    const NumberFormat format = uses_.format();
    const Limits shown = dimension ? dimension->limits() : Limits();
    for (const auto& [limit, field] : fields_) {
        const std::optional<double>& value = shown.*limit;
        if (format.symbol(shown.quantity) == format.symbol()) {
            field->setLength(value, format.unit, format.decimals() + 3, 1);
        } else {
            field->setValue(value ? std::optional(*value / format.scale(shown.quantity)) : std::nullopt,
                            format.decimals() + 3);
        }
        field->setStep(std::pow(10, 1 - format.decimals()));
        field->setEnabled(!isZone(shown.quantity) || limit == &Limits::upper);
    }
}

void DimensionList::rename(int id, const QString& name) {
    if (const QString wanted = name.trimmed(); !wanted.isEmpty()) {
        uses_.workspace.edit(tr("Rename Dimension"),
                             withChangedDimension(uses_.workspace.document(), id,
                                                  [&](Dimension& own) { own.name = wanted.toStdString(); }));
    }
    refresh();
}

void DimensionList::setLimit(Limit limit, const std::optional<double>& value) {
    if (!selected()) {
        return;
    }
    const Quantity quantity = selected()->quantity;
    const NumberFormat format = uses_.format();
    const auto inMillimetres = [&](double shown) { return std::optional(shown * format.scale(quantity)); };
    const Reading* reading = uses_.readings.of(*selected());
    const Reading::Figure* figure = reading ? reading->find(quantity) : nullptr;
    const auto change = [&](Dimension& own) {
        const Limits limits =
            withLimit(own.limits(), limit, value && quantity == Quantity::Area ? inMillimetres(*value) : value,
                      figure ? inMillimetres(format.number(figure->value, quantity).toDouble()) : std::nullopt);
        std::tie(own.nominal, own.lower, own.upper) = std::tie(limits.nominal, limits.lower, limits.upper);
    };
    try {
        uses_.workspace.edit(tr("Set Tolerance"),
                             withChangedDimension(uses_.workspace.document(), selected()->id, change));
    } catch (const Refusal& refusal) {
        showText(*problem_, textOf(refusal.diagnostic));
    }
}

} // namespace partscope
