#include "widgets/docks/inspection/thickness_panel.h"

#include "analysis/thickness/thickness_map.h"
#include "report/pictures/legends.h"
#include "report/rows/analysis_rows.h"
#include "scene/edits.h"

namespace partscope {

ThicknessPanel::ThicknessPanel(const Needs& uses)
    : ToolPanel(uses), uses_(uses), limitField_(new NumberField("thicknessLimit", tr("Least thickness"))),
      showThinnest_(localAction(this, "showThinnest", tr("Go to the Thinnest Place"), "fit-selection",
                                [this] { uses_.rig.visitSpot(*shownThinnest(), result_->walls.thinnest->thickness); })),
      hideOpen_(buttonFor(localAction(this, "hideOpenParts", tr("Hide the Open Parts"), "hidden",
                                      [this] {
                                          uses_.workspace.edit(tr("Hide the Open Parts"),
                                                               withHidden(*uses_.workspace.scene(), openParts()));
                                      }),
                          Qt::ToolButtonTextBesideIcon)) {
    limitField_->requirePositive();
    layOut(column, {captionedRow(limitField_->caption(tr("Least thickness (%1)")), limitField_), summary_,
                    buttonRow({showThinnest_}), remark, hideOpen_, spring});
    connect(limitField_, &NumberField::entered, this, [this](double limit) {
        limit_ = limit;
        limitWasTyped_ = true;
        result_.reset();
        if (!uses_.workspace.scene()->hasPreview()) {
            compute();
        }
        display();
    });
}

void ThicknessPanel::begin() {
    underCursor_.setInUse(true);
    if (!limitWasTyped_) {
        limit_ = uses_.preferences->displayUnit == Unit::Inch ? 0.04 * millimetresPer(Unit::Inch) : 1;
    }
}

void ThicknessPanel::forget() {
    map_ = {};
    result_.reset();
    underCursor_.clear();
    uses_.displayed.showColours({});
}

void ThicknessPanel::compute() {
    const auto job = [this, scene = uses_.workspace.scene(), known = map_, limit = limit_](const Progress& progress) {
        const std::vector<const Instance*> instances = scene->countedInstances();
        const auto found = std::make_shared<const ThicknessResult>(
            analyseThickness(Surfaces(placedBodiesOf(instances)), limit, progress.step(0, known.fields ? 1 : 0.3)));
        return [this, found, part = instances[found->thinnestPart]->part,
                map = known.fields ? known : thicknessFieldsOf(instances, progress.step(0.3, 1))] {
            map_ = map;
            result_ = found;
            thinnestPart_ = part;
        };
    };
    work(tr("Measuring the walls"), job);
}

std::optional<glm::dvec3> ThicknessPanel::shownThinnest() const {
    if (!result_ || !result_->walls.thinnest) {
        return std::nullopt;
    }
    return result_->walls.thinnest->at + uses_.displayed.shiftOf(thinnestPart_);
}

Selection ThicknessPanel::openParts() const {
    std::vector<const Instance*> open = uses_.workspace.scene()->countedInstances();
    std::erase_if(open, [](const Instance* each) { return each->body->solidity.volume.has_value(); });
    return partsOf(open);
}

void ThicknessPanel::display() {
    const NumberFormat format = uses_.format();
    const double perUnit = format.scale();
    limitField_->setLength(limit_, format.unit, format.decimals() + 1, limit_ / 10);
    if (map_.fields) {
        ColourScale scale = thicknessScale(limit_ / perUnit, map_.usualMost / perUnit);
        for (double& limit : scale.limits) {
            limit *= perUnit;
        }
        uses_.displayed.showColours(ColourMap{map_.fields, {}, scale},
                                    legendOf(scale, tr("Thickness (%1)"), tr("Not a wall"), format));
    }
    summary_->setSummary(summarised(result_));
    showRemark(shownThinnest() ? tr("Point at the part to read its wall there. Grey is not judged: the "
                                    "far side slopes away, as at a chamfer or a taper.")
                               : QString());
    const std::size_t open = result_ ? 0 : openParts().size();
    hideOpen_->setVisible(open > 0 && open < uses_.workspace.scene()->countedInstances().size());
    showThinnest_->setEnabled(shownThinnest().has_value());
}

QString ThicknessPanel::textAt(const Pointer& pointer) const {
    const auto hit = map_.fields ? uses_.rig.hitAt(pointer.pixel()) : std::nullopt;
    if (!hit || hit->cut || !hit->instance->body->solidity.volume) {
        return {};
    }
    const auto wall = thicknessAt(hit->instance->placed(), hit->element, hit->point);
    return wall ? uses_.format().length(*wall) : tr("Not a wall");
}

void ThicknessPanel::draw(OverlayPainter& pad) {
    const auto thinnest = shownThinnest();
    if (const auto at = thinnest ? pad.at(*thinnest) : std::nullopt; at && QRectF({}, pad.size()).contains(*at)) {
        const QColor colour = result_->walls.tooThin ? ink::fail : ink::dark;
        const QString figure = summarised(result_)->rows.front().value.text;
        pad.label(tr("Thinnest: %1").arg(figure), *at, {100, -60}, colour);
        pad.dot(*thinnest, colour, 5);
    }
}

} // namespace partscope
