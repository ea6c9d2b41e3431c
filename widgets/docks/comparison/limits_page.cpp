#include "widgets/docks/comparison/limits_page.h"

#include "scene/figure_text.h"
#include "scene/figures.h"
#include "widgets/docks/comparison/plan_edits.h"

namespace partscope {

LimitsPage::LimitsPage(Session& session)
    : session_(session), distance_(new NumberField("distanceLimit", tr("Distance limit"))),
      cropping_(new QCheckBox(tr("Only points in this box"))), low_(new VectorField("cropLow", tr("Lowest corner"))),
      high_(new VectorField("cropHigh", tr("Highest corner"))) {
    Workspace& workspace = session.workspace;
    const auto limitTo = [&workspace](const std::optional<double>& limit) {
        editPlan(workspace, tr("Set the Distance Limit"), [&](Comparison& plan) { plan.distanceLimit = limit; });
    };
    dropFixture_ = localAction(this, "dropFixture", tr("Leave Out the Table or Fixture"), "",
                               [this, limitTo] { limitTo(suggestedLimit()); });
    dropFixture_->setToolTip(
        tr("Some points lie far off the nominal. This sets a distance limit that leaves them out."));
    distance_->requirePositive();
    distance_->setPlaceholderText(tr("none"));
    cropping_->setObjectName("cropping");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addLayout(captionedRow(distanceCaption_, distance_));
    addWidgets(
        column,
        {cropping_, quietLabel(tr("Lowest corner")), low_, quietLabel(tr("Highest corner")), high_,
         quietLabel(tr("Points that are left out take no part in the figures. The report says how many there are."))});
    column->addStretch();

    connect(distance_, &NumberField::entered, this, [this, limitTo](double value) {
        value > 0 && value < 1e12 ? limitTo(value * millimetresPer(session_.preferences->displayUnit)) : display();
    });
    connect(distance_, &NumberField::emptied, this, [limitTo] { limitTo(std::nullopt); });
    connect(cropping_, &QCheckBox::clicked, this, [&workspace](bool on) {
        editPlan(workspace, tr("Crop"), [&](Comparison& plan) {
            const Box bounds = tightBounds(nominalInstancesOf(*workspace.scene()));
            const double margin = roundStep(bounds.diagonal() / 20);
            plan.crop =
                on && !bounds.empty() ? std::optional(Box{bounds.min - margin, bounds.max + margin}) : std::nullopt;
        });
    });
    connect(low_, &VectorField::entered, this, [this](int axis, double value) { setCorner(&Box::min, axis, value); });
    connect(high_, &VectorField::entered, this, [this](int axis, double value) { setCorner(&Box::max, axis, value); });
    for (const VectorField* field : {low_, high_}) {
        undoDragsAsOne(field, workspace);
    }
    undoDragsAsOne(distance_, workspace);
}

std::optional<double> LimitsPage::suggestedLimit() const {
    const auto& measured = session_.comparer->measured();
    const auto& judged = session_.comparer->judged();
    if (!measured || !judged || !judged->statistics || !measured->inspection.alignment ||
        measured->inspection.alignment->poor) {
        return std::nullopt;
    }
    // A defect of the part must not pass for a fixture, which reaches well away from it.
    const double furthest = std::max(judged->statistics->max, -judged->statistics->min);
    return furthest > measured->inspection.nominal->bounds().diagonal() / 25
               ? measured->inspection.alignment->suggestedLimit
               : std::nullopt;
}

void LimitsPage::setCorner(glm::dvec3 Box::*corner, int axis, double shown) {
    editPlan(session_.workspace, tr("Crop"), [&](Comparison& plan) {
        Box box = plan.crop.value_or(Box());
        (box.*corner)[axis] = std::clamp(shown, -1e12, 1e12) * millimetresPer(session_.preferences->displayUnit);
        plan.crop = box.min[axis] < box.max[axis] ? box : plan.crop;
    });
}

void LimitsPage::display() {
    const Comparison plan = session_.workspace.document().comparison.value_or(Comparison());
    const NumberFormat format = session_.format();
    const double perUnit = millimetresPer(format.unit);
    distanceCaption_->setText(tr("Distance limit (%1)").arg(symbol(format.unit)));
    distance_->setUnit(format.unit);
    distance_->setStep(roundStep(plan.tolerance / perUnit));
    distance_->setOptionalValue(plan.distanceLimit ? std::optional(*plan.distanceLimit / perUnit) : std::nullopt,
                                format.decimals());
    dropFixture_->setEnabled(!plan.distanceLimit && suggestedLimit());
    cropping_->setChecked(plan.crop.has_value());
    for (const auto& [field, corner] : {std::pair(low_, &Box::min), std::pair(high_, &Box::max)}) {
        field->setEnabled(plan.crop.has_value());
        field->setUnit(format.unit);
        field->setValue(plan.crop ? (*plan.crop).*corner / perUnit : glm::dvec3(0), format.decimals(),
                        roundStep(format.extent / perUnit / 150));
    }
}

} // namespace partscope
