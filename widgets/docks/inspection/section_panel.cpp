#include "widgets/docks/inspection/section_panel.h"

#include "geometry/vectors.h"
#include "io/section_file.h"
#include "widgets/files/exports.h"

namespace partscope {
namespace {

constexpr int sliderSteps = 1000;

/// Where along a direction a box starts, and how long it is.
std::pair<double, double> stretchOf(const Box& bounds, const glm::dvec3& along) {
    const double length = bounds.extentAlong(along);
    return {glm::dot(bounds.centre(), along) - length / 2, length};
}

/// Positions count along the normal's positive sense, so that flipping a plane leaves its number alone.
Plane movedTo(const Plane& plane, double position) {
    return planeAt(plane.normal, glm::dot(canonical(plane.normal), plane.normal) > 0 ? position : -position);
}

} // namespace

SectionPanel::SectionPanel(Session& shared, const ProjectKeeper& keeper)
    : ToolPanel(shared), handles_(shared), byFace_(shared, localAction(this, "sectionByFace", tr("Face"), ""),
                                                   [this](const PickedFeature& face) { return cutBy(face); }),
      add_(localAction(this, "addSection", tr("Add Plane"), "plus", [this] { addPlane(); })),
      export_(localAction(this, "exportSection", tr("Export as SVG or DXF…"), "export", [this, &keeper] {
          saveAs(session, keeper, this, {tr("Export Section"), "-section.svg", {{"SVG", {"svg"}}, {"DXF", {"dxf"}}}},
                 [section = section_](const QString& path, const Progress&) {
                     writeSection(*section, path);
                     return QStringList();
                 });
      })) {
    tabs_->setAccessibleName(tr("Section planes"));
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    auto* top = new QHBoxLayout;
    top->addWidget(tabs_);
    top->addWidget(buttonFor(add_, Qt::ToolButtonIconOnly));
    top->addStretch();
    makeEditor();
    column->addLayout(top);
    column->addWidget(editor_);
    column->addWidget(remark_);
    column->addStretch();

    untilStill_.setSingleShot(true);
    untilStill_.setInterval(150);
    connect(&untilStill_, &QTimer::timeout, this, &SectionPanel::measure);
    connect(tabs_, &QTabBar::currentChanged, &handles_, &SectionHandles::setCurrent);
    const auto follow = [this] {
        if (std::exchange(measured_, plane()) != measured_ || !section_) {
            recompute();
        } else if (isInUse()) {
            display();
        }
    };
    connect(byFace_.action(), &QAction::toggled, this, [this](bool picking) {
        handles_.setInUse(!picking && isInUse());
        display();
    });
    connect(&handles_, &SectionHandles::changed, this, follow);
    connect(&session.workspace, &Workspace::sceneChanged, this, follow);
}

void SectionPanel::makeEditor() {
    QList<QAction*> directions =
        axisActions(this, "section", [this](const glm::dvec3& axis) { handles_.setPlane(planeAcross(axis)); });
    for (QAction* action : directions) {
        action->setToolTip(tr("Cut square to %1, through the middle").arg(action->text()));
    }
    directions.append(byFace_.action());
    byFace_.action()->setToolTip(tr("Cut along a flat face, or through the axis of a round one"));
    const auto remove = [this] {
        session.workspace.change(tr("Remove Section"),
                                 [this](Document& document) { document.sections.removeAt(handles_.current()); });
    };
    const auto face = [this] {
        const Camera& camera = session.rig.destination();
        const glm::dvec3 target = camera.target() - plane()->heightOf(camera.target()) * plane()->normal;
        session.rig.glideTo(
            lookingAt(camera, target + camera.distance * plane()->normal, target, direction(camera.upAxis)));
    };
    const auto flip = [this] { handles_.setPlane({plane()->point, -plane()->normal + 0.0}); };
    planeActions_ = {localAction(this, "flipSection", tr("Flip"), "flip", flip),
                     localAction(this, "faceSection", tr("Look At"), "shown", face),
                     localAction(this, "removeSection", tr("Remove"), "delete", remove)};
    addActions(planeActions_ + QList{add_, export_});
    position_ = new NumberField("sectionPosition", tr("Position"));
    normal_ = new VectorField("sectionNormal", tr("Normal"));
    slider_->setObjectName("sectionSlider");
    slider_->setAccessibleName(tr("Position"));
    slider_->setRange(0, sliderSteps);
    slider_->setSingleStep(sliderSteps / 100);
    slider_->setPageStep(sliderSteps / 10);
    auto* positionRow = new QHBoxLayout;
    positionRow->addWidget(slider_, 2);
    positionRow->addWidget(position_, 1);

    auto* rows = new QVBoxLayout(editor_);
    rows->setContentsMargins({});
    rows->addLayout(buttonRow(directions));
    rows->addWidget(positionCaption_);
    rows->addLayout(positionRow);
    rows->addWidget(quietLabel(tr("Normal, towards what is cut away")));
    rows->addWidget(normal_);
    rows->addLayout(buttonRow(planeActions_));
    rows->addSpacing(6);
    rows->addWidget(figures_);
    rows->addLayout(buttonRow({export_}));

    Workspace& workspace = session.workspace;
    connect(position_, &NumberField::entered, this, [this](double value) {
        if (const auto now = plane(); now && std::abs(value) < 1e15) {
            handles_.setPlane(movedTo(*now, value * millimetresPer(session.preferences->displayUnit)));
        }
    });
    connect(slider_, &QSlider::valueChanged, this, [this](int value) {
        const auto [start, length] = stretchOf(session.workspace.scene()->bounds(), canonical(plane()->normal));
        handles_.setPlane(movedTo(*plane(), start + length * value / sliderSteps));
    });
    connect(normal_, &VectorField::entered, this, [this](int axis, double value) {
        if (const auto now = plane()) {
            glm::dvec3 normal = now->normal;
            normal[axis] = std::clamp(value, -1e9, 1e9);
            const glm::dvec3 middle = session.workspace.scene()->bounds().centre();
            handles_.setPlane(glm::length(normal) > 1e-9
                                  ? Plane{middle - now->heightOf(middle) * now->normal, glm::normalize(normal)}
                                  : *now);
        }
    });
    connect(slider_, &QSlider::sliderPressed, &workspace, &Workspace::beginGesture);
    connect(slider_, &QSlider::sliderReleased, &workspace, &Workspace::endGesture);
    undoDragsAsOne(position_, workspace);
    undoDragsAsOne(normal_, workspace);
}

void SectionPanel::begin() {
    handles_.setInUse(true);
    if (!plane() && !session.workspace.scene()->bounds().empty()) {
        addPlane();
    }
}

void SectionPanel::end() {
    byFace_.cancel();
    handles_.setInUse(false);
    untilStill_.stop();
}

std::optional<Plane> SectionPanel::plane() const {
    const int current = handles_.current();
    return current < 0 ? std::nullopt : std::optional(session.workspace.document().sections[current]);
}

Plane SectionPanel::planeAcross(const glm::dvec3& axis) const {
    const glm::dvec3 normal = glm::dot(axis, session.rig.destination().forward()) > 0 ? -axis : axis;
    return planeAt(normal, glm::dot(session.workspace.scene()->bounds().centre(), normal));
}

void SectionPanel::addPlane() {
    Document document = session.workspace.document();
    const Camera& camera = session.rig.destination();
    // The axis that the view shows best, of those not yet cut across; an upright cut if it is a tie.
    const auto merit = [&](Axis axis) {
        const bool taken = std::ranges::any_of(std::as_const(document.sections), [&](const Plane& other) {
            return std::abs(glm::dot(other.normal, direction(axis))) > 0.99;
        });
        return std::abs(glm::dot(camera.forward(), direction(axis))) - (axis == camera.upAxis ? 0.1 : 0) -
               (taken ? 2 : 0);
    };
    document.sections.append(planeAcross(direction(std::ranges::max({Axis::X, Axis::Y, Axis::Z}, {}, merit))));
    session.workspace.edit(tr("Add Section"), document);
    handles_.setCurrent(mostSections);
}

bool SectionPanel::cutBy(const PickedFeature& picked) {
    if (!picked || !picked->feature.centre) {
        Q_EMIT session.messages.done(tr("That is not a flat or round face."));
        return false;
    }
    const Feature& face = picked->feature;
    glm::dvec3 normal = face.direction.value_or(plane().value_or(Plane()).normal);
    if (face.kind == FeatureKind::Cylinder || face.kind == FeatureKind::Cone) {
        const glm::dmat3 frame = frameAbout(normal);
        const glm::dvec3 sight = session.rig.destination().forward();
        normal = planeAcross(frame[std::abs(glm::dot(frame[0], sight)) > std::abs(glm::dot(frame[1], sight)) ? 0 : 1])
                     .normal;
    }
    handles_.setPlane(planeAt(normal, glm::dot(*face.centre, normal)));

    return true;
}

void SectionPanel::measure() {
    if (handles_.isDragging() || slider_->isSliderDown()) {
        untilStill_.start();
    } else if (const auto now = plane(); now && !session.workspace.scene()->hasPreview()) {
        work(tr("Measuring the section"), [this, now, scene = session.workspace.scene()](const Progress& progress) {
            return [this, found = std::make_shared<const Section>(
                              cut(placedBodiesOf(scene->visibleInstances()), *now, progress))] { section_ = found; };
        });
    }
}

void SectionPanel::display() {
    const auto count = static_cast<int>(session.workspace.document().sections.size());
    const QSignalBlocker quietTabs(tabs_);
    const QSignalBlocker quietSlider(slider_);
    while (tabs_->count() > count) {
        tabs_->removeTab(count);
    }
    while (tabs_->count() < count) {
        tabs_->addTab(tr("Plane %1").arg(tabs_->count() + 1));
    }
    tabs_->setCurrentIndex(handles_.current());
    add_->setEnabled(count < mostSections && !session.workspace.scene()->bounds().empty());
    editor_->setVisible(count > 0);
    enableAll(planeActions_, count > 0);
    export_->setEnabled(section_ && !section_->outlines.empty());
    const auto now = plane();
    if (!now) {
        remark_->setText(tr("There is no section. Add a plane with +."));
        return;
    }
    const NumberFormat format = session.format();
    const double perUnit = millimetresPer(format.unit);
    const double position = glm::dot(now->point, canonical(now->normal));
    const auto [start, length] = stretchOf(session.workspace.scene()->bounds(), canonical(now->normal));
    positionCaption_->setText(tr("Position (%1)").arg(symbol(format.unit)));
    position_->setUnit(format.unit);
    position_->setValue(position / perUnit, format.decimals());
    position_->setStep(roundStep(format.extent / perUnit / 150));
    slider_->setValue(length > 0 ? qRound(sliderSteps * std::clamp((position - start) / length, 0.0, 1.0)) : 0);
    normal_->setValue(now->normal, 4, 0.01);

    const QString unknown = "…";
    const bool rough = section_ && section_->approximate;
    const QString area = section_ && section_->area ? format.figure({Quantity::Area, *section_->area, rough})
                                                    : tr("None: the cut is open");
    figures_->setRows(
        {{tr("Area"), section_ ? area : unknown},
         {tr("Perimeter"), section_ ? format.figure({Quantity::Length, section_->perimeter, rough}) : unknown},
         {tr("Loops"),
          section_ ? QString::number(std::ranges::count_if(section_->outlines, &Outline::closed)) : unknown}});
    if (byFace_.isInUse()) {
        remark_->setText(tr("Click a flat face to cut along it, or a round one to cut through its axis."));
    } else {
        remark_->setText(count > 1 ? tr("The figures are of this plane's whole cut, whatever the others take away.")
                                   : tr("Drag the arrow or the frame. The section stays while you use other tools."));
    }
}

} // namespace partscope
