#include "widgets/docks/inspection/thickness_panel.h"

#include "analysis/thickness/thickness_map.h"
#include "geometry/query/closest.h"

namespace partscope {

ThicknessPanel::ThicknessPanel(Session& shared)
    : ToolPanel(shared), limitField_(new NumberField("thicknessLimit", tr("Least thickness"))),
      showThinnest_(localAction(this, "showThinnest", tr("Go to the Thinnest Place"), "fit-selection",
                                [this] { session.rig.visitSpot(*shownThinnest(), thickness_->thinnest->thickness); })) {
    limitField_->requirePositive();
    column->addLayout(captionedRow(limitCaption_, limitField_));
    column->addWidget(verdict_);
    column->addWidget(figures_);
    column->addLayout(buttonRow({showThinnest_}));
    column->addWidget(remark_);
    column->addStretch();
    connect(limitField_, &NumberField::entered, this, [this](double value) {
        if (value > 0 && value < 1e9) {
            limit_ = value * millimetresPer(session.preferences->displayUnit);
            limitWasTyped_ = true;
            thickness_.reset();
            if (!session.workspace.scene()->hasPreview()) {
                compute();
            }
        }
        display();
    });
}

void ThicknessPanel::begin() {
    underCursor_.setInUse(true);
    if (!limitWasTyped_) {
        limit_ = session.preferences->displayUnit == Unit::Inch ? 0.04 * millimetresPer(Unit::Inch) : 1;
    }
}

void ThicknessPanel::forget() {
    map_.reset();
    thickness_.reset();
    underCursor_.clear();
    session.displayed.paint({});
}

void ThicknessPanel::compute() {
    const auto scene = session.workspace.scene();
    std::vector<const Instance*> closed = scene->visibleInstances();
    leftOut_ = std::erase_if(closed, [](const Instance* each) { return !each->body->solidity.volume; });
    if (closed.empty()) {
        return;
    }
    work(tr("Measuring the walls"), [this, scene, closed, known = map_, limit = limit_](const Progress& progress) {
        const ThicknessFields map = known ? *known : thicknessFieldsOf(closed, progress.step(0, 0.7));
        const std::vector<PlacedBody> parts = placedBodiesOf(closed);
        const Thickness found = thicknessOf(parts, limit, progress.step(known ? 0 : 0.7, 1));
        const auto owner =
            found.thinnest && parts.size() > 1 ? nearestTo(parts, found.thinnest->at).part - parts.data() : 0;
        return [this, map, found, part = closed[owner]->part] {
            map_ = map;
            thickness_ = found;
            thinnestPart_ = part;
        };
    });
}

std::optional<glm::dvec3> ThicknessPanel::shownThinnest() const {
    if (!thickness_ || !thickness_->thinnest) {
        return std::nullopt;
    }
    return thickness_->thinnest->at + session.displayed.shiftOf(thinnestPart_);
}

void ThicknessPanel::display() {
    const NumberFormat format = session.format();
    const double perUnit = millimetresPer(format.unit);
    limitCaption_->setText(tr("Least thickness (%1)").arg(symbol(format.unit)));
    limitField_->setUnit(format.unit);
    limitField_->setValue(limit_ / perUnit, format.decimals() + 1);
    limitField_->setStep(roundStep(limit_ / perUnit) / 10);
    if (map_) {
        ColourScale scale = thicknessScale(limit_ / perUnit, map_->usualMost / perUnit);
        for (double& limit : scale.limits) {
            limit *= perUnit;
        }
        session.displayed.paint(ColourMap{map_->fields, {}, scale},
                                legendOf(scale, tr("Thickness (%1)").arg(symbol(format.unit)), perUnit,
                                         format.decimals() + 1, tr("Not a wall")));
    }
    std::vector<FigureRow> rows;
    QStringList remarks;
    showVerdict(*verdict_, Verdict::None, {});
    if (shownThinnest()) {
        const bool rough = thickness_->approximate;
        rows = {{tr("Thinnest wall"), format.figure({Quantity::Length, thickness_->thinnest->thickness, rough})},
                {tr("At"), format.point(thickness_->thinnest->at)}};
        if (thickness_->tooThin) {
            rows.push_back({tr("Thin area"), format.figure({Quantity::Area, thickness_->thinArea, true})});
        }
        showVerdict(*verdict_, thickness_->tooThin ? Verdict::Fail : Verdict::Pass,
                    thickness_->tooThin ? tr("Some walls are too thin") : tr("All walls are thick enough"));
        remarks.append(tr("Point at the part to read its wall there. Grey is not judged: the far side slopes away, as "
                          "at a chamfer or a taper."));
    } else if (thickness_) {
        remarks.append(tr("No two faces lie opposite each other, so there is no wall to measure."));
    }
    if (leftOut_ > 0) {
        remarks.append(
            thickness_
                ? tr("Parts left out because they do not enclose a solid: %1.").arg(leftOut_)
                : tr("A surface that does not enclose a solid has no thickness. Health shows where it is open."));
    }
    figures_->setRows(rows);
    remark_->setText(statusOr(remarks.join('\n')));
    showThinnest_->setEnabled(shownThinnest().has_value());
}

QString ThicknessPanel::textAt(const Pointer& pointer) const {
    const auto hit = map_ ? session.rig.hitAt(pointer.pixel()) : std::nullopt;
    if (!hit || hit->cut || !hit->instance->body->solidity.volume) {
        return {};
    }
    const auto wall = thicknessAt(hit->instance->placed(), hit->element, hit->point);
    return wall ? session.format().length(*wall) : tr("Not a wall");
}

void ThicknessPanel::draw(OverlayPainter& pad) {
    const auto thinnest = shownThinnest();
    if (const auto at = thinnest ? pad.at(*thinnest) : std::nullopt; at && QRectF({}, pad.size()).contains(*at)) {
        const QColor colour = thickness_->tooThin ? ink::fail : ink::dark;
        const QString figure =
            session.format().figure({Quantity::Length, thickness_->thinnest->thickness, thickness_->approximate});
        pad.label(tr("Thinnest: %1").arg(figure), *at, {100, -60}, colour);
        pad.dot(*thinnest, colour, 5);
    }
}

} // namespace partscope
