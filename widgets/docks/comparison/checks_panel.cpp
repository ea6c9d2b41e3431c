#include "widgets/docks/comparison/checks_panel.h"

#include "metrology/plan/plan_edits.h"
#include "report/pictures/check_plot.h"
#include "report/pictures/deviation_fields.h"
#include "report/pictures/legends.h"
#include "report/rows/inspection_rows.h"
#include "report/text/names.h"
#include "scene/edits.h"
#include "scene/pmi/annotated_plan.h"
#include "scene/roles.h"

#include <QMenu>
#include <QToolButton>

namespace partscope {

ChecksPanel::ChecksPanel(const Needs& uses)
    : ToolPanel(uses), uses_(uses), picker_(uses, FeaturePicker::Wanted::Faces, [this] { redraw(); }),
      colouring_(uses.tasks), searching_(uses.tasks),
      datum_(localAction(this, "makeDatum", tr("Datum"), "datum", [this] { pressDatum(); })),
      targets_(localAction(this, "pickTargets", tr("Targets"), "target",
                           [this] {
                               picks_ = {};
                               datum_->setChecked(false);
                               uses_.checks.select({});
                               display();
                           })),
      alike_(localAction(this, "allLikeThis", tr("All Like This"), "holes", [this] { takeAllAlike(); })),
      fromPmi_(
          localAction(this, "checksFromPmi", tr("The Model's Own Annotations"), "", [this] { suggest(std::nullopt); })),
      editor_(new FrameEditor(uses)), list_(new CheckList(uses, "checkList", false)),
      plot_(new Chart(tr("Plot of the selected check"), 150)) {
    datum_->setCheckable(true);
    datum_->setToolTip(tr("Make what is picked a datum; with nothing picked, each face that you click"));
    targets_->setCheckable(true);
    targets_->setToolTip(tr("Click points instead of faces, for a datum on targets"));
    alike_->setToolTip(tr("Add the holes, pins or faces that are the same as the picked one"));
    QBoxLayout* symbols = rowOf({}, 1);
    for (const QuantityKind& kind : quantityKinds()) {
        if (kind.isZone || kind.quantity == Quantity::Size) {
            QAction* action = localAction(this, QString("add_") + kind.key, nameOf(kind.quantity), "",
                                          [this, quantity = kind.quantity] { add(quantity); });
            action->setIcon(symbolIcon(kind.quantity));
            QToolButton* button =
                symbols_.emplace_back(kind.quantity, buttonFor(action, Qt::ToolButtonIconOnly)).second;
            button->setIconSize({22, 22});
            // Each symbol keeps its place, whichever others show.
            QSizePolicy policy = button->sizePolicy();
            policy.setRetainSizeWhenHidden(true);
            button->setSizePolicy(policy);
            symbols->addWidget(button);
        }
    }
    symbols->addStretch();
    remark->setObjectName("checksAdvice");
    // The buttons below must not jump as the advice changes.
    remark->setMinimumHeight(2 * fontMetrics().lineSpacing());
    plot_->setObjectName("checkPlot");
    QHBoxLayout* buttons = buttonRow({datum_, targets_, alike_});
    buttons->addWidget(makeSuggestButton());
    layOut(column, {buttons, remark, symbols, {list_, 1}, editor_, plot_, verdict_});

    connect(&uses.checks, &PlanReadings::changed, this, &ChecksPanel::refresh);
    connect(&uses.checks, &PlanReadings::selectedChanged, this, &ChecksPanel::followSelection);
}

QToolButton* ChecksPanel::makeSuggestButton() {
    QToolButton* button =
        buttonFor(localAction(this, "suggestChecks", tr("Suggest"), "plus"), Qt::ToolButtonTextBesideIcon);
    button->defaultAction()->setToolTip(tr("Suggest checks: datums, holes and overall sizes, with general tolerances"));
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->addAction(fromPmi_);
    for (int grade = 0; const QString& name : {tr("fine"), tr("medium"), tr("coarse"), tr("very coarse")}) {
        const QChar letter = "fmcv"[grade];
        button->menu()->addAction(localAction(this, QString("suggest_") + letter,
                                              QString("ISO 2768-%1 (%2)").arg(letter).arg(name), "",
                                              [this, grade] { suggest(static_cast<GeneralClass>(grade)); }));
        ++grade;
    }
    return button;
}

int ChecksPanel::likelyNominal() const {
    const Scene& scene = *uses_.workspace.scene();
    const std::optional<Plan> plan = scene.document().plan ? scene.document().plan : likelyComparison(scene);
    return plan ? plan->nominal : scene.document().models.value(0).id;
}

void ChecksPanel::suggest(std::optional<GeneralClass> grade) {
    const auto work = [this, grade, scene = uses_.workspace.scene(),
                       nominal = likelyNominal()](const Progress& progress) {
        Document document = scene->document();
        Plan& plan = document.plan ? *document.plan : document.plan.emplace(newPlanFor(*scene, nominal));
        if (grade) {
            suggestChecks(plan, bareDesignOf({document, scene->library()}), *grade, progress);
        } else {
            plan.followsPmi = true;
            plan = followingPmi(plan, *scene);
        }
        return [this, before = scene->document().plan, plan] {
            if (uses_.workspace.document().plan == before) {
                uses_.preferences.set(&Settings::dimensions, true);
                uses_.workspace.change(tr("Suggest Checks"), [&](Document& now) { now.plan = plan; });
                Q_EMIT uses_.messages.done(
                    tr("Go through these checks, and change or delete what the drawing does not ask for."));
            }
        };
    };
    if (uses_.workspace.scene()->model(likelyNominal()) && !uses_.workspace.scene()->hasPreview()) {
        searching_.start(work, tr("Suggesting checks"),
                         [this](const Failure& failure) { uses_.messages.reportFailure(failure); });
    }
}

void ChecksPanel::forget() {
    picker_.reset();
    searching_.drop();
    picks_ = {};
}

void ChecksPanel::end() {
    datum_->setChecked(false);
    targets_->setChecked(false);
    colouring_.drop();
    shown_.reset();
    uses_.displayed.showColours({});
}

std::optional<Qt::CursorShape> ChecksPanel::hover(const std::optional<Pointer>& pointer) {
    picker_.hover(pointer);
    return Qt::CrossCursor;
}

bool ChecksPanel::click(const Pointer& pointer) {
    const bool adds = pointer.modifiers.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    picker_.pick(pointer, [this, adds](const SharedCandidate& face) { take(face, adds); });
    return true;
}

bool ChecksPanel::cancel() {
    const bool wasBusy = !picks_.places.empty() || datum_->isChecked() || targets_->isChecked();
    picks_ = {};
    datum_->setChecked(false);
    targets_->setChecked(false);
    display();
    return wasBusy;
}

void ChecksPanel::take(const SharedCandidate& face, bool adds) {
    const std::optional<Plan>& plan = uses_.workspace.document().plan;
    std::vector<NominalPlace> places = adds || targets_->isChecked() ? picks_.places : std::vector<NominalPlace>();
    const int model = plan ? plan->nominal : (places.empty() ? 0 : places.front().anchor.model);
    if (face && (face->anchor.anchor.cut || (model != 0 && face->anchor.model != model))) {
        Q_EMIT uses_.messages.done(tr("Datums and checks go on the faces of the nominal."));
        return;
    }
    if (face) {
        const auto isSame = [&](const NominalPlace& other) { return areSame({other.anchor, other.feature}, *face); };
        if (targets_->isChecked() || std::erase_if(places, isSame) == 0) {
            places.push_back({face->anchor, face->feature, PartFace{face->feature, {}, face->rim}});
        }
    }
    picks_ = targets_->isChecked() ? NominalFeature{PlanFeature::Form::Targets, places} : featureOf(places);
    if (datum_->isChecked() && face) {
        makeDatum();
        // Three make a frame.
        datum_->setChecked(uses_.workspace.document().plan->datums.size() < 3);
    }
    display();
}

void ChecksPanel::takeAllAlike() {
    const auto search = [this, scene = uses_.workspace.scene(), measurer = uses_.readings.measurer(),
                         first = picks_.places.front().anchor](const Progress& progress) {
        return [this, places = facesLike(first, *scene->finder()(first), *measurer, progress)] {
            picks_ = {PlanFeature::Form::At, places};
            display();
        };
    };
    uses_.checks.select({});
    searching_.start(search, tr("Finding the same faces"));
}

void ChecksPanel::editWithPicks(const QString& description,
                                const std::function<void(Plan&, const std::string&)>& alter) {
    Document document = uses_.workspace.document();
    Plan& plan = document.plan
                     ? *document.plan
                     : document.plan.emplace(newPlanFor(*uses_.workspace.scene(), picks_.places.front().anchor.model));
    alter(plan, featureNameIn(plan));
    uses_.preferences.set(&Settings::dimensions, true);
    uses_.workspace.edit(description, document);
}

std::string ChecksPanel::featureNameIn(Plan& plan) const {
    const auto areSamePlace = [](const NominalPlace& a, const NominalPlace& b) {
        return areSame({a.anchor, a.feature}, {b.anchor, b.feature});
    };
    for (const auto& [name, feature] : plan.features) {
        const NominalFeature* known = uses_.checks.featureNamed(name);
        if (known && known->form == picks_.form && picks_.form != PlanFeature::Form::Targets &&
            std::ranges::is_permutation(known->places, picks_.places, areSamePlace)) {
            return name;
        }
    }
    return addFeature(plan, planFeatureOf(picks_),
                      featureKindKeys[static_cast<int>(picks_.places.front().feature.kind)]);
}

void ChecksPanel::pressDatum() {
    if (!picks_.places.empty()) {
        datum_->setChecked(false);
        makeDatum();
    }
    targets_->setChecked(false);
    display();
}

void ChecksPanel::makeDatum() {
    editWithPicks(tr("Add Datum"), [](Plan& plan, const std::string& feature) { addDatum(plan, feature); });
    picks_ = {};
}

void ChecksPanel::add(Quantity quantity) {
    int id = 0;
    editWithPicks(tr("Add Check"), [&](Plan& plan, const std::string& feature) {
        Check check = likelyCheck(quantity, feature, plan);
        check.name = freeCheckName(plan, nameOf(quantity) + " %1");
        id = addCheck(plan, check);
    });
    uses_.checks.select({id});
    editor_->focusTolerance();
}

/// More checks can then be put on the same feature.
void ChecksPanel::followSelection() {
    if (!isInUse()) {
        return;
    }
    if (const Check* check = uses_.checks.onlySelected()) {
        const NominalFeature* feature = uses_.checks.featureNamed(check->features.front());
        if (feature || check->isOnAll()) {
            picks_ = feature && std::ranges::all_of(feature->places,
                                                    [](const NominalPlace& place) { return place.face.has_value(); })
                         ? *feature
                         : NominalFeature();
        }
    }
    display();
}

QString ChecksPanel::advice() const {
    if (targets_->isChecked()) {
        return tr("Click the targets of one datum, then press Datum.");
    }
    if (datum_->isChecked()) {
        return tr("Click the faces that are datums, the primary first.");
    }
    if (picks_.places.empty()) {
        return tr("Click a face to give it a check. Ctrl+click adds more, for a pattern or a width.");
    }
    const Feature& first = picks_.places.front().feature;
    const std::optional<double> size = picks_.size();
    if (picks_.form == PlanFeature::Form::Between) {
        return tr("A width of %1. Choose its check:").arg(uses_.format().length(*size));
    }
    const QString count = picks_.places.size() > 1 ? QString("%1× ").arg(picks_.places.size()) : QString();
    return tr("%1. Choose its check:")
        .arg(count + nameOf(first.kind) +
             (size ? ' ' + uses_.format().figure({Quantity::Diameter, *size}) : QString()));
}

void ChecksPanel::showWhy() {
    const Check* check = uses_.checks.onlySelected();
    const CheckResult result = check ? uses_.checks.resultOf(*check) : CheckResult();
    const NumberFormat format = uses_.format();
    plot_->setVisible(hasPlot(result));
    plot_->setDrawing([result, format](QPainter& painter, const QRectF& area, const QColor& text) {
        if (hasPlot(result)) {
            drawCheckPlot(painter, area, result, format, text);
        }
    });
    if (std::exchange(shown_, result.evidence) == result.evidence) {
        return;
    }
    colouring_.drop();
    uses_.displayed.showColours({});
    if (shown_ && !shown_->spots.empty()) {
        colouring_.start([this, inspection = uses_.comparer.inspection(), result, format](const Progress& progress) {
            return [this, format, colours = checkColoursOf(*inspection, result, format.unit, progress)] {
                uses_.displayed.showColours(colours, legendOf(colours.scale, tr("In its own frame (%1)"), {}, format));
            };
        });
    }
}

void ChecksPanel::display() {
    showRemark(advice());
    const std::vector<Quantity> fitting = picks_.places.empty() ? std::vector<Quantity>() : checksFor(picks_);
    for (const auto& [quantity, button] : symbols_) {
        // With nothing picked they all show, so that the page says what it is for.
        const bool fits = std::ranges::count(fitting, quantity) > 0;
        button->setVisible(fits || fitting.empty());
        button->defaultAction()->setEnabled(fits);
    }
    const std::optional<Plan>& plan = uses_.workspace.document().plan;
    fromPmi_->setEnabled(hasRequirements(*uses_.workspace.scene(), likelyNominal()) && !(plan && plan->followsPmi));
    alike_->setEnabled(picks_.places.size() == 1 && picks_.form == PlanFeature::Form::At);
    const auto& inspection = uses_.comparer.inspection();
    const Summary summary =
        inspection ? summaryOf(inspection->findings, uses_.format()) : Summary{.headline = uses_.comparer.status()};
    showVerdict(*verdict_, summary.verdict, summary.headline);
    showWhy();
    redraw();
}

void ChecksPanel::draw(OverlayPainter& pad) {
    picker_.draw(pad);
    const QList<Plane>& sections = uses_.workspace.document().sections;
    for (const NominalPlace& place : picks_.places) {
        if (picks_.form == PlanFeature::Form::Targets) {
            pad.dot(place.feature.point, ink::picked, 5);
        } else if (uses_.checks.selected().isEmpty()) {
            drawCandidate(pad, {place.anchor, place.feature, place.face->rim}, ink::picked, sections);
        } else {
            // A tint would spoil the check's colours.
            pad.boldLines(place.face->rim, ink::dark, 1.4, sections);
        }
    }
}

} // namespace partscope
