#include "widgets/tools/plan_labels.h"

#include "metrology/plan/plan_edits.h"
#include "report/text/check_text.h"
#include "scene/pmi/annotated_plan.h"
#include "scene/pmi/placed_pmi.h"
#include "widgets/tools/answer.h"

#include <QAction>

namespace partscope {

PlanLabels::PlanLabels(const Needs& uses, QList<QAction*> menu, QObject* parent)
    : QObject(parent), Tool(uses.tools, Layer::Labels), uses_(uses), menu_(std::move(menu)),
      deleteDatum_(new QAction(tr("Delete Datum"), this)) {
    deleteDatum_->setObjectName("deleteDatum");
    connect(deleteDatum_, &QAction::triggered, this, &PlanLabels::deleteDatum);
    connect(&uses.checks, &PlanReadings::changed, this, [this] { redraw(); });
    connect(&uses.checks, &PlanReadings::selectedChanged, this, [this] { redraw(); });
    setInUse(true);
}

bool PlanLabels::canBeSeen(const glm::dvec3& point, const OverlayPainter& pad) const {
    const std::optional<QPointF> at = pad.at(point);
    // The actual lies all around the nominal's faces, and must not count as hiding them.
    const auto hit = at ? uses_.rig.hitAt({at->x(), at->y()}, uses_.workspace.document().plan->nominal) : std::nullopt;
    const double slack = uses_.workspace.scene()->bounds().diagonal() / 200;
    return at && !isCutAway({&point, 1}, uses_) &&
           (!hit || pad.camera().depthOf(hit->point) > pad.camera().depthOf(point) - slack);
}

glm::dvec3 PlanLabels::leadTo(std::span<const glm::dvec3> ends, OverlayPainter& pad, bool selected) const {
    const auto seen = std::ranges::find_if(ends, [&](const glm::dvec3& end) { return canBeSeen(end, pad); });
    pad.painter().setOpacity(seen != ends.end() ? 1 : (selected ? 0.8 : 0.35));
    return seen == ends.end() ? ends.front() : *seen;
}

QPointF PlanLabels::outwardFrom(const glm::dvec3& point, const OverlayPainter& pad) const {
    const QPointF away =
        pad.at(point).value_or(QPointF()) - pad.at(uses_.displayed.scene()->bounds().centre()).value_or(QPointF());
    const double length = std::hypot(away.x(), away.y());
    return length > 1 ? away / length : QPointF(0, -1);
}

void PlanLabels::drawDatum(OverlayPainter& pad, const std::string& label, const NominalFeature& feature,
                           const glm::dvec3& shift) {
    const Check* selected = uses_.checks.onlySelected();
    const bool isInFrame = selected && std::ranges::any_of(selected->datums, [&](const DatumReference& each) {
                               return std::ranges::count(each.labels, label) > 0;
                           });
    const bool areTargets = feature.form == PlanFeature::Form::Targets;
    for (std::size_t i = 0; i < feature.places.size(); ++i) {
        const NominalPlace& place = feature.places[i];
        if (isInFrame && !areTargets && place.face && shift == glm::dvec3(0)) {
            // One that is out of sight is drawn as hidden lines are.
            const bool isSeen = std::ranges::any_of(leaderEndsOf({feature.form, {place}}),
                                                    [&](const glm::dvec3& end) { return canBeSeen(end, pad); });
            pad.lines(place.face->rim, isSeen ? QPen(ink::picked, 2.2) : QPen(ink::picked, 1, Qt::DotLine),
                      uses_.workspace.document().sections);
        }
        if (i > 0 && !areTargets) {
            continue;
        }
        std::vector<glm::dvec3> ends = areTargets ? std::vector{place.feature.point} : leaderEndsOf(feature);
        std::ranges::for_each(ends, [&](glm::dvec3& end) { end += shift; });
        const glm::dvec3 end = leadTo(ends, pad, isInFrame);
        if (const auto at = pad.at(end); at && QRectF({}, pad.size()).contains(*at)) {
            const QString text = QString::fromStdString(label) + (areTargets ? QString::number(i + 1) : QString());
            labels_.push_back({0,
                               label,
                               {drawDatumFlag(pad, text, *at, {0, outwardFrom(end, pad).y() > 0 ? 38.0 : -38.0},
                                              isInFrame ? ink::picked : ink::dark)}});
        }
        pad.painter().setOpacity(1);
    }
}

void PlanLabels::drawCheck(OverlayPainter& pad, const Check& check, const glm::dvec3& shift) {
    const CheckResult result = uses_.checks.resultOf(check);
    const NominalFeature* feature = uses_.checks.featureNamed(check.features.back());
    if (!feature || result.ends.empty()) {
        return;
    }
    const bool selected = uses_.checks.selected().contains(check.id);
    const bool isSpan = result.ends.size() > 1;
    std::vector<glm::dvec3> ends = isSpan ? result.ends : leaderEndsOf(*feature);
    std::ranges::for_each(ends, [&](glm::dvec3& end) { end += shift; });
    const glm::dvec3 end = leadTo(ends, pad, selected);
    const QPointF outward = outwardFrom(end, pad);
    const auto place = drawDimension(pad, {check.quantity,
                                           isSpan ? ends : std::vector{end},
                                           {},
                                           colourOf(result.verdict),
                                           check.labelOffset,
                                           selected,
                                           controlFrameOf(result, uses_.format()),
                                           {120 * outward.x(), 80 * outward.y()}});
    pad.painter().setOpacity(1);
    if (place) {
        labels_.push_back({check.id, {}, *place});
    }
}

void PlanLabels::draw(OverlayPainter& pad) {
    labels_.clear();
    const Scene& scene = *uses_.workspace.scene();
    const std::optional<Plan>& plan = scene.document().plan;
    // The actual stands in for a nominal that is hidden.
    if (!plan || !uses_.preferences->dimensions ||
        !(scene.isShown({plan->nominal, 0}) || (plan->actual != 0 && scene.isShown({plan->actual, 0})))) {
        return;
    }
    const auto shiftOf = [&](const NominalFeature* feature) {
        const Instance* instance = feature ? scene.instanceOf(feature->places.front().anchor) : nullptr;
        return instance ? uses_.displayed.shiftOf(instance->part) : glm::dvec3(0);
    };
    const bool areDrawn = scene.model(plan->nominal) && !scene.model(plan->nominal)->file.pmi.callouts.empty();
    for (const auto& [label, name] : plan->datums) {
        if (const NominalFeature* feature = uses_.checks.featureNamed(name);
            feature && !(name.starts_with(ofPmi) && areDrawn)) {
            drawDatum(pad, label, *feature, shiftOf(feature));
        }
    }
    pad.spare(pad.outlineOf(uses_.displayed.scene()->bounds()));
    // The frames that the user has placed come first, so that the others keep clear of them.
    for (const bool dragged : {true, false}) {
        for (const Check& check : plan->checks) {
            if ((check.labelOffset != glm::dvec2(0)) == dragged &&
                (!hasCallout(scene, check) || uses_.checks.selected().contains(check.id))) {
                drawCheck(pad, check, shiftOf(uses_.checks.featureNamed(check.features.back())));
            }
        }
    }
    pad.spare({});
}

const PlanLabels::Label* PlanLabels::labelAt(QPointF position) const {
    const auto found = std::find_if(labels_.rbegin(), labels_.rend(),
                                    [&](const Label& label) { return label.place.box.contains(position); });
    return found == labels_.rend() ? nullptr : &*found;
}

std::optional<Qt::CursorShape> PlanLabels::hover(const std::optional<Pointer>& pointer) {
    const Label* label = pointer ? labelAt(pointer->position) : nullptr;
    return label && label->id != 0 ? std::optional(Qt::OpenHandCursor) : std::nullopt;
}

bool PlanLabels::grab(const Pointer& pointer) {
    const Label* label = labelAt(pointer.position);
    if (!label || label->id == 0) {
        return false;
    }
    grabbed_ = *label;
    press_ = pointer.position;
    uses_.checks.select(pointer.modifiers.testFlag(Qt::ControlModifier) ? uses_.checks.selected() + QList{grabbed_.id}
                                                                        : QList{grabbed_.id});
    uses_.workspace.beginGesture();
    return true;
}

void PlanLabels::drag(const Pointer& pointer) {
    const QPointF moved = pointer.position - press_;
    uses_.checks.changeSelected(tr("Move Label"), [&](Check& check) {
        check.labelOffset =
            check.id == grabbed_.id ? grabbed_.place.offset + glm::dvec2(moved.x(), moved.y()) : check.labelOffset;
    });
}

void PlanLabels::release() {
    uses_.workspace.endGesture();
}

bool PlanLabels::click(const Pointer& /*pointer*/) {
    uses_.checks.select({});
    return false;
}

bool PlanLabels::cancel() {
    const bool wasSelected = !uses_.checks.selected().isEmpty();
    uses_.checks.select({});
    return wasSelected;
}

MenuOffer PlanLabels::menuAt(const Pointer& pointer) {
    const Label* label = labelAt(pointer.position);
    if (!label) {
        return {};
    }
    grabbed_ = *label;
    uses_.checks.select({grabbed_.id});
    return {.actions = grabbed_.id != 0 ? menu_ : QList{deleteDatum_}, .standsAlone = true};
}

void PlanLabels::deleteDatum() {
    try {
        if (Document document = uses_.workspace.document(); document.plan) {
            removeDatum(*document.plan, grabbed_.datum);
            uses_.workspace.edit(deleteDatum_->text(), document);
        }
    } catch (const Refusal& refusal) {
        uses_.messages.reportFailure(refusal.diagnostic);
    }
}

} // namespace partscope
