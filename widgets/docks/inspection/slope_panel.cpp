#include "widgets/docks/inspection/slope_panel.h"

#include "analysis/slope/slope.h"
#include "camera/handle_drag.h"
#include "widgets/tools/handle_parts.h"

namespace partscope {

SlopePanel::SlopePanel(Session& shared, Kind kind)
    : ToolPanel(shared), kind_(kind), limit_(kind == Kind::Overhang ? 45 : 1),
      byFace_(shared, localAction(this, kind == Kind::Overhang ? "overhangByFace" : "draftByFace", tr("Face"), ""),
              [this](const PickedFeature& face) { return takeDirectionOf(face); }) {
    const bool overhang = kind == Kind::Overhang;
    const QString name = overhang ? "overhang" : "draft";
    const QString caption = overhang ? tr("Build direction") : tr("Pull direction");
    const QString limitCaption = overhang ? tr("Steepest overhang (°)") : tr("Least draft (°)");
    QList<QAction*> directions = axisActions(this, name, [this](const glm::dvec3& axis) { setDirection(axis); });
    directions.append(localAction(this, name + "Flip", tr("Flip"), "", [this] { setDirection(-chosenDirection()); }));
    directions.append(byFace_.action());
    byFace_.action()->setToolTip(overhang ? tr("Click the face that lies on the build plate")
                                          : tr("Click a face whose normal or axis is the pull"));
    verdict_ = verdictLabel(name + "Verdict");
    directionField_ = new VectorField(name + "Direction", caption);
    limitField_ = new NumberField(name + "Limit", limitCaption);
    limitField_->setStep(overhang ? 1 : 0.1);

    column->addWidget(quietLabel(caption));
    column->addLayout(buttonRow(directions));
    column->addWidget(directionField_);
    column->addLayout(captionedRow(quietLabel(limitCaption), limitField_));
    column->addWidget(verdict_);
    column->addWidget(figures_);
    column->addWidget(remark_);
    column->addStretch();

    connect(directionField_, &VectorField::entered, this, [this](int axis, double value) {
        glm::dvec3 wanted = chosenDirection();
        wanted[axis] = std::clamp(value, -1e9, 1e9);
        setDirection(glm::length(wanted) > 1e-9 ? wanted : chosenDirection());
    });
    connect(limitField_, &NumberField::entered, this, [this](double value) {
        limit_ = std::clamp(value, 0.1, 89.0);
        recompute();
    });
}

glm::dvec3 SlopePanel::chosenDirection() const {
    return direction_.value_or(direction(session.rig.destination().upAxis));
}

void SlopePanel::setDirection(const glm::dvec3& wanted) {
    direction_ = glm::normalize(wanted) + 0.0;
    byFace_.cancel();
    recompute();
}

void SlopePanel::end() {
    byFace_.cancel();
    underCursor_.setInUse(false);
    slope_.reset();
    session.displayed.paint({});
}

void SlopePanel::forget() {
    facingArea_.reset();
    underCursor_.clear();
}

void SlopePanel::compute() {
    const bool overhang = kind_ == Kind::Overhang;
    const ColourScale scale = overhang ? overhangScale(limit_) : draftScale(limit_);
    work(tr("Measuring the angles"), [this, overhang, scale, scene = session.workspace.scene(),
                                      chosen = chosenDirection()](const Progress& progress) {
        const std::vector<PlacedBody> parts = placedBodiesOf(scene->visibleInstances());
        const Slope slope = overhang ? overhangSlope(parts, chosen) : Slope{chosen};
        const double area = overhang ? areaWithSlope(parts, slope, scale.limits.back(), 91, progress)
                                     : areaWithSlope(parts, slope, scale.limits.front(), scale.limits.back(), progress);
        return [this, overhang, scale, slope, area] {
            slope_ = slope;
            facingArea_ = area;
            const auto degrees = [](double value) { return shortText(value, 1).replace('-', u'−'); };
            const Legend legend =
                overhang
                    ? Legend{tr("Overhang (°)"), {degrees(scale.limits.front()), degrees(limit_)}, tr("On the plate")}
                    : Legend{tr("Draft (°)"), {degrees(-limit_), degrees(limit_)}};
            session.displayed.paint(ColourMap{nullptr, slope, scale}, legend);
        };
    });
}

void SlopePanel::display() {
    const bool overhang = kind_ == Kind::Overhang;
    directionField_->setValue(chosenDirection(), 4, 0.01);
    limitField_->setValue(limit_, 2);
    showVerdict(*verdict_, Verdict::None, {});
    figures_->setRows({});
    if (facingArea_ > 0) {
        showVerdict(*verdict_, Verdict::Fail,
                    overhang ? tr("Some faces need support") : tr("Some faces have too little draft"));
        figures_->setRows({{tr("Their area"), session.format().figure({Quantity::Area, *facingArea_, true})}});
    } else if (facingArea_ && std::ranges::any_of(session.workspace.scene()->visibleInstances(),
                                                  [](const Instance* each) { return each->body->area > 0; })) {
        showVerdict(*verdict_, Verdict::Pass,
                    overhang ? tr("No face needs support") : tr("Every face has enough draft"));
    }
    remark_->setText(statusOr(overhang
                                  ? tr("A wall is 0° and a ceiling 90°. Look from below to see the red faces.")
                                  : tr("Blue faces leave with the pull, brown ones against it, yellow ones drag.")));
}

QString SlopePanel::textAt(const Pointer& pointer) const {
    const auto hit = slope_ ? session.rig.hitAt(pointer.pixel()) : std::nullopt;
    if (!hit || hit->cut || hit->instance->body->mesh.isCloud()) {
        return {};
    }
    const Ray ray = rayThrough(session.rig.camera(), session.rig.navigator().size, pointer.pixel());
    const glm::dvec3 normal = normalAt(hit->instance->placed(), hit->element, hit->point);
    const double angle = slope_->angleOf(glm::dot(normal, ray.direction) > 0 ? -normal : normal);
    return kind_ == Kind::Overhang && angle < -0.05 ? tr("Faces up") : fixedText(angle, 1) + "°";
}

bool SlopePanel::takeDirectionOf(const PickedFeature& face) {
    if (!face || !face->feature.direction) {
        Q_EMIT session.messages.done(tr("That face has no one normal or axis."));
        return false;
    }
    const bool onPlate = kind_ == Kind::Overhang && face->feature.kind == FeatureKind::Plane;
    setDirection(onPlate ? -*face->feature.direction : *face->feature.direction);
    return true;
}

void SlopePanel::draw(OverlayPainter& pad) {

    const ViewSize size = session.rig.navigator().size;
    const glm::dvec3 foot = unproject(pad.camera(), size, {size.width - 70, size.height - 70}, pad.camera().distance);
    drawArrow(pad, foot, foot + 50 * pixelLengthAt(pad.camera(), size, foot) * chosenDirection(), ink::picked, false);
    pad.dot(foot, ink::picked, 3.5);
}

} // namespace partscope
