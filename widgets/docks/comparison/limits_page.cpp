#include "widgets/docks/comparison/limits_page.h"

namespace partscope {

LimitsPage::LimitsPage(const Needs& uses)
    : uses_(uses), distance_(new NumberField("distanceLimit", tr("Distance limit"))),
      cropping_(new QCheckBox(tr("Only points in this box"))), low_(new VectorField("cropLow", tr("Lowest corner"))),
      high_(new VectorField("cropHigh", tr("Highest corner"))) {
    Workspace& workspace = uses.workspace;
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
    distance_->allowEmpty();
    layOutColumn(
        this,
        {captionedRow(distance_->caption(tr("Distance limit (%1)")), distance_), cropping_,
         quietLabel(tr("Lowest corner")), low_, quietLabel(tr("Highest corner")), high_,
         quietLabel(tr("Points that are left out take no part in the figures. The report says how many there are.")),
         spring},
        6);

    connect(distance_, &NumberField::entered, this, limitTo);
    connect(distance_, &NumberField::emptied, this, [limitTo] { limitTo(std::nullopt); });
    connect(cropping_, &QCheckBox::clicked, this, [&workspace](bool on) {
        editPlan(workspace, tr("Crop"),
                 [&](Comparison& plan) { plan.crop = on ? usualCropOf(*workspace.scene()) : std::nullopt; });
    });
    connect(low_, &VectorField::entered, this, [this](int axis, double value) { setCorner(&Box::min, axis, value); });
    connect(high_, &VectorField::entered, this, [this](int axis, double value) { setCorner(&Box::max, axis, value); });
    for (const VectorField* field : {low_, high_}) {
        undoDragsAsOne(field, workspace);
    }
    undoDragsAsOne(distance_, workspace);
}

std::optional<double> LimitsPage::suggestedLimit() const {
    const auto& inspection = uses_.comparer.inspection();
    return inspection ? inspection->findings.fixtureLimit : std::nullopt;
}

void LimitsPage::setCorner(glm::dvec3 Box::*corner, int axis, double value) {
    editPlan(uses_.workspace, tr("Crop"), [&](Comparison& plan) {
        Box box = plan.crop.value_or(Box());
        (box.*corner)[axis] = std::clamp(value, -1e12, 1e12);
        plan.crop = box.min[axis] < box.max[axis] ? box : plan.crop;
    });
}

void LimitsPage::display() {
    const Comparison plan = uses_.workspace.document().comparison.value_or(Comparison());
    const NumberFormat format = uses_.format();
    distance_->setLength(plan.distanceLimit, format.unit, format.decimals(), plan.tolerance);
    dropFixture_->setEnabled(!plan.distanceLimit && suggestedLimit());
    cropping_->setChecked(plan.crop.has_value());
    for (const auto& [field, corner] : {std::pair(low_, &Box::min), std::pair(high_, &Box::max)}) {
        field->setEnabled(plan.crop.has_value());
        field->setLengths(plan.crop ? (*plan.crop).*corner : glm::dvec3(0), format.unit, format.decimals(),
                          format.extent / 150);
    }
}

} // namespace partscope
