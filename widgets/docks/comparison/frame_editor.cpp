#include "widgets/docks/comparison/frame_editor.h"

#include "metrology/plan/plan_edits.h"
#include "report/text/names.h"
#include "widgets/docks/comparison/check_list.h"

#include <QAbstractItemView>
#include <QGridLayout>
#include <QKeyEvent>

namespace partscope {
namespace {

bool isAProfile(const CheckResult& result) {
    return result.check.quantity == Quantity::Profile || result.check.quantity == Quantity::LineProfile;
}

bool holdsAnAxis(const CheckResult& result) {
    return result.round && takesProjection(result.check.quantity);
}

} // namespace

FrameEditor::FrameEditor(const Needs& uses)
    : uses_(uses), tolerance_(new NumberField("zoneTolerance", tr("Tolerance"))) {
    zoneRow_ = makeZone();
    limitsRow_ = makeLimits();

    problem_->setObjectName("frameProblem");
    layOutColumn(this, {zoneRow_, limitsRow_, makeOptions(), problem_, spring}, 0, 4);
    // The list below must not jump under the pointer as rows are selected.
    setMinimumHeight(std::max(zoneRow_->sizeHint().height(), limitsRow_->sizeHint().height()) +
                     tolerance_->sizeHint().height() + 8);
    QSizePolicy keepsRoom = sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    setSizePolicy(keepsRoom);
    connect(&uses.checks, &PlanReadings::changed, this, &FrameEditor::display);
    connect(&uses.checks, &PlanReadings::selectedChanged, this, [this] {
        showText(*problem_, {});
        display();
    });
    connect(&uses.preferences, &Preferences::changed, this, &FrameEditor::display);
    showText(*problem_, {});
    display();
}

QWidget* FrameEditor::makeZone() {
    auto* frame = new QFrame;
    frame->setFrameStyle(QFrame::Box | QFrame::Plain);
    tolerance_->allowEmpty();
    tolerance_->setPlaceholderText(tr("tolerance"));
    diameter_->setPixmap(symbolIcon(Quantity::Size).pixmap(16));
    named(modifier_, "modifier", tr("Material modifier"))->addItems({"–", "(M)", "(L)"});
    modifier_->setToolTip(tr("At maximum or least material, the zone grows with the size"));
    QBoxLayout* row = layOut(new QHBoxLayout(frame), {symbol_, 4, diameter_, {tolerance_, 1}, modifier_});
    row->setContentsMargins(6, 3, 3, 3);
    row->setSpacing(3);
    const QStringList ranks{tr("Primary datum"), tr("Secondary datum"), tr("Tertiary datum")};
    for (int i = 0; QComboBox * &box : datums_) {
        box = named(new QComboBox, "datum" + QString::number(i + 1), ranks[i]);
        box->setEditable(true);
        box->lineEdit()->setAccessibleName(ranks[i]);
        box->setInsertPolicy(QComboBox::NoInsert);
        box->setCompleter(nullptr);
        box->setMinimumContentsLength(4);
        box->setToolTip(tr("%1: choose or type A, B(M) or A-B").arg(ranks[i++]));
        row->addWidget(box);
        connect(box, &QComboBox::activated, this, &FrameEditor::setDatums);
        connect(box->lineEdit(), &QLineEdit::editingFinished, this, [this, field = box->lineEdit()] {
            if (field->isModified()) {
                setDatums();
            }
        });
    }
    connect(tolerance_, &NumberField::entered, this, [this](double value) { setLimit(&Limits::upper, value, true); });
    connect(tolerance_, &NumberField::emptied, this, [this] { setLimit(&Limits::upper, std::nullopt, true); });
    undoDragsAsOne(tolerance_, uses_.workspace);
    connect(modifier_, &QComboBox::activated, this, [this](int index) {
        change([&](Check& check) {
            check.modifier = takesModifier(check.quantity) ? static_cast<Modifier>(index) : Modifier::None;
        });
    });
    return frame;
}

QWidget* FrameEditor::makeLimits() {
    auto* limits = new QWidget;
    auto* grid = new QGridLayout(limits);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    for (const auto& [limit, name, caption] : {std::tuple(&Limits::nominal, "checkNominal", tr("Nominal")),
                                               std::tuple(&Limits::upper, "checkUpper", tr("Upper (+)")),
                                               std::tuple(&Limits::lower, "checkLower", tr("Lower (−)"))}) {
        auto* field = new NumberField(name, caption);
        field->allowEmpty();
        field->installEventFilter(this);
        grid->addWidget(quietLabel(caption), 0, static_cast<int>(limits_.size()));
        grid->addWidget(field, 1, static_cast<int>(limits_.size()));
        limits_.emplace_back(limit, field);
        connect(field, &NumberField::entered, this,
                [this, which = limit](double value) { setLimit(which, value, false); });
        connect(field, &NumberField::emptied, this, [this, which = limit] { setLimit(which, std::nullopt, false); });
        undoDragsAsOne(field, uses_.workspace);
    }
    limits_.back().second->setUsuallyNegative();
    fitCaption_ = quietLabel(tr("or ISO fit"));
    named(fit_, "checkFit", tr("ISO fit"))->setMaximumWidth(12 * fontMetrics().averageCharWidth());
    grid->addWidget(fitCaption_, 0, 3);
    grid->addWidget(fit_, 1, 3);
    connect(fit_, &QLineEdit::editingFinished, this, &FrameEditor::setFit);
    return limits;
}

QWidget* FrameEditor::makeOptions() {
    auto* options = new QWidget;
    QBoxLayout* row = layOut(new QHBoxLayout(options), {});
    row->setContentsMargins({});
    const auto addFlag = [&](bool Check::*flag, const char* name, const QString& text, const QString& tip,
                             const std::function<bool(const CheckResult&)>& applies) {
        auto* box = named(new QCheckBox(text), name, text);
        box->setToolTip(tip);
        row->addWidget(box);
        flags_.emplace_back(flag, box, applies);
        connect(box, &QCheckBox::clicked, this, [=, this](bool on) {
            change([&](Check& check) { check.*flag = on && applies(uses_.checks.resultOf(check)); });
        });
    };
    const auto addLength = [&](std::optional<double> Check::*length, const char* name, const QString& text,
                               const QString& tip, const std::function<bool(const CheckResult&)>& applies) {
        auto* field = new NumberField(name, text);
        field->allowEmpty();
        field->setPlaceholderText(text);
        field->setToolTip(tip);
        field->setMinimumWidth(fontMetrics().horizontalAdvance(text) + 20);
        row->addWidget(field);
        lengths_.emplace_back(length, field, applies);
        const auto set = [=, this](std::optional<double> value) {
            change([&](Check& check) { check.*length = applies(uses_.checks.resultOf(check)) ? value : std::nullopt; });
        };
        connect(field, &NumberField::entered, this, set);
        connect(field, &NumberField::emptied, this, [set] { set(std::nullopt); });
    };
    addFlag(&Check::envelope, "envelope", tr("Envelope"),
            tr("A perfect counterpart at the limit of most material must fit"), [this](const CheckResult& result) {
                return result.check.quantity == Quantity::Size &&
                       uses_.workspace.document().plan->standard == Plan::Standard::Iso;
            });
    addFlag(&Check::ofAxis, "ofAxis", tr("Of the axis"), tr("The median line, rather than the lines of the surface"),
            [](const CheckResult& result) { return result.check.quantity == Quantity::Straightness; });
    addFlag(&Check::asAligned, "asAligned", tr("As aligned"),
            tr("Where the alignment has put the scan, rather than fitted by itself"), [](const CheckResult& result) {
                return result.check.datums.empty() &&
                       (isAProfile(result) || (result.check.quantity == Quantity::Position && result.count > 1));
            });
    lowerSegment_ = named(new QCheckBox(tr("Lower segment")), "lowerSegment", tr("Lower segment"));
    lowerSegment_->setToolTip(tr("Of a composite frame: its datums only orient the zones"));
    row->addWidget(lowerSegment_);
    connect(lowerSegment_, &QCheckBox::clicked, this, [this](bool on) {
        change([&](Check& check) { check.below = on ? upperSegmentFor(check, *uses_.workspace.document().plan) : 0; });
    });
    addLength(&Check::projected, "projected", tr("projected length"), tr("The zone stands this far out of the hole"),
              holdsAnAxis);
    addLength(&Check::outside, "outside", tr("outside the material"),
              tr("How much of the zone adds material; by default, half"), isAProfile);
    row->addStretch();
    // No check has them all, and together they would make the panel wider than a small screen.
    for (int place = 0; place < row->count(); ++place) {
        if (QWidget* option = row->itemAt(place)->widget()) {
            option->hide();
        }
    }
    return options;
}

/// A class such as H7 may be typed straight into a limit.
bool FrameEditor::eventFilter(QObject* watched, QEvent* event) {
    const auto* field = qobject_cast<QLineEdit*>(watched);
    if (event->type() != QEvent::KeyPress || !fit_->isVisible() || field->selectedText() != field->text()) {
        return false;
    }
    const QString typed = static_cast<QKeyEvent*>(event)->text();
    if (typed.size() != 1 || !typed[0].isLetter()) {
        return false;
    }
    fit_->setFocus();
    fit_->clear();
    fit_->insert(typed);
    return true;
}

void FrameEditor::focusTolerance() {
    (zoneRow_->isVisible() ? tolerance_ : limits_[1].second)->setFocus();
}

void FrameEditor::change(const std::function<void(Check&)>& alter) {
    showText(*problem_, {});
    try {
        uses_.checks.changeSelected(tr("Change Check"), alter);
    } catch (const Refusal& refusal) {
        showText(*problem_, textOf(refusal.diagnostic));
    }
    display();
}

void FrameEditor::setLimit(Limit limit, std::optional<double> value, bool ofZones) {
    change([&](Check& check) {
        if (isZone(check.quantity) != ofZones) {
            return;
        }
        // A limit that is typed over a class keeps the class's other one.
        const bool leavesFit = !check.fit.empty() && limit != &Limits::nominal;
        const Limits limits = withLimit(leavesFit ? uses_.checks.resultOf(check).check.limits() : check.limits(), limit,
                                        value, std::nullopt);
        std::tie(check.nominal, check.lower, check.upper) = std::tie(limits.nominal, limits.lower, limits.upper);
        check.fit = leavesFit ? std::string() : check.fit;
        requireKnownFit(check, uses_.checks.resultOf(check).nominal);
    });
}

void FrameEditor::setFit() {
    if (!fit_->isModified()) {
        return;
    }
    fit_->setModified(false);
    change([&](Check& check) {
        if (check.quantity == Quantity::Size) {
            check.fit = fit_->text().remove(' ').toStdString();
            check.lower = check.fit.empty() ? check.lower : std::nullopt;
            check.upper = check.fit.empty() ? check.upper : std::nullopt;
            requireKnownFit(check, uses_.checks.resultOf(check).nominal);
        }
    });
}

void FrameEditor::setDatums() {
    QStringList texts;
    for (QComboBox* box : datums_) {
        texts.append(box->currentText().remove(u'–').trimmed());
        box->lineEdit()->setModified(false);
    }
    texts.removeAll(QString());
    change([&](Check& check) {
        check.datums.clear();
        for (const QString& text :
             kindOf(check.quantity).datums == QuantityKind::Datums::Never ? QStringList() : texts) {
            const Plan& plan = *uses_.workspace.document().plan;
            const std::optional<DatumReference> typed = datumIn(plan, text.toStdString());
            const std::optional<DatumReference> datum = typed ? typed : datumIn(plan, text.toUpper().toStdString());
            if (!datum) {
                throw Refusal(Diagnostic("no_such_datum", "“%1” is not one of the datums.").with(text.toStdString()));
            }
            check.datums.push_back(*datum);
        }
    });
}

void FrameEditor::displayZone(const CheckResult& result, const Plan& plan) {
    const Check& check = result.check;
    const NumberFormat format = uses_.format();
    const NominalFeature* feature = uses_.checks.featureNamed(check.features.front());
    symbol_->setPixmap(symbolIcon(check.quantity).pixmap(22));
    symbol_->setToolTip(nameOf(check.quantity));
    diameter_->setVisible(result.round);
    tolerance_->setLength(check.upper, format.unit, format.decimals() + 3, 1);
    tolerance_->setStep(std::pow(10, 1 - format.decimals()));
    modifier_->setVisible(takesModifier(check.quantity) && feature && feature->size());
    modifier_->setCurrentIndex(static_cast<int>(check.modifier));
    QStringList choices{"–"};
    for (const auto& [label, name] : plan.datums) {
        const NominalFeature* datum = uses_.checks.featureNamed(name);
        choices.append(QString::fromStdString(label));
        choices.append(datum && datum->size() ? QStringList{choices.back() + "(M)"} : QStringList());
    }
    for (std::size_t i = 0; QComboBox * box : datums_) {
        box->setVisible(kindOf(check.quantity).datums != QuantityKind::Datums::Never);
        if (!box->lineEdit()->isModified() && !box->view()->isVisible()) {
            box->clear();
            box->addItems(choices);
            const QString text = i < check.datums.size() ? QString::fromStdString(textOf(check.datums[i])) : "–";
            box->setCurrentIndex(box->findText(text));
            box->setEditText(text);
        }
        ++i;
    }
}

void FrameEditor::displayLimits(const CheckResult& result) {
    const NumberFormat format = uses_.format();
    const Limits limits = result.limits();
    for (const auto& [limit, field] : limits_) {
        if (limits.quantity == Quantity::Angle || limits.quantity == Quantity::Area) {
            field->setValue(limits.*limit, format.decimals());
        } else {
            field->setLength(limits.*limit, format.unit, format.decimals() + (limit == &Limits::nominal ? 0 : 3), 1);
        }
        field->setStep(std::pow(10, 1 - format.decimals()));
    }
    fit_->setVisible(limits.quantity == Quantity::Size);
    fitCaption_->setVisible(limits.quantity == Quantity::Size);
    if (!fit_->isModified()) {
        fit_->setText(QString::fromStdString(result.check.fit));
    }
}

void FrameEditor::display() {
    const std::optional<Plan>& plan = uses_.workspace.document().plan;
    const Check* check =
        plan && !uses_.checks.selected().isEmpty() ? plan->find(uses_.checks.selected().front()) : nullptr;
    setVisible(check != nullptr);

    if (!check) {
        return;
    }
    // The answer may lag behind an edit; only a fit's limits are taken from it.
    CheckResult result = uses_.checks.resultOf(*check);
    result.nominal = check->nominal ? check->nominal : result.nominal;
    result.check = !check->fit.empty() && check->fit == result.check.fit ? result.check : *check;
    zoneRow_->setVisible(isZone(check->quantity));
    limitsRow_->setVisible(!isZone(check->quantity));
    isZone(check->quantity) ? displayZone(result, *plan) : displayLimits(result);
    for (const auto& [flag, box, applies] : flags_) {
        box->setVisible(applies(result));
        box->setChecked(check->*flag);
    }
    for (const auto& [length, field, applies] : lengths_) {
        field->setVisible(applies(result));
        field->setLength(check->*length, uses_.format().unit, uses_.format().decimals(), 1);
    }
    lowerSegment_->setVisible(check->below != 0 || upperSegmentFor(*check, *plan) != 0);
    lowerSegment_->setChecked(check->below != 0);
}

} // namespace partscope
