#include "widgets/docks/camera_panel.h"

#include <QGridLayout>

namespace partscope {
namespace {

QComboBox* choice(const QString& name, const QString& accessibleName, const QStringList& items) {
    auto* box = named(new QComboBox, name, accessibleName);
    box->addItems(items);
    return box;
}

} // namespace

CameraPanel::CameraPanel(const Needs& uses)
    : uses_(uses), mode_(choice("cameraMode", tr("Mode"), {tr("CAD"), tr("Orbit"), tr("Fly")})),
      projection_(choice("cameraProjection", tr("Projection"), {tr("Perspective"), tr("Orthographic")})),
      upAxis_(choice("cameraUp", tr("Up"), {"X", "Y", "Z"})), position_(new VectorField("position", tr("Position"))),
      target_(new VectorField("target", tr("Target"))),
      fieldOfView_(new NumberField("fieldOfView", tr("Field of view"))), near_(new NumberField("near", tr("Near"))),
      far_(new NumberField("far", tr("Far"))), automaticDepth_(new QCheckBox(tr("Automatic"))),
      speed_(new NumberField("speed", tr("Key speed"))),
      sensitivity_(new NumberField("sensitivity", tr("Sensitivity in degrees per pixel"))) {
    automaticDepth_->setObjectName("automaticDepth");
    automaticDepth_->setToolTip(tr("The near and far planes follow the scene"));
    addFields();
    connectCameraFields();
    connectNavigationFields();
    connect(&uses.rig, &CameraRig::changed, this, &CameraPanel::refresh);
    connect(&uses.preferences, &Preferences::changed, this, &CameraPanel::refresh);
    connect(&uses.workspace, &Workspace::sceneChanged, this, &CameraPanel::refresh);
}

void CameraPanel::addFields() {
    auto* column = new QVBoxLayout(this);
    column->setSpacing(5);
    const auto addRow = [&](const QList<std::pair<QString, QWidget*>>& cells, bool even) {
        auto* grid = new QGridLayout;
        grid->setSpacing(4);
        for (int i = 0; i < cells.size(); ++i) {
            grid->addWidget(captionLabel(cells[i].first), 0, i);
            grid->addWidget(cells[i].second, 1, i);
            grid->setColumnStretch(i, even ? 1 : 0);
        }
        column->addLayout(grid);
    };
    addRow({{tr("Mode"), mode_}, {tr("Projection"), projection_}, {tr("Up"), upAxis_}}, false);
    layOut(column, {position_->caption(tr("Position (%1)")), position_, target_->caption(tr("Target (%1)")), target_});
    addRow({{tr("Near"), near_}, {tr("Far"), far_}, {QString(), automaticDepth_}}, true);
    addRow({{tr("Field of view"), fieldOfView_}, {tr("Key speed"), speed_}, {tr("Sensitivity"), sensitivity_}}, true);
    column->addStretch();
}

void CameraPanel::connectCameraFields() {
    CameraRig& rig = uses_.rig;
    connect(projection_, &QComboBox::activated, this,
            [&rig](int index) { rig.setProjection(static_cast<Projection>(index)); });
    connect(upAxis_, &QComboBox::activated, this, [&rig](int index) { rig.setUpAxis(static_cast<Axis>(index)); });
    const auto aim = [this](bool movesEye, int axis, double value) {
        change([&](Camera& camera) {
            glm::dvec3 eye = camera.eye;
            glm::dvec3 target = camera.target();
            (movesEye ? eye : target)[axis] = value;
            camera = lookingAt(camera, eye, target, direction(camera.upAxis));
        });
    };
    connect(position_, &VectorField::entered, this, [aim](int axis, double value) { aim(true, axis, value); });
    connect(target_, &VectorField::entered, this, [aim](int axis, double value) { aim(false, axis, value); });
    connect(fieldOfView_, &NumberField::entered, this, [this](double value) {
        change(
            [&](Camera& camera) { camera.fieldOfView = std::clamp(value, narrowestFieldOfView, widestFieldOfView); });
    });
    connect(near_, &NumberField::entered, this, [this](double value) {
        change([&](Camera& camera) { camera.fixedDepth = DepthRange{value, depths().farthest}; });
    });
    connect(far_, &NumberField::entered, this, [this](double value) {
        change([&](Camera& camera) { camera.fixedDepth = DepthRange{depths().nearest, value}; });
    });
    connect(automaticDepth_, &QCheckBox::clicked, this, [this](bool automatic) {
        change([&](Camera& camera) { camera.fixedDepth = automatic ? std::nullopt : std::optional(depths()); });
    });
}

void CameraPanel::connectNavigationFields() {
    const auto set = [this](auto field, auto value) { uses_.preferences.set(field, value); };
    connect(mode_, &QComboBox::activated, this,
            [set](int index) { set(&NavigationSettings::mode, static_cast<NavigationMode>(index)); });
    connect(speed_, &NumberField::entered, this,
            [set](double value) { set(&NavigationSettings::speed, std::clamp(value, 0.01, 100.0)); });
    connect(sensitivity_, &NumberField::entered, this,
            [set](double value) { set(&NavigationSettings::degreesPerPixel, std::clamp(value, 0.01, 5.0)); });
    fieldOfView_->setStep(0.5);
    speed_->setStep(0.02);
    sensitivity_->setStep(0.01);
}

DepthRange CameraPanel::depths() const {
    return depthRangeOf(uses_.rig.camera(), uses_.workspace.scene()->bounds(), uses_.preferences->ground);
}

void CameraPanel::change(const std::function<void(Camera&)>& edit) {
    Camera camera = uses_.rig.destination();
    edit(camera);
    if (isValid(camera)) {
        uses_.rig.jumpTo(camera);
    }
}

void CameraPanel::refresh() {
    if (!isVisible()) {
        return;
    }
    const Camera& camera = uses_.rig.camera();
    const NavigationSettings& navigation = uses_.preferences->navigation;
    const Unit unit = uses_.preferences->displayUnit;
    const double step = camera.distance / 150;
    const int decimals =
        std::max(0, 2 - static_cast<int>(std::lround(std::log10(roundStep(step / millimetresPer(unit))))));

    mode_->setCurrentIndex(static_cast<int>(navigation.mode));
    projection_->setCurrentIndex(static_cast<int>(camera.projection));
    upAxis_->setCurrentIndex(static_cast<int>(camera.upAxis));
    position_->setLengths(camera.eye, unit, decimals, step);
    target_->setLengths(camera.target(), unit, decimals, step);
    near_->setLength(depths().nearest, unit, decimals, step);
    far_->setLength(depths().farthest, unit, decimals, step);
    automaticDepth_->setChecked(!camera.fixedDepth);
    fieldOfView_->setValue(camera.fieldOfView, 2);
    speed_->setValue(navigation.speed, 2);
    sensitivity_->setValue(navigation.degreesPerPixel, 2);
}

} // namespace partscope
