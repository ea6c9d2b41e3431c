#include "widgets/docks/comparison/settings_page.h"
#include "report/text/names.h"
#include <QFormLayout>

namespace partscope {

namespace {

/// None, then to either side of each axis.
std::optional<glm::dvec3> sideNumbered(int index) {
    return index == 0
               ? std::nullopt
               : std::optional(direction(static_cast<Axis>((index - 1) / 2)) * (index % 2 == 1 ? 1.0 : -1.0) + 0.0);
}

} // namespace

SettingsPage::SettingsPage(const Needs& uses)
    : uses_(uses), distance_(new NumberField("distanceLimit", tr("Distance limit"))),
      cropping_(new QCheckBox(tr("Only points in this box"))), low_(new VectorField("cropLow", tr("Lowest corner"))),
      high_(new VectorField("cropHigh", tr("Highest corner"))) {
    Workspace& workspace = uses.workspace;
    const auto limitTo = [&workspace](const std::optional<double>& limit) {
        editPlan(workspace, tr("Set the Distance Limit"), [&](Plan& plan) { plan.distanceLimit = limit; });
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
        {makeSettings(), captionedRow(distance_->caption(tr("Distance limit (%1)")), distance_), cropping_,
         quietLabel(tr("Lowest corner")), low_, quietLabel(tr("Highest corner")), high_,
         quietLabel(tr("Points that are left out take no part in the figures. The report says how many there are.")),
         spring},
        6);

    connect(distance_, &NumberField::entered, this, limitTo);
    connect(distance_, &NumberField::emptied, this, [limitTo] { limitTo(std::nullopt); });
    connect(cropping_, &QCheckBox::clicked, this, [&workspace](bool on) {
        editPlan(workspace, tr("Crop"),
                 [&](Plan& plan) { plan.crop = on ? usualCropOf(*workspace.scene()) : std::nullopt; });
    });
    connect(low_, &VectorField::entered, this, [this](int axis, double value) { setCorner(&Box::min, axis, value); });
    connect(high_, &VectorField::entered, this, [this](int axis, double value) { setCorner(&Box::max, axis, value); });
    for (const VectorField* field : {low_, high_}) {
        undoDragsAsOne(field, workspace);
    }
    undoDragsAsOne(distance_, workspace);
}

QLayout* SettingsPage::makeSettings() {
    Workspace& workspace = uses_.workspace;
    const QString description = tr("Change a Setting");
    auto* form = new QFormLayout;
    form->setVerticalSpacing(3);
    named(standard_, "standard", tr("Standard"))->addItems({nameOf(Plan::Standard::Asme), nameOf(Plan::Standard::Iso)});
    form->addRow(captionLabel(tr("Standard")), standard_);
    connect(standard_, &QComboBox::activated, this, [&workspace, description](int index) {
        editPlan(workspace, description, [&](Plan& plan) { plan.standard = static_cast<Plan::Standard>(index); });
    });
    const auto addNumber = [&](const char* name, const QString& caption, const QString& tip,
                               const std::function<double(const Plan&)>& read,
                               const std::function<void(Plan&, double)>& write) {
        auto* field = numbers_.emplace_back(new NumberField(name, caption), read).first;
        field->setToolTip(tip);
        form->addRow(captionLabel(caption), field);
        undoDragsAsOne(field, workspace);
        connect(field, &NumberField::entered, this, [&workspace, description, write](double value) {
            editPlan(workspace, description, [&](Plan& plan) { write(plan, value); });
        });
    };
    addNumber(
        "coverage", tr("Coverage needed (%)"), tr("A check passes only if this much of its feature was seen"),
        [](const Plan& plan) { return 100 * plan.coverage; },
        [](Plan& plan, double value) { plan.coverage = std::clamp(value / 100, 0.0, 1.0); });
    addNumber(
        "neighbours", tr("Neighbours averaged"), tr("With 1, the points are used as they are"),
        [](const Plan& plan) { return plan.cleaning.neighbours; },
        [](Plan& plan, double value) { plan.cleaning.neighbours = static_cast<int>(std::clamp(value, 1.0, 1000.0)); });
    addNumber(
        "strayLimit", tr("Stray limit (× noise)"),
        tr("A point further from its neighbours is dropped, unless others agree"),
        [](const Plan& plan) { return plan.cleaning.strayLimit; },
        [](Plan& plan, double value) { plan.cleaning.strayLimit = std::clamp(value, 3.0, 1000.0); });
    addNumber(
        "edgeStrip", tr("Edge strip (× spacing)"), tr("The strip along sharp edges that the scanner rounds off"),
        [](const Plan& plan) { return plan.cleaning.edgeStrip; },
        [](Plan& plan, double value) { plan.cleaning.edgeStrip = std::clamp(value, 0.0, 50.0); });
    named(scannedFrom_, "scannedFrom", tr("Sheet scanned from"))
        ->addItems({tr("Unknown"), "+X", "−X", "+Y", "−Y", "+Z", "−Z"});
    scannedFrom_->setToolTip(tr("For a scan of one side that has no normals"));
    form->addRow(captionLabel(tr("Sheet scanned from")), scannedFrom_);
    connect(scannedFrom_, &QComboBox::activated, this, [&workspace, description](int index) {
        editPlan(workspace, description, [&](Plan& plan) { plan.cleaning.scannedFrom = sideNumbered(index); });
    });
    facing_->setObjectName("facing");
    facing_->setText(tr("Match thin walls by facing"));
    form->addRow(facing_);
    connect(facing_, &QCheckBox::clicked, this, [&workspace, description](bool on) {
        editPlan(workspace, description, [&](Plan& plan) { plan.cleaning.facing = on; });
    });
    return form;
}

std::optional<double> SettingsPage::suggestedLimit() const {
    const auto& inspection = uses_.comparer.inspection();
    return inspection ? inspection->findings.fixtureLimit : std::nullopt;
}

void SettingsPage::setCorner(glm::dvec3 Box::*corner, int axis, double value) {
    editPlan(uses_.workspace, tr("Crop"), [&](Plan& plan) {
        Box box = plan.crop.value_or(Box());
        (box.*corner)[axis] = std::clamp(value, -1e12, 1e12);
        plan.crop = box.min[axis] < box.max[axis] ? box : plan.crop;
    });
}

void SettingsPage::display() {
    const Plan plan = uses_.workspace.document().plan.value_or(Plan());
    const NumberFormat format = uses_.format();
    distance_->setLength(plan.distanceLimit, format.unit, format.decimals(), usualTolerance);
    dropFixture_->setEnabled(!plan.distanceLimit && suggestedLimit());
    standard_->setCurrentIndex(static_cast<int>(plan.standard));
    facing_->setChecked(plan.cleaning.facing);
    for (const auto& [field, read] : numbers_) {
        field->setValue(read(plan), 1);
    }
    scannedFrom_->setCurrentIndex(-1);
    for (int index = 0; index < scannedFrom_->count(); ++index) {
        if (sideNumbered(index) == plan.cleaning.scannedFrom) {
            scannedFrom_->setCurrentIndex(index);
        }
    }
    cropping_->setChecked(plan.crop.has_value());
    for (const auto& [field, corner] : {std::pair(low_, &Box::min), std::pair(high_, &Box::max)}) {
        field->setEnabled(plan.crop.has_value());
        field->setLengths(plan.crop ? (*plan.crop).*corner : glm::dvec3(0), format.unit, format.decimals(),
                          format.extent / 150);
    }
}

} // namespace partscope
