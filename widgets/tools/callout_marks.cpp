#include "widgets/tools/callout_marks.h"

#include "render/annotation/callout_drawing.h"
#include "render/annotation/overlay_painter.h"
#include "report/rows/inspection_rows.h"
#include "widgets/state/icons.h"

#include <QScopedValueRollback>

namespace partscope {

CalloutMarks::CalloutMarks(const Needs& uses, QObject* parent)
    : QObject(parent), Tool(uses.tools, Layer::Underneath), uses_(uses) {
    connect(&uses.workspace, &Workspace::sceneChanged, this, [this] {
        const auto before = std::exchange(scene_, uses_.workspace.scene());
        scene_->hasPartsOf(*before) ? redraw() : light({});
    });
    connect(&uses.comparer, &Comparer::changed, this, [this] { redraw(); });
    connect(&uses.checks, &PlanReadings::selectedChanged, this, &CalloutMarks::followChecks);
    setInUse(true);
}

void CalloutMarks::light(const Choice& choice) {
    const Scene& scene = *uses_.workspace.scene();
    lit_.clear();
    faces_.clear();
    datumFaces_.clear();
    for (const std::uint32_t number : choice.numbers) {
        const Annotation& annotation = pmiOf(choice.model).annotations[number];
        lit_.insert(&annotation);
        std::ranges::copy(trianglesOf(scene, choice.model, annotation), std::back_inserter(faces_));
    }
    for (const Annotation* annotation : std::set(lit_)) {
        for (const Annotation* datum : datumsOf(pmiOf(choice.model), *annotation)) {
            if (lit_.insert(datum).second) {
                std::ranges::copy(trianglesOf(scene, choice.model, *datum), std::back_inserter(datumFaces_));
            }
        }
    }
    if (std::exchange(chosen_, choice) != choice) {
        Q_EMIT chosenChanged();
    }
    redraw();
}

void CalloutMarks::choose(const Choice& choice) {
    const QScopedValueRollback choosing(isChoosing_, true);
    const std::optional<Plan>& plan = uses_.workspace.document().plan;
    QList<int> ids;
    for (const Check& check : plan && plan->nominal == choice.model ? plan->checks : std::span<const Check>()) {
        if (std::ranges::count(choice.numbers, check.pmi,
                               [&](std::uint32_t each) { return pmiOf(choice.model).annotations[each].id; }) > 0) {
            ids.append(check.id);
        }
    }
    uses_.checks.select(ids);
    light(choice);
}

void CalloutMarks::followChecks() {
    if (isChoosing_) {
        return;
    }
    const Check* check = uses_.checks.onlySelected();
    Choice choice{check ? uses_.workspace.document().plan->nominal : 0};
    const LoadedModel* model = uses_.workspace.scene()->model(choice.model);
    for (std::uint32_t number = 0; model && number < model->file.pmi.annotations.size(); ++number) {
        if (model->file.pmi.annotations[number].id == check->pmi) {
            choice.numbers.push_back(number);
        }
    }
    light(choice);
}

Cell CalloutMarks::verdictOn(int model, const Annotation& annotation) const {
    const auto& inspection = uses_.comparer.inspection();
    std::vector<CheckResult> own;
    if (inspection && inspection->plan().nominal == model && annotation.isRequirement()) {
        std::ranges::copy_if(inspection->findings.checks, std::back_inserter(own),
                             [&](const CheckResult& each) { return each.check.pmi == annotation.id; });
    }
    const Verdict verdict = verdictOf(own);
    const auto waived = std::ranges::find_if(own, &CheckResult::isWaived);
    return passes(verdict) && waived != own.end() ? verdictCellOf(*waived) : cellOf(verdict);
}

void CalloutMarks::draw(OverlayPainter& pad) {
    // They would not move with their parts.
    if (uses_.displayed.explosion() > 0) {
        return;
    }
    const Scene& scene = *uses_.workspace.scene();
    const bool onDark = hasDarkTheme();
    // A tint would spoil a check's own colours.
    if (!lit_.empty() && (!uses_.displayed.colourMap() || uses_.displayed.showsUnderneath())) {
        pad.fill(datumFaces_, QColor(170, 60, 220, 70), scene.document().sections);
        pad.fill(faces_, QColor(20, 104, 232, 120), scene.document().sections);
    }
    for (const PlacedCallout& placed : shownCalloutsOf(scene)) {
        Verdict verdict = Verdict::None;
        bool isLit = false;
        for (const std::uint32_t number : placed.callout->annotations) {
            const Annotation& annotation = pmiOf(placed.model).annotations[number];
            const Verdict own = verdictOn(placed.model, annotation).verdict;
            verdict = verdict == Verdict::Fail || own == Verdict::Fail ? Verdict::Fail : std::max(verdict, own);
            isLit |= lit_.contains(&annotation);
        }
        const QColor chosen = onDark ? QColor(120, 180, 255) : ink::picked;
        pad.painter().setOpacity(isLit || lit_.empty() ? 1 : 0.45);
        drawCallout(pad.painter(), pad.camera(), pad.size(), placed,
                    isLit && verdict == Verdict::None ? chosen : calloutColourOf(verdict, onDark), isLit);
        pad.painter().setOpacity(1);
    }
}

bool CalloutMarks::click(const Pointer& pointer) {
    const ViewSize view = uses_.rig.navigator().size;
    double nearest = uses_.displayed.explosion() > 0 ? 0 : 5;
    Choice choice;
    for (const PlacedCallout& placed : shownCalloutsOf(*uses_.workspace.scene())) {
        if (const double distance =
                distanceTo(placed, uses_.rig.camera(), QSizeF(view.width, view.height).toSize(), pointer.position);
            distance < nearest) {
            nearest = distance;
            choice = {placed.model, placed.callout->annotations};
        }
    }
    choose(choice);
    return choice.model != 0;
}

bool CalloutMarks::cancel() {
    const bool wasChosen = !chosen_.numbers.empty();
    choose({});
    return wasChosen;
}

} // namespace partscope
