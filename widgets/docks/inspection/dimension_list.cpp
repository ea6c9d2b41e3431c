#include "widgets/docks/inspection/dimension_list.h"

#include "io/dimension_table.h"
#include "render/annotation/dimension_drawing.h"
#include "scene/edits.h"
#include "scene/figure_text.h"
#include "widgets/docks/list_keys.h"
#include "widgets/files/exports.h"
#include "widgets/state/comparer.h"
#include "widgets/tools/answer.h"

#include <QApplication>
#include <QGridLayout>
#include <QHeaderView>

namespace partscope {

QAction* deleteDimensionAction(QWidget* owner, Session& session) {
    const QString text = DimensionList::tr("Delete Dimension");
    return localAction(owner, "deleteDimension", text, "delete", [&session, text] {
        session.workspace.edit(text, withoutDimension(session.workspace.document(), session.readings.selected()));
    });
}

DimensionList::DimensionList(Session& session, const ProjectKeeper& keeper, const QString& prefix)
    : session_(session),
      advice_(quietLabel(tr("Figures that you keep, and notes, are listed here and saved with the project."))) {
    rowActions_ = {localAction(this, "renameDimension", tr("Rename"), "rename", [this] { renameSelected(); }),
                   deleteDimensionAction(this, session)};
    listActions_ = {
        localAction(this, "copyDimensions", tr("Copy All"), "copy", [this] { copyTable(session_, table('\t')); }),
        localAction(this, "exportDimensions", tr("Export as CSV…"), "export",
                    [this, &keeper] { saveTable(session_, keeper, this, "-dimensions.csv", table(',')); })};

    list_->setObjectName("dimensionList");
    list_->setAccessibleName(tr("Dimensions"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setMinimumHeight(90);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    list_->addActions(rowActions_ + listActions_);
    new ListKeys(
        *list_,
        {{Qt::Key_F2, rowActions_[0]}, {Qt::Key_Delete, rowActions_[1]}, {Qt::CTRL | Qt::Key_C, listActions_[0]}});

    auto* top = new QHBoxLayout;
    top->setSpacing(0);
    top->addWidget(heading_, 1);
    for (QAction* action : rowActions_ + listActions_) {
        top->addWidget(buttonFor(action, Qt::ToolButtonIconOnly));
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(advice_);
    column->addWidget(list_, 1);
    column->addWidget(problem_);
    column->addWidget(limits_ = makeLimits(prefix));

    connect(list_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        session_.readings.select(item ? item->data(0, Qt::UserRole).toInt() : 0);
    });
    connect(list_, &QTreeWidget::itemDoubleClicked, this, &DimensionList::renameSelected);
    // The list must not be changed from inside its own signals.
    connect(list_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        QTimer::singleShot(
            0, this, [this, id = item->data(0, Qt::UserRole).toInt(), name = item->text(0)] { rename(id, name); });
    });
    connect(list_->itemDelegate(), &QAbstractItemDelegate::closeEditor, this, &DimensionList::refresh,
            Qt::QueuedConnection);
    connect(&session.readings, &Readings::changed, this, &DimensionList::refresh);
    connect(&session.readings, &Readings::selectedChanged, this, &DimensionList::showSelected);
    connect(session.comparer.get(), &Comparer::changed, this, &DimensionList::refresh);
    connect(&session.preferences, &Preferences::changed, this, &DimensionList::refresh);
}

QWidget* DimensionList::makeLimits(const QString& prefix) {
    auto* limits = new QWidget;
    auto* grid = new QGridLayout(limits);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    for (const auto& [limit, name, caption] : {std::tuple(&Dimension::nominal, "nominal", tr("Nominal")),
                                               std::tuple(&Dimension::upper, "upper", tr("Upper (+)")),
                                               std::tuple(&Dimension::lower, "lower", tr("Lower (−)"))}) {
        auto* field = new NumberField(prefix + name, caption);
        const auto place = static_cast<int>(fields_.size());
        grid->addWidget(quietLabel(caption), 0, place);
        grid->addWidget(field, 1, place);
        fields_.emplace_back(limit, field);
        connect(field, &NumberField::entered, this, [this, which = limit](double value) { setLimit(which, value); });
        connect(field, &NumberField::emptied, this, [this, which = limit] { setLimit(which, std::nullopt); });
        undoDragsAsOne(field, session_.workspace);
    }
    fields_.back().second->setUsuallyNegative();
    return limits;
}

void DimensionList::showEvent(QShowEvent* /*event*/) {
    refresh();
}

const Dimension* DimensionList::selected() const {
    const QList<Dimension>& all = session_.workspace.document().dimensions;
    const auto found = std::ranges::find(all, session_.readings.selected(), &Dimension::id);
    return found == all.end() ? nullptr : &*found;
}

QString DimensionList::table(QChar separator) const {
    const QList<Dimension>& dimensions = session_.workspace.document().dimensions;
    std::vector<Reading> readings;
    for (const Dimension& dimension : dimensions) {
        const Reading* reading = session_.readings.of(dimension);
        readings.push_back(reading ? *reading : Reading{.problem = tr("Not worked out yet.")});
        if (const Answer answer = answerTo(dimension, session_); answer.isOfActual || !answer.problem.isEmpty()) {
            readings.back() = {.problem = answer.problem};
            if (answer.value) {
                readings.back().figures = {{dimension.quantity, *answer.value}};
            }
        }
    }
    return dimensionsAsCsv(dimensions, readings, session_.preferences->displayUnit, separator);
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
    const QList<Dimension>& dimensions = session_.workspace.document().dimensions;
    const QSignalBlocker quiet(list_);

    while (list_->topLevelItemCount() > dimensions.size()) {
        delete list_->topLevelItem(list_->topLevelItemCount() - 1);
    }
    for (int row = 0; row < dimensions.size(); ++row) {
        QTreeWidgetItem* item =
            row < list_->topLevelItemCount() ? list_->topLevelItem(row) : new QTreeWidgetItem(list_);
        const Answer answer = answerTo(dimensions[row], session_);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setData(0, Qt::UserRole, dimensions[row].id);
        item->setText(0, dimensions[row].name);
        item->setText(1, markOf(answer.verdict) + answer.text);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setData(1, Qt::ForegroundRole,
                      answer.verdict == Verdict::None ? QVariant() : textColourOf(answer.verdict));
    }
    heading_->setText(session_.workspace.document().comparison ? tr("Read on the actual") : tr("Dimensions"));
    advice_->setVisible(dimensions.isEmpty());
    enableAll(listActions_, !dimensions.isEmpty());
    showSelected();
}

void DimensionList::showSelected() {
    const Dimension* dimension = selected();
    const QSignalBlocker quiet(list_);
    const auto row =
        dimension ? static_cast<int>(dimension - session_.workspace.document().dimensions.constData()) : -1;
    if (list_->currentItem() != list_->topLevelItem(row)) {
        list_->setCurrentItem(list_->topLevelItem(row));
    }
    enableAll(rowActions_, dimension != nullptr);
    problem_->setText(dimension ? answerTo(*dimension, session_).problem : QString());
    problem_->setVisible(!problem_->text().isEmpty());
    limits_->setEnabled(dimension && dimension->quantity != Quantity::Note);
    const NumberFormat format = session_.format();
    const Dimension shown = dimension ? *dimension : Dimension();
    for (const auto& [limit, field] : fields_) {
        const std::optional<double>& value = shown.*limit;
        field->setOptionalValue(value ? std::optional(*value / shownScaleOf(shown.quantity, format.unit))
                                      : std::nullopt,
                                format.decimals() + 3);
        const bool isLength = symbolOf(shown.quantity, format.unit) == symbolOf(Quantity::Length, format.unit);
        field->setUnit(isLength ? std::optional(format.unit) : std::nullopt);
        field->setStep(std::pow(10, 1 - format.decimals()));
        field->setEnabled(!isZone(shown.quantity) || limit == &Dimension::upper);
    }
}

void DimensionList::rename(int id, const QString& name) {
    if (const QString wanted = name.simplified(); !wanted.isEmpty()) {
        session_.workspace.edit(
            tr("Rename Dimension"),
            withChangedDimension(session_.workspace.document(), id, [&](Dimension& own) { own.name = wanted; }));
    }
    refresh();
}

void DimensionList::setLimit(Limit limit, const std::optional<double>& shown) {
    if (!selected()) {
        return;
    }
    Dimension changed = *selected();
    const NumberFormat format = session_.format();
    const double scale = shownScaleOf(changed.quantity, format.unit);
    const bool wasBare = !changed.upper && !changed.lower;
    changed.*limit = shown ? std::optional(*shown * scale) : std::nullopt;
    if (shown && limit != &Dimension::nominal && !isZone(changed.quantity)) {
        // The first tolerance typed is ± about the figure as it is shown.
        if (wasBare) {
            changed.upper = std::abs(*shown) * scale;
            changed.lower = -*changed.upper + 0.0;
        }
        const Reading* reading = session_.readings.of(changed);
        if (const auto* figure = reading ? reading->find(changed.quantity) : nullptr; figure && !changed.nominal) {
            changed.nominal =
                scale * numberText(changed.quantity, figure->value, format.unit, format.extent).toDouble();
        }
    }
    if (changed.upper && *changed.upper < changed.lower.value_or(isZone(changed.quantity) ? 0 : *changed.upper)) {
        problem_->setText(tr("The upper tolerance cannot be below the lower."));
        problem_->show();
        return;
    }
    session_.workspace.edit(tr("Set Tolerance"), withChangedDimension(session_.workspace.document(), changed.id,
                                                                      [&](Dimension& own) { own = changed; }));
}

} // namespace partscope
