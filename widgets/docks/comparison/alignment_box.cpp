#include "widgets/docks/comparison/alignment_box.h"

#include "compare/align/pair_alignment.h"
#include "compare/align/unit_mismatch.h"
#include "scene/edits.h"
#include "scene/figure_text.h"
#include "scene/inspection_text.h"
#include "widgets/tools/compared_hit.h"

namespace partscope {
namespace {

using Method = Comparison::Method;

/// In place of a method. Picked points belong to one scan, so what they leave in the plan is its placement.
constexpr int pointPairs = -1;

} // namespace

AlignmentBox::AlignmentBox(Session& session)
    : Tool(session.tools, Layer::Picking), session_(session),
      picker_(session, FeaturePicker::Wanted::Faces, [this] { redraw(); }),
      align_(localAction(this, "align", tr("Align"), "", [this] { align(); })) {
    method_->setObjectName("alignmentMethod");
    method_->setAccessibleName(tr("Alignment"));
    method_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const Method method : {Method::BestFit, Method::SelectedFaces, Method::Datums, Method::AsPlaced}) {
        method_->addItem(nameOf(method), static_cast<int>(method));
    }
    method_->insertItem(3, tr("Point pairs"), pointPairs);
    figures_->setObjectName("alignmentFigures");
    concerns_->setObjectName("alignmentConcerns");
    auto* row = new QHBoxLayout;
    row->addWidget(method_, 1);
    row->addWidget(buttonFor(align_, Qt::ToolButtonTextOnly));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(row);
    column->addWidget(figures_);
    column->addWidget(concerns_);
    changeUnit_ = localAction(this, "changeUnit", tr("Change Unit"), "", [this] {
        if (const auto change = unitChange()) {
            session_.workspace.edit(tr("Change Unit"),
                                    withUnit(session_.workspace.document(), change->model, change->unit));
            session_.comparer->align();
        }
    });
    column->addWidget(unitButton_ = buttonFor(changeUnit_, Qt::ToolButtonTextOnly));
    connect(method_, &QComboBox::activated, this, &AlignmentBox::choose);
    connect(&session.workspace, &Workspace::partsChanged, this, [this] { picker_.reset(); });
}

bool AlignmentBox::picksPairs() const {
    return method_->currentData() == pointPairs;
}

std::optional<UnitChange> AlignmentBox::unitChange() const {
    const auto& measured = session_.comparer->measured();
    if (!measured) {
        return std::nullopt;
    }
    const Inspection& inspection = measured->inspection;
    return unitChangeFor(*inspection.scene,
                         factorOf(inspection.alignment ? inspection.alignment->units : inspection.sanity.units));
}

void AlignmentBox::choose() {
    const int chosen = method_->currentData().toInt();
    const bool picks = chosen != static_cast<int>(Method::BestFit) && chosen != static_cast<int>(Method::AsPlaced);
    faces_.clear();
    points_ = {};
    setInUse(picks);
    if (picks) {
        session_.workspace.edit(tr("Show for Picking"),
                                withRolesShown(session_.workspace.document(), true, picksPairs()));
        session_.rig.fitAll();
        display();
    } else {
        align();
    }
}

void AlignmentBox::align() {
    const Workspace& workspace = session_.workspace;
    const bool byPairs = picksPairs();
    std::vector<PointPair> pairs;
    for (std::size_t i = 0; i < std::min(points_[0].size(), points_[1].size()); ++i) {
        pairs.push_back({points_[1][i], points_[0][i]});
    }
    Comparison plan = *workspace.document().comparison;
    plan.method = byPairs ? Method::AsPlaced : static_cast<Method>(method_->currentData().toInt());
    if (isInUse() || plan.method == Method::BestFit || plan.method == Method::AsPlaced) {
        plan.references.clear();
    }
    for (const auto& face : faces_) {
        plan.references.append(face->anchor);
    }
    stopPicking();
    byPairs ? session_.comparer->apply(alignByPairs(pairs), plan) : session_.comparer->align(plan);
}

void AlignmentBox::stopPicking() {
    faces_.clear();
    points_ = {};
    picker_.reset();
    setInUse(false);
    display();
}

QString AlignmentBox::advice() const {
    if (picksPairs()) {
        return tr("Click three or more places on the nominal and the same ones, in the same order, on the actual. Then "
                  "press Align.");
    }
    return method_->currentData() == static_cast<int>(Method::Datums)
               ? tr("Click up to three datums on the nominal, the primary first. Then press Align.")
               : tr("Click the faces of the nominal to fit on. Then press Align.");
}

void AlignmentBox::display() {
    const auto& plan = session_.workspace.document().comparison;
    const auto& measured = session_.comparer->measured();
    QStringList concerns;
    if (isInUse()) {
        figures_->setText(advice());
        align_->setEnabled(picksPairs() ? points_[0].size() >= 3 && points_[0].size() == points_[1].size()
                                        : !faces_.empty());
    } else if (plan) {
        method_->setCurrentIndex(method_->findData(static_cast<int>(plan->method)));
        align_->setEnabled(true);
        figures_->setText(measured ? tr("Compared where it is placed.") : QString());
        if (const auto& alignment = measured ? measured->inspection.alignment : std::nullopt) {
            const QString residual = session_.format().length(alignment->residual);
            figures_->setText(
                alignment->overlap
                    ? tr("Residual %1, overlap %2%").arg(residual, shortText(100 * *alignment->overlap, 1))
                    : tr("Placed by point pairs; residual %1").arg(residual));
        }
        concerns = measured ? allWarningsOf(measured->inspection) : QStringList();
    }
    figures_->setVisible(!figures_->text().isEmpty());
    showVerdict(*concerns_, Verdict::NotMeasured, concerns.join('\n'));
    const auto change = plan ? unitChange() : std::nullopt;
    if (change) {
        changeUnit_->setText(
            (change->model == plan->actual ? tr("Read the Actual as: %1") : tr("Read the Nominal as: %1"))
                .arg(symbol(change->unit)));
    }
    unitButton_->setVisible(change.has_value());
}

std::optional<Qt::CursorShape> AlignmentBox::hover(const std::optional<Pointer>& pointer) {
    picker_.hover(picksPairs() ? std::nullopt : pointer);
    return Qt::CrossCursor;
}

void AlignmentBox::addReference(const PickedFeature& picked) {
    const auto& plan = session_.workspace.document().comparison;
    if (!picked || !plan || picked->part.model != plan->nominal) {
        return;
    }
    const bool wasPicked = std::erase_if(faces_, [&](const auto& other) { return areSame(*other, *picked); }) > 0;
    if (!wasPicked && (faces_.size() < 3 || method_->currentData() != static_cast<int>(Method::Datums))) {
        faces_.push_back(picked);
    }
    display();
    redraw();
}

bool AlignmentBox::click(const Pointer& pointer) {
    if (!picksPairs()) {
        picker_.pick(pointer, [this](const auto& picked) { addReference(picked); });
    } else if (const auto hit = comparedHitAt(session_, pointer)) {
        const bool onActual = hit->instance->part.model == session_.workspace.document().comparison->actual;
        points_[onActual ? 1 : 0].push_back(session_.displayed.truePointOf(*hit));
        display();
        redraw();
    }
    return true;
}

bool AlignmentBox::cancel() {
    stopPicking();
    return true;
}

void AlignmentBox::draw(OverlayPainter& pad) {
    const auto tag = [&](const glm::dvec3& point, const QString& text, const QColor& colour) {
        if (const auto at = pad.at(point)) {
            pad.label(text, *at, {26, -26}, colour, OverlayPainter::Place::ClearOfOthers, true);
            pad.dot(point, colour);
        }
    };
    picker_.draw(pad);
    for (std::size_t i = 0; i < faces_.size(); ++i) {
        drawCandidate(pad, *faces_[i], ink::picked, session_.workspace.document().sections);
        const Instance* instance = instanceOf(*session_.displayed.scene(), faces_[i]->anchor);
        if (instance && method_->currentData() == static_cast<int>(Method::Datums)) {
            tag(instance->transform * glm::dvec4(faces_[i]->anchor.anchor.point, 1), QChar('A' + static_cast<int>(i)),
                ink::picked);
        }
    }
    for (std::size_t side = 0; side < points_.size(); ++side) {
        for (std::size_t i = 0; i < points_[side].size(); ++i) {
            tag(points_[side][i], QString::number(i + 1), side == 0 ? ink::picked : ink::doubt);
        }
    }
}

} // namespace partscope
