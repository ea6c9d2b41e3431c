#include "widgets/tools/measure_tool.h"

#include "camera/gestures.h"
#include "render/annotation/dimension_drawing.h"
#include "widgets/tools/answer.h"

namespace partscope {

MeasureTool::MeasureTool(const Needs& uses)
    : Tool(uses.tools, Layer::Picking), uses_(uses),
      picker_(uses, FeaturePicker::Wanted::Anything, [this] { redraw(); }), work_(uses.tasks) {
    connect(&uses.workspace, &Workspace::partsChanged, this, &MeasureTool::clear);
    connect(this, &MeasureTool::changed, this, [this] { redraw(); });
}

void MeasureTool::setMode(Mode mode) {
    mode_ = mode;
    dabs_.clear();
    lastPickIsBrushed_ = false;
    picker_.hover(std::nullopt);
    Q_EMIT changed();
}

void MeasureTool::clear() {
    picker_.reset();
    work_.drop();
    picks_.clear();
    reading_.reset();
    setMode(mode_);
}

void MeasureTool::keep(Quantity quantity) {
    addDimension(uses_, tr("Add Dimension"), {.quantity = quantity, .anchors = anchorsOf(picks_)},
                 nameOf(quantity) + " %1");
}

void MeasureTool::add(const SharedCandidate& picked) {
    picks_ = withPick(picks_, picked);
    read();
}

void MeasureTool::read() {
    work_.drop();
    reading_.reset();
    if (!picks_.empty()) {
        const auto work = [this, scene = uses_.workspace.scene(), anchors = anchorsOf(picks_),
                           measurer = uses_.readings.measurer()](const Progress& progress) {
            return [this, found = measurer->read(scene->finder(), anchors, progress)] {
                reading_ = found;
                Q_EMIT changed();
            };
        };
        work_.start(work, tr("Measuring"), [this](const Failure&) { clear(); });
    }
    Q_EMIT changed();
}

std::optional<Qt::CursorShape> MeasureTool::hover(const std::optional<Pointer>& pointer) {
    cursor_ = pointer ? std::optional(pointer->position) : std::nullopt;
    if (mode_ == Mode::Pick) {
        picker_.hover(pointer);
    } else if (mode_ == Mode::Brush) {
        redraw();
    }
    return Qt::CrossCursor;
}

bool MeasureTool::click(const Pointer& pointer) {
    if (mode_ == Mode::Note) {
        pinNote(pointer);
    } else if (mode_ == Mode::Pick) {
        picker_.pick(pointer, [this](const auto& picked) { add(picked); });
    } else {
        clear();
    }
    return true;
}

bool MeasureTool::cancel() {
    if (mode_ != Mode::Pick) {
        setMode(Mode::Pick);
        return true;
    }
    const bool hadPicks = !picks_.empty();
    clear();
    return hadPicks;
}

void MeasureTool::pinNote(const Pointer& pointer) {
    const auto hit = uses_.rig.hitAt(pointer.pixel());
    if (!hit || uses_.displayed.scene()->hasPreview()) {
        return;
    }
    const PartAnchor spot = spotOf(*uses_.displayed.scene(), *hit);
    addDimension(uses_, tr("Add Note"), {.quantity = Quantity::Note, .anchors = {spot}}, tr("Note %1"));
    setMode(Mode::Pick);
    Q_EMIT notePinned();
}

bool MeasureTool::grab(const Pointer& pointer) {
    const auto hit = mode_ == Mode::Brush ? uses_.rig.hitAt(pointer.pixel()) : std::nullopt;
    if (!hit || uses_.displayed.scene()->hasPreview()) {
        return false;
    }
    if (std::exchange(brushedPart_, hit->instance->part) != brushedPart_) {
        setMode(Mode::Brush);
    }
    cursor_ = pointer.position;
    dab(pointer.position);
    return true;
}

void MeasureTool::drag(const Pointer& pointer) {
    const QLineF stroke(cursor_.value_or(pointer.position), pointer.position);
    const int steps = 1 + static_cast<int>(2 * stroke.length() / brushRadius_);
    for (int step = 1; step <= steps; ++step) {
        dab(stroke.pointAt(1.0 * step / steps));
    }
    cursor_ = pointer.position;
    redraw();
}

void MeasureTool::dab(QPointF position) {
    const auto hit = uses_.rig.hitAt({position.x(), position.y()});
    if (!hit || hit->cut || hit->instance->part != brushedPart_) {
        return;
    }
    const double radius = brushRadius_ * pixelLengthAt(uses_.rig.camera(), uses_.rig.navigator().size, hit->point);
    if (std::ranges::none_of(dabs_, [&](const Dab& other) {
            return glm::distance(other.centre, hit->point) + radius / 2 < other.radius;
        })) {
        dabs_.push_back({hit->point, radius});
        dabsAreFitted_ = false;
    }
}

void MeasureTool::release() {
    const auto scene = uses_.displayed.scene();
    if (dabs_.empty() || !scene->contains(brushedPart_)) {
        return;
    }
    const auto work = [this, part = scene->partOf(*scene->instancesOf({brushedPart_}).front()), dabs = dabs_,
                       measurer = uses_.readings.measurer()](const Progress& progress) {
        auto found = measurer->candidateUnder(part, dabs, progress);
        return [this, picked = found ? std::make_shared<const Candidate>(std::move(*found)) : nullptr] {
            if (std::exchange(lastPickIsBrushed_, picked != nullptr)) {
                picks_.pop_back();
            }
            dabsAreFitted_ = picked != nullptr;
            if (picked) {
                add(picked);
            } else {
                read();
                Q_EMIT uses_.messages.done(tr("No plane, cylinder, cone or sphere fits what is brushed so far."));
            }
        };
    };
    work_.start(work, tr("Fitting"));
}

void MeasureTool::drawBrush(OverlayPainter& pad) const {
    QPainter& painter = pad.painter();
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(255, 140, 0, dabsAreFitted_ ? 18 : 50));
    for (const Dab& each : dabs_) {
        if (const auto at = pad.at(each.centre)) {
            const double radius = each.radius / pixelLengthAt(pad.camera(), uses_.rig.navigator().size, each.centre);
            painter.drawEllipse(*at, std::min(radius, 2e3), std::min(radius, 2e3));
        }
    }
    if (cursor_) {
        painter.setPen(QPen(ink::hovered, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(*cursor_, brushRadius_, brushRadius_);
    }
}

void MeasureTool::draw(OverlayPainter& pad) {
    if (mode_ == Mode::Brush) {
        drawBrush(pad);
    }
    picker_.draw(pad);
    for (const auto& picked : picks_) {
        drawCandidate(pad, *picked, ink::picked, uses_.workspace.document().sections);
    }
    const NumberFormat format = uses_.format();
    if (reading_ && !reading_->figures.empty()) {
        const Reading::Figure& figure = reading_->figures.front();
        if (const auto& circle = reading_->constructed; circle && uses_.displayed.explosion() == 0) {
            pad.boldLines(circleLines(*circle->centre, *circle->direction, *circle->diameter / 2), ink::picked, 1.2);
        }
        const bool isPosition = figure.quantity == Quantity::X;
        drawDimension(pad, {figure.quantity, shownEnds(*reading_, anchorsOf(picks_), uses_),
                            isPosition ? format.point(reading_->ends.front()) : format.figure(figure), ink::picked,
                            glm::dvec2(0), true});
    }
    if (const auto& hovered = picker_.hovered();
        hovered && cursor_ &&
        std::ranges::none_of(picks_, [&](const auto& picked) { return areSame(*picked, *hovered); })) {
        const auto& diameter = hovered->feature.diameter;
        pad.hint(nameOf(*hovered) +
                     (diameter && !isPoint(*hovered) ? "  " + format.figure({Quantity::Diameter, *diameter}) : ""),
                 *cursor_);
    }
}

} // namespace partscope
