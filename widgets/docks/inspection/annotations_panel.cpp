#include "widgets/docks/inspection/annotations_panel.h"

#include "report/rows/annotation_rows.h"
#include "widgets/docks/comparison/check_list.h"
#include "widgets/state/icons.h"

namespace partscope {
namespace {

enum AnnotationRole { ModelRole = Qt::UserRole, NumberRole, KindRole, FaultRole };
/// In the list of kinds, which goes on with `Annotation::Kind`.
enum AnnotationFilter { AllKinds, Faults, FirstKind };

} // namespace

AnnotationsPanel::AnnotationsPanel(const Needs& uses, CalloutMarks& marks, Actions& actions)
    : ToolPanel(uses), uses_(uses), marks_(marks) {
    Workspace& workspace = uses_.workspace;
    const auto showAs = [&workspace](const ShownAnnotations& shown) {
        Document document = workspace.document();
        document.annotations = shown;
        workspace.amend(document);
    };
    QAction* shown = actions.addToggle(
        {"showAnnotations", tr("Show Annotations"), "Shift+L", "shown"},
        [&workspace] { return !workspace.document().annotations.areHidden; },
        [&workspace, showAs](bool on) {
            showAs({workspace.document().annotations.view, !on});
        });
    shown->setIconText(tr("Show"));
    QAction* all = actions.add({"allAnnotations", tr("Annotations of All Views")}, [showAs] { showAs({}); });
    all->setIconText(tr("Of All Views"));
    actions.enableWhen({"allAnnotations"}, [&workspace] { return !workspace.document().annotations.view.isEmpty(); });

    search_->setPlaceholderText(tr("Search"));
    search_->setClearButtonEnabled(true);
    kinds_->addItems({tr("All kinds"), tr("Not passing")});
    for (int kind = 0; kind <= static_cast<int>(Annotation::Kind::Drawn); ++kind) {
        kinds_->addItem(nameOf(static_cast<Annotation::Kind>(kind)));
    }
    list_->setHeaderHidden(true);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    list_->setMinimumHeight(120);
    detail_->setObjectName("annotationDetail");
    detail_->setMinimumHeight(3 * fontMetrics().lineSpacing());
    detail_->setAlignment(Qt::AlignTop);
    layOut(column, {rowOf({{search_, 1}, kinds_}), remark, {list_, 1}, detail_, buttonRow({shown, all})});

    connect(search_, &QLineEdit::textChanged, this, &AnnotationsPanel::filter);
    connect(kinds_, &QComboBox::currentIndexChanged, this, &AnnotationsPanel::filter);
    connect(list_, &QTreeWidget::itemSelectionChanged, this, &AnnotationsPanel::chooseSelected);
    connect(&marks, &CalloutMarks::chosenChanged, this, &AnnotationsPanel::showChosen);
    connect(&uses.comparer, &Comparer::changed, this, &AnnotationsPanel::refresh);
}

void AnnotationsPanel::display() {
    const Scene& scene = *uses_.workspace.scene();
    const QSignalBlocker quiet(list_);
    int count = 0;
    for (const ModelEntry& entry : scene.document().models) {
        const LoadedModel* model = scene.model(entry.id);
        for (uint number = 0; model && number < model->file.pmi.annotations.size(); ++number) {
            const Annotation& annotation = model->file.pmi.annotations[number];
            Cell cell = cellOf(annotation, uses_.format());
            cell.detail = (cell.text + '\n' + cell.detail).trimmed();
            const Cell judged = marks_.verdictOn(entry.id, annotation);
            QTreeWidgetItem& row = *rowAt(*list_, count++);
            showCell(row, 0, cell, false);
            showCell(row, 1, judged.verdict == Verdict::None ? Cell() : judged, false);
            row.setIcon(0,
                        annotation.kind == Annotation::Kind::Tolerance || annotation.kind == Annotation::Kind::Dimension
                            ? symbolIcon(annotation.quantity)
                            : iconNamed(annotation.kind <= Annotation::Kind::Target ? "datum" : "note"));
            row.setData(0, ModelRole, entry.id);
            row.setData(0, NumberRole, number);
            row.setData(0, KindRole, FirstKind + static_cast<int>(annotation.kind));
            row.setData(0, FaultRole, !passes(judged.verdict));
            row.setData(0, Qt::AccessibleDescriptionRole, cell.detail);
        }
    }
    while (list_->topLevelItemCount() > count) {
        delete list_->topLevelItem(count);
    }
    filter();
    showChosen();
}

void AnnotationsPanel::filter() {
    const int kind = kinds_->currentIndex();
    const QStringList words = search_->text().split(' ', Qt::SkipEmptyParts);
    bool hasMatch = false;
    for (int i = 0; i < list_->topLevelItemCount(); ++i) {
        QTreeWidgetItem& row = *list_->topLevelItem(i);
        const QString about = row.data(0, Qt::AccessibleDescriptionRole).toString();
        const bool isOfKind =
            kind == AllKinds || (kind == Faults ? row.data(0, FaultRole).toBool() : row.data(0, KindRole) == kind);
        row.setHidden(!isOfKind || !std::ranges::all_of(words, [&](const QString& word) {
            return about.contains(word, Qt::CaseInsensitive);
        }));
        hasMatch |= !row.isHidden();
    }
    showRemark(list_->topLevelItemCount() == 0
                   ? tr("These files have no annotations. Checks can suggest tolerances for them.")
                   : (hasMatch ? QString() : tr("No annotation matches.")));
}

void AnnotationsPanel::chooseSelected() {
    CalloutMarks::Choice choice;
    for (const QTreeWidgetItem* row : list_->selectedItems()) {
        choice.model = choice.model == 0 ? row->data(0, ModelRole).toInt() : choice.model;
        if (row->data(0, ModelRole) == choice.model) {
            choice.numbers.push_back(row->data(0, NumberRole).toUInt());
        }
    }
    marks_.choose(choice);
}

void AnnotationsPanel::showChosen() {
    const QSignalBlocker quiet(list_);
    const CalloutMarks::Choice& chosen = marks_.chosen();
    QString detail = tr("Click an annotation to light its faces and datums, or a face to find its annotations.");
    for (int i = list_->topLevelItemCount() - 1; i >= 0; --i) {
        QTreeWidgetItem* row = list_->topLevelItem(i);
        row->setSelected(row->data(0, ModelRole) == chosen.model &&
                         std::ranges::count(chosen.numbers, row->data(0, NumberRole).toUInt()) > 0);
        if (row->isSelected()) {
            row->setHidden(false);
            list_->scrollToItem(row);
            detail = row->data(0, Qt::AccessibleDescriptionRole).toString();
        }
    }
    showText(*detail_, list_->topLevelItemCount() > 0 ? detail : QString());
}

bool AnnotationsPanel::click(const Pointer& pointer) {
    if (marks_.click(pointer)) {
        return true;
    }
    const Scene& scene = *uses_.workspace.scene();
    const auto hit =
        uses_.rig.hitAt(pointer.pixel(), scene.document().isComparing() ? scene.document().plan->nominal : 0);
    if (const Instance* instance = hit && !hit->cut ? scene.instanceAt(hit->instance->part) : nullptr) {
        marks_.choose({instance->part.model, annotationsAt(scene, *instance, hit->element)});
    }
    return true;
}

} // namespace partscope
