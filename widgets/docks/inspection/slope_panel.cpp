#include "widgets/docks/inspection/slope_panel.h"

#include "analysis/slope/slope.h"
#include "camera/gestures.h"
#include "report/rows/analysis_rows.h"
#include "widgets/tools/handle_parts.h"

namespace partscope {

SlopePanel::SlopePanel(const Needs& uses, Kind kind)
    : ToolPanel(uses), uses_(uses), kind_(kind), limit_(kind == Kind::Overhang ? usualOverhang : usualDraft),
      byFace_(uses, localAction(this, kind == Kind::Overhang ? "overhangByFace" : "draftByFace", tr("Face"), ""),
              [this](const SharedCandidate& face) { return takeDirectionOf(face); }) {
    const bool overhang = kind == Kind::Overhang;
    const QString name = overhang ? "overhang" : "draft";
    const QString caption = overhang ? tr("Build direction") : tr("Pull direction");
    const QString limitCaption = overhang ? tr("Steepest overhang (°)") : tr("Least draft (°)");
    QList<QAction*> directions = axisActions(this, name, [this](const glm::dvec3& axis) { setDirection(axis); });
    directions.append(localAction(this, name + "Flip", tr("Flip"), "", [this] { setDirection(-chosenDirection()); }));
    directions.append(byFace_.action());
    byFace_.action()->setToolTip(overhang ? tr("Click the face that lies on the build plate")
                                          : tr("Click a face whose normal or axis is the pull"));
    summary_ = new SummaryView(name);
    directionField_ = new VectorField(name + "Direction", caption);
    limitField_ = new NumberField(name + "Limit", limitCaption);
    limitField_->setStep(overhang ? 1 : 0.1);

    layOut(column, {quietLabel(caption), buttonRow(directions), directionField_,
                    captionedRow(quietLabel(limitCaption), limitField_), summary_, remark, spring});

    connect(directionField_, &VectorField::entered, this, [this](int axis, double value) {
        glm::dvec3 wanted = chosenDirection();
        wanted[axis] = std::clamp(value, -1e9, 1e9);
        setDirection(glm::length(wanted) > 1e-9 ? wanted : chosenDirection());
    });
    connect(limitField_, &NumberField::entered, this, [this](double value) {
        limit_ = std::clamp(value, leastSlopeLimit, greatestSlopeLimit);
        recompute();
    });
}

glm::dvec3 SlopePanel::chosenDirection() const {
    return direction_.value_or(direction(uses_.rig.destination().upAxis));
}

void SlopePanel::setDirection(const glm::dvec3& wanted) {
    direction_ = glm::normalize(wanted) + 0.0;
    byFace_.cancel();
    recompute();
}

void SlopePanel::end() {
    byFace_.cancel();
    underCursor_.setInUse(false);

    uses_.displayed.showColours({});
}

void SlopePanel::forget() {
    result_.reset();
    underCursor_.clear();
}

void SlopePanel::compute() {
    const auto analysis = kind_ == Kind::Overhang ? analyseOverhang : analyseDraft;
    analyse(tr("Measuring the angles"), result_,
            [analysis, chosen = chosenDirection(), limit = limit_](const Surfaces& surfaces, const Progress& progress) {
                return analysis(surfaces, chosen, limit, progress);
            });
}

void SlopePanel::display() {
    const bool overhang = kind_ == Kind::Overhang;
    directionField_->setValue(chosenDirection(), 4, 0.01);
    limitField_->setValue(limit_, 2);
    summary_->setSummary(summarised(result_));
    if (result_) {
        const ColourScale scale = overhang ? overhangScale(limit_) : draftScale(limit_);
        const auto degrees = [](double value) { return withTrueMinus(shortText(value, 1)); };
        uses_.displayed.showColours(
            ColourMap{nullptr, result_->slope, scale},
            overhang ? Legend{tr("Overhang (°)"), {degrees(scale.limits.front()), degrees(limit_)}, tr("On the plate")}
                     : Legend{tr("Draft (°)"), {degrees(-limit_), degrees(limit_)}});
    }
    showRemark(overhang ? tr("A wall is 0° and a ceiling 90°. Look from below to see the red faces.")
                        : tr("Blue faces leave with the pull, brown ones against it, yellow ones drag."));
}

QString SlopePanel::textAt(const Pointer& pointer) const {
    const auto hit = result_ ? uses_.rig.hitAt(pointer.pixel()) : std::nullopt;
    if (!hit || hit->cut || hit->instance->body->mesh.isCloud()) {
        return {};
    }
    const Ray ray = rayThrough(uses_.rig.camera(), uses_.rig.navigator().size, pointer.pixel());
    const glm::dvec3 normal = normalAt(hit->instance->placed(), hit->element, hit->point);
    const double angle = result_->slope.angleOf(glm::dot(normal, ray.direction) > 0 ? -normal : normal);
    return kind_ == Kind::Overhang && angle < -0.05 ? tr("Faces up") : fixedText(angle, 1) + "°";
}

bool SlopePanel::takeDirectionOf(const SharedCandidate& face) {
    if (!face || !face->feature.direction) {
        Q_EMIT uses_.messages.done(tr("That face has no one normal or axis."));
        return false;
    }
    const bool onPlate = kind_ == Kind::Overhang && face->feature.kind == FeatureKind::Plane;
    setDirection(onPlate ? -*face->feature.direction : *face->feature.direction);
    return true;
}

void SlopePanel::draw(OverlayPainter& pad) {

    const ViewSize size = uses_.rig.navigator().size;
    const glm::dvec3 foot = unproject(pad.camera(), size, {size.width - 70, size.height - 70}, pad.camera().distance);
    drawArrow(pad, foot, foot + 50 * pixelLengthAt(pad.camera(), size, foot) * chosenDirection(), ink::picked, false);
    pad.dot(foot, ink::picked, 3.5);
}

} // namespace partscope
