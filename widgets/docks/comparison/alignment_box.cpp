#include "widgets/docks/comparison/alignment_box.h"

#include "compare/align/unit_mismatch.h"
#include "engine/point_pairs.h"
#include "metrology/plan/plan_edits.h"
#include "report/rows/inspection_rows.h"
#include "scene/edits.h"
#include "widgets/tools/deviation_marks.h"

namespace partscope {
namespace {

using Method = Plan::Method;

/// In place of a method. Picked points belong to one scan, so what they leave in the plan is its placement.
constexpr int pointPairs = -1;

} // namespace

AlignmentBox::AlignmentBox(const Needs& uses)
    : Tool(uses.tools, Layer::Picking), uses_(uses), picker_(uses, FeaturePicker::Wanted::Faces, [this] { redraw(); }),
      align_(localAction(this, "align", tr("Align"), "", [this] { align(); })) {
    named(method_, "alignmentMethod", tr("Alignment"));
    method_->setToolTip(tr("The actual stays aligned this way. To move it by hand, choose “As placed”."));
    method_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const Method method : {Method::BestFit, Method::SelectedFaces, Method::Datums, Method::AsPlaced}) {
        method_->addItem(nameOf(method), static_cast<int>(method));
    }
    method_->insertItem(3, tr("Point pairs"), pointPairs);
    advice_->setObjectName("alignmentAdvice");

    changeUnit_ = localAction(this, "changeUnit", tr("Change Unit"), "", [this] {
        if (const auto change = unitChange()) {
            uses_.comparer.align(tr("Change Unit"), withUnit(*uses_.workspace.scene(), change->model, change->unit));
        }
    });
    unitButton_ = buttonFor(changeUnit_, Qt::ToolButtonTextOnly);
    layOutColumn(
        this, {rowOf({{method_, 1}, buttonFor(align_, Qt::ToolButtonTextOnly)}), advice_, figures_, unitButton_}, 0, 4);
    connect(method_, &QComboBox::activated, this, &AlignmentBox::choose);
    connect(&uses.workspace, &Workspace::partsChanged, this, [this] { picker_.reset(); });
}

bool AlignmentBox::picksPairs() const {
    return method_->currentData() == pointPairs;
}

bool AlignmentBox::takesPlansDatums() const {
    const std::optional<Plan>& plan = uses_.workspace.document().plan;
    return method_->currentData() == static_cast<int>(Method::Datums) && faces_.empty() && plan &&
           !plan->datums.empty();
}

std::optional<UnitChange> AlignmentBox::unitChange() const {
    const auto& inspection = uses_.comparer.inspection();
    if (!inspection) {
        return std::nullopt;
    }
    const std::optional<Alignment>& alignment = inspection->findings.alignment;
    return unitChangeFor(*inspection->scene,
                         factorOf(alignment ? alignment->units : inspection->measurement->sanity.units));
}

void AlignmentBox::choose() {
    const int chosen = method_->currentData().toInt();
    const bool picks = chosen != static_cast<int>(Method::BestFit) && chosen != static_cast<int>(Method::AsPlaced);
    faces_.clear();
    points_ = {};
    setInUse(picks);
    if (picks) {
        // The two may have to be moved apart first.
        uses_.comparer.setPaused(picksPairs());
        uses_.workspace.edit(tr("Show for Picking"), withRolesShown(uses_.workspace.document(), true, picksPairs()));
        uses_.rig.fitAll();
        display();
    } else {
        align();
    }
}

void AlignmentBox::align() {
    if (picksPairs()) {
        alignByPoints();
        return;
    }
    Document document = uses_.workspace.document();
    Plan& plan = *document.plan;
    const auto method = static_cast<Method>(method_->currentData().toInt());
    if (isInUse() || method == Method::BestFit || method == Method::AsPlaced) {
        setAlignment(plan, method, anchorsOf(faces_));
    }
    stopPicking();
    uses_.comparer.align(tr("Align"), document);
}

void AlignmentBox::alignByPoints() {
    try {
        const auto [document, alignment] = placedByPairs(*uses_.workspace.scene(), points_[0], points_[1]);
        paired_ = {*document.find(document.plan->actual), alignment.residual};
        uses_.workspace.edit(tr("Align"), document);
        stopPicking();
        uses_.rig.fitAll();
    } catch (const Refusal& refusal) {
        uses_.messages.reportFailure(refusal.diagnostic);
    }
}

void AlignmentBox::stopPicking() {
    faces_.clear();
    points_ = {};
    picker_.reset();
    setInUse(false);
    uses_.comparer.setPaused(false);
    display();
}

QString AlignmentBox::advice() const {
    if (picksPairs()) {
        return tr("Click three or more places on the nominal and the same ones, in the same order, on the actual. Then "
                  "press Align.");
    }
    if (takesPlansDatums()) {
        return tr("Press Align to use the plan's first three datums, or targets. Or click up to three other faces.");
    }
    return method_->currentData() == static_cast<int>(Method::Datums)
               ? tr("Click up to three datums on the nominal, the primary first. Then press Align.")
               : tr("Click the faces of the nominal to fit on. Then press Align.");
}

void AlignmentBox::display() {
    const auto& plan = uses_.workspace.document().plan;
    const auto& inspection = uses_.comparer.inspection();
    const ModelEntry* actual =
        plan && plan->method == Method::AsPlaced ? uses_.workspace.document().find(plan->actual) : nullptr;
    const bool liesAsPaired =
        actual && actual->path == paired_.first.path && actual->placements == paired_.first.placements;
    const QString residual = tr("Placed by point pairs; residual %1").arg(uses_.format().length(paired_.second));
    showText(*advice_, isInUse() ? advice() : (liesAsPaired ? residual : QString()));
    if (isInUse()) {
        align_->setEnabled(picksPairs() ? points_[0].size() >= 3 && points_[0].size() == points_[1].size()
                                        : !faces_.empty() || takesPlansDatums());
    } else if (plan) {
        method_->setCurrentIndex(method_->findData(static_cast<int>(plan->method)));
        align_->setEnabled(true);
    }
    figures_->setSummary(inspection && !isInUse()
                             ? Summary{.rows = alignmentRowsOf(inspection->findings.alignment,
                                                               formatOf(*inspection, uses_.preferences->displayUnit)),
                                       .warnings = inspection->findings.warnings}
                             : Summary());
    const auto change = plan ? unitChange() : std::nullopt;
    if (change) {
        changeUnit_->setText(
            (change->model == plan->actual ? tr("Read the Actual as: %1") : tr("Read the Nominal as: %1"))
                .arg(symbol(change->unit)));
    }
    unitButton_->setVisible(change.has_value());
}

std::optional<Qt::CursorShape> AlignmentBox::hover(const std::optional<Pointer>& pointer) {
    picker_.hover(picksPairs() ? std::nullopt : pointer);
    return Qt::CrossCursor;
}

void AlignmentBox::addReference(const SharedCandidate& picked) {
    const auto& plan = uses_.workspace.document().plan;
    if (!picked || !plan || picked->anchor.model != plan->nominal) {
        return;
    }
    const bool wasPicked = std::erase_if(faces_, [&](const auto& other) { return areSame(*other, *picked); }) > 0;
    if (!wasPicked && (faces_.size() < 3 || method_->currentData() != static_cast<int>(Method::Datums))) {
        faces_.push_back(picked);
    }
    display();
    redraw();
}

bool AlignmentBox::click(const Pointer& pointer) {
    if (!picksPairs()) {
        picker_.pick(pointer, [this](const auto& picked) { addReference(picked); });
    } else if (const auto hit = comparedHitAt(uses_, pointer)) {
        const bool onActual = hit->instance->part.model == uses_.workspace.document().plan->actual;
        points_[onActual ? 1 : 0].push_back(uses_.displayed.truePointOf(*hit));
        display();
        redraw();
    }
    return true;
}

bool AlignmentBox::cancel() {
    stopPicking();
    return true;
}

void AlignmentBox::draw(OverlayPainter& pad) {
    const auto tag = [&](const glm::dvec3& point, const QString& text, const QColor& colour) {
        if (const auto at = pad.at(point)) {
            pad.label(text, *at, {26, -26}, colour, OverlayPainter::Place::ClearOfOthers, true);
            pad.dot(point, colour);
        }
    };
    picker_.draw(pad);
    for (std::size_t i = 0; i < faces_.size(); ++i) {
        drawCandidate(pad, *faces_[i], ink::picked, uses_.workspace.document().sections);
        const Instance* instance = uses_.displayed.scene()->instanceOf(faces_[i]->anchor);
        if (instance && method_->currentData() == static_cast<int>(Method::Datums)) {
            tag(instance->transform * glm::dvec4(faces_[i]->anchor.anchor.point, 1), QChar('A' + static_cast<int>(i)),
                ink::picked);
        }
    }
    for (std::size_t side = 0; side < points_.size(); ++side) {
        for (std::size_t i = 0; i < points_[side].size(); ++i) {
            tag(points_[side][i], QString::number(i + 1), side == 0 ? ink::picked : ink::doubt);
        }
    }
}

} // namespace partscope
