#include "widgets/docks/inspection/section_panel.h"

#include "geometry/vectors.h"
#include "io/section_file.h"
#include "report/rows/analysis_rows.h"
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

SectionPanel::SectionPanel(const Needs& uses, const ProjectKeeper& keeper)
    : ToolPanel(uses), uses_(uses), handles_(uses),
      byFace_(uses, localAction(this, "sectionByFace", tr("Face"), ""),
              [this](const SharedCandidate& face) { return cutBy(face); }),
      add_(localAction(this, "addSection", tr("Add Plane"), "plus", [this] { addPlane(); })),
      export_(localAction(this, "exportSection", tr("Export as SVG or DXF…"), "export", [this, &keeper] {
          saveAs(uses_, keeper, this, {tr("Export Section"), "-section.svg", {{"SVG", {"svg"}}, {"DXF", {"dxf"}}}},
                 [section = section_](const QString& path, const Progress&) {
                     writeSection(section->section, path);
                     return Diagnostics();
                 });
      })) {
    tabs_->setAccessibleName(tr("Section planes"));
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setUsesScrollButtons(false);
    makeEditor();
    layOut(column, {rowOf({tabs_, buttonFor(add_, Qt::ToolButtonIconOnly), spring}), editor_, remark, spring});

    untilStill_.setSingleShot(true);
    untilStill_.setInterval(150);
    connect(&untilStill_, &QTimer::timeout, this, &SectionPanel::measure);
    connect(tabs_, &QTabBar::currentChanged, &handles_, &SectionHandles::setCurrent);
    const auto follow = [this] {
        if (std::exchange(measured_, plane()) != measured_ || !section_) {
            recompute();
        } else {
            refresh();
        }
    };
    connect(byFace_.action(), &QAction::toggled, this, [this](bool picking) {
        handles_.setInUse(!picking && isInUse());
        display();
    });
    connect(&handles_, &SectionHandles::changed, this, follow);
    connect(&uses_.workspace, &Workspace::sceneChanged, this, follow);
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
        uses_.workspace.change(tr("Remove Section"),
                               [this](Document& document) { document.sections.removeAt(handles_.current()); });
    };
    const auto face = [this] {
        const Camera& camera = uses_.rig.destination();
        const glm::dvec3 target = camera.target() - plane()->heightOf(camera.target()) * plane()->normal;
        uses_.rig.glideTo(
            lookingAt(camera, target + camera.distance * plane()->normal, target, direction(camera.upAxis)));
    };
    const auto flip = [this] { handles_.setPlane({plane()->point, -plane()->normal + 0.0}); };
    planeActions_ = {localAction(this, "flipSection", tr("Flip"), "flip", flip),
                     localAction(this, "faceSection", tr("Look At"), "shown", face),
                     localAction(this, "removeSection", tr("Remove"), "delete", remove)};
    addActions(planeActions_ + QList{add_, export_});
    position_ = new NumberField("sectionPosition", tr("Position"));
    normal_ = new VectorField("sectionNormal", tr("Normal"));
    named(slider_, "sectionSlider", tr("Position"))->setRange(0, sliderSteps);
    slider_->setSingleStep(sliderSteps / 100);
    slider_->setPageStep(sliderSteps / 10);
    layOutColumn(editor_, {buttonRow(directions), position_->caption(tr("Position (%1)")),
                           rowOf({{slider_, 2}, {position_, 1}}), quietLabel(tr("Normal, towards what is cut away")),
                           normal_, buttonRow(planeActions_), 6, figures_, buttonRow({export_})});

    Workspace& workspace = uses_.workspace;
    connect(position_, &NumberField::entered, this, [this](double value) {
        if (const auto now = plane(); now && std::abs(value) < 1e15) {
            handles_.setPlane(movedTo(*now, value));
        }
    });
    connect(slider_, &QSlider::valueChanged, this, [this](int value) {
        const auto [start, length] = stretchOf(uses_.workspace.scene()->bounds(), canonical(plane()->normal));
        handles_.setPlane(movedTo(*plane(), start + length * value / sliderSteps));
    });
    connect(normal_, &VectorField::entered, this, [this](int axis, double value) {
        if (const auto now = plane()) {
            glm::dvec3 normal = now->normal;
            normal[axis] = std::clamp(value, -1e9, 1e9);
            const glm::dvec3 middle = uses_.workspace.scene()->bounds().centre();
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
    if (!plane() && !uses_.workspace.scene()->bounds().empty()) {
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
    return current < 0 ? std::nullopt : std::optional(uses_.workspace.document().sections[current]);
}

Plane SectionPanel::planeAcross(const glm::dvec3& axis) const {
    const glm::dvec3 normal = glm::dot(axis, uses_.rig.destination().forward()) > 0 ? -axis : axis;
    return planeAt(normal, glm::dot(uses_.workspace.scene()->bounds().centre(), normal));
}

void SectionPanel::addPlane() {
    Document document = uses_.workspace.document();
    const Camera& camera = uses_.rig.destination();
    // The axis that the view shows best, of those not yet cut across; an upright cut if it is a tie.
    const auto merit = [&](Axis axis) {
        const bool taken = std::ranges::any_of(std::as_const(document.sections), [&](const Plane& other) {
            return std::abs(glm::dot(other.normal, direction(axis))) > 0.99;
        });
        return std::abs(glm::dot(camera.forward(), direction(axis))) - (axis == camera.upAxis ? 0.1 : 0) -
               (taken ? 2 : 0);
    };
    document.sections.append(planeAcross(direction(std::ranges::max({Axis::X, Axis::Y, Axis::Z}, {}, merit))));
    uses_.workspace.edit(tr("Add Section"), document);
    handles_.setCurrent(mostSections);
}

bool SectionPanel::cutBy(const SharedCandidate& picked) {
    if (!picked || !picked->feature.centre) {
        Q_EMIT uses_.messages.done(tr("That is not a flat or round face."));
        return false;
    }
    const Feature& face = picked->feature;
    glm::dvec3 normal = face.direction.value_or(plane().value_or(Plane()).normal);
    if (face.kind == FeatureKind::Cylinder || face.kind == FeatureKind::Cone) {
        const glm::dmat3 frame = frameAbout(normal);
        const glm::dvec3 sight = uses_.rig.destination().forward();
        normal = planeAcross(frame[std::abs(glm::dot(frame[0], sight)) > std::abs(glm::dot(frame[1], sight)) ? 0 : 1])
                     .normal;
    }
    handles_.setPlane(planeAt(normal, glm::dot(*face.centre, normal)));

    return true;
}

void SectionPanel::measure() {
    if (handles_.isDragging() || slider_->isSliderDown()) {
        untilStill_.start();
    } else if (const auto now = plane(); now && !uses_.workspace.scene()->hasPreview()) {
        analyse(tr("Measuring the section"), section_, [now](const Surfaces& surfaces, const Progress& progress) {
            return analyseSection(surfaces, *now, progress);
        });
    }
}

void SectionPanel::display() {
    const auto count = static_cast<int>(uses_.workspace.document().sections.size());
    const QSignalBlocker quietTabs(tabs_);
    const QSignalBlocker quietSlider(slider_);
    while (tabs_->count() > count) {
        tabs_->removeTab(count);
    }
    while (tabs_->count() < count) {
        tabs_->addTab(tr("Plane %1").arg(tabs_->count() + 1));
    }
    tabs_->setCurrentIndex(handles_.current());
    add_->setEnabled(count < mostSections && !uses_.workspace.scene()->bounds().empty());
    editor_->setVisible(count > 0);
    enableAll(planeActions_, count > 0);
    export_->setEnabled(section_ && !section_->section.outlines.empty());
    const auto now = plane();
    if (!now) {
        remark->setText(tr("There is no section. Add a plane with +."));
        return;
    }
    const NumberFormat format = uses_.format();

    const double position = glm::dot(now->point, canonical(now->normal));
    const auto [start, length] = stretchOf(uses_.workspace.scene()->bounds(), canonical(now->normal));
    position_->setLength(position, format.unit, format.decimals(), format.extent / 150);
    slider_->setValue(length > 0 ? qRound(sliderSteps * std::clamp((position - start) / length, 0.0, 1.0)) : 0);
    normal_->setValue(now->normal, 4, 0.01);

    // The rows stay while the plane is dragged, so that nothing below them jumps.
    Summary summary = summaryOf(section_ ? *section_ : SectionResult(), format);
    for (Row& row : section_ ? std::span<Row>() : summary.rows) {
        row.value.text = "…";
    }
    figures_->setSummary(summary);
    if (byFace_.isInUse()) {
        remark->setText(tr("Click a flat face to cut along it, or a round one to cut through its axis."));
    } else {
        remark->setText(count > 1 ? tr("The figures are of this plane's whole cut, whatever the others take away.")
                                  : tr("Drag the arrow or the frame. The section stays while you use other tools."));
    }
}

} // namespace partscope
