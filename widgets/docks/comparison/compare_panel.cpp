#include "widgets/docks/comparison/compare_panel.h"

#include "io/open_scene.h"
#include "report/report.h"
#include "scene/roles.h"
#include "widgets/docks/comparison/plan_edits.h"
#include "widgets/docks/comparison/series_dialog.h"
#include "widgets/docks/inspection/dimension_list.h"
#include "widgets/files/exports.h"
#include "widgets/tools/candidates.h"
#include "widgets/tools/compared_hit.h"
#include "widgets/tools/new_dimension.h"

#include <glm/gtx/matrix_operation.hpp>

#include <QGridLayout>
#include <QTabWidget>

namespace partscope {

ComparePanel::ComparePanel(Session& shared, Opener& opener, const ProjectKeeper& keeper, Actions& actions)
    : ToolPanel(shared), alignment_(new AlignmentBox(shared)),
      tolerance_(new NumberField("tolerance", tr("Tolerance"))), deviation_(new DeviationPage(shared)),
      limits_(new LimitsPage(shared)) {
    addActions(opener, keeper, actions);
    auto* invite = new QVBoxLayout(invitation_);
    invite->setContentsMargins({});
    invite->addWidget(
        quietLabel(tr("Comparing takes two models: the design, as CAD or a mesh, and a scan or another revision.")));
    invite->addLayout(buttonRow({actions["add"]}));
    invite->addLayout(buttonRow({localAction(this, "startComparing", tr("Compare"), "compare", [this] { start(); })}));
    invite->addStretch();

    status_->setObjectName("compareStatus");
    dropFixture_ = buttonFor(limits_->dropFixture(), Qt::ToolButtonTextOnly);
    showSeries_ = buttonFor(actions["showSeries"], Qt::ToolButtonTextOnly);
    auto* rows = new QVBoxLayout(content_);
    rows->setContentsMargins({});
    rows->setSpacing(5);
    rows->addLayout(makeRoles(actions));
    rows->addWidget(alignment_);
    rows->addLayout(captionedRow(toleranceCaption_, tolerance_));
    addWidgets(rows, {verdict_, status_, dropFixture_, showSeries_});
    rows->addWidget(makeTabs(keeper, actions), 1);
    rows->addLayout(
        buttonRow({actions["report"], actions["checkSeries"], actions["endComparison"]}, Qt::ToolButtonTextOnly));
    column->addWidget(invitation_);
    column->addWidget(content_);

    Workspace& workspace = session.workspace;
    connect(tolerance_, &NumberField::entered, this, [this](double value) {
        editPlan(session.workspace, tr("Set Tolerance"), [&](Comparison& plan) {
            plan.tolerance = std::abs(value) > 1e-9 && std::abs(value) < 1e9
                                 ? std::abs(value) * millimetresPer(session.preferences->displayUnit)
                                 : plan.tolerance;
        });
    });
    undoDragsAsOne(tolerance_, workspace);
    connect(session.comparer.get(), &Comparer::changed, this, [this, &actions] { follow(actions); });
    connect(&workspace, &Workspace::sceneChanged, this, [this, &actions] { follow(actions); });
    connect(&workspace, &Workspace::aboutToReset, this, &ComparePanel::dropSeries);
}

void ComparePanel::follow(const Actions& actions) {
    actions.refresh();
    if (isInUse()) {
        display();
    }
}

void ComparePanel::addActions(Opener& opener, const ProjectKeeper& keeper, Actions& actions) {
    const Comparer& comparer = *session.comparer;
    Workspace& workspace = session.workspace;
    actions.add({"replaceActual", tr("Re&place the Scan…"), "", "open"}, [this, &opener] {
        if (const QStringList files = askFilesToOpen(window(), tr("Replace the Scan"), false); !files.isEmpty()) {
            replaceActual(opener, files.front());
        }
    });
    actions.add({"report", tr("Rep&ort…"), "Ctrl+R"}, [this, &keeper, &comparer, &workspace] {
        const QList<FileType> types{
            {"HTML", {"html"}}, {"PDF", {"pdf"}}, {"CSV", {"csv"}}, {tr("PLY with the distances"), {"ply"}}};
        saveAs(session, keeper, window(), {tr("Report"), "-report.html", types, actualPath()},
               [measured = comparer.measured(), judged = comparer.judged(), document = workspace.document(),
                unit = session.preferences->displayUnit](const QString& path, const Progress& progress) {
                   return writeReport(measured->inspection, document, judged->checks, unit, path, progress);
               });
    });
    actions
        .add({"checkSeries", tr("Chec&k More Scans…")},
             [this, &opener, &keeper, &comparer, &actions] {
                 if (const QStringList files = askFilesToOpen(window(), tr("Check More Scans"), false);
                     !files.isEmpty() && comparer.measured()) {
                     startSeries(opener, keeper, files);
                     follow(actions);
                 }
             })
        ->setIconText(tr("More Scans…"));
    actions
        .add({"endComparison", tr("End the Compar&ison")},
             [this, &workspace] {
                 Document document = withRolesShown(workspace.document(), true, true);
                 document.comparison.reset();
                 wantsStart_ = false;
                 workspace.edit(tr("End the Comparison"), document);
             })
        ->setIconText(tr("End"));
    actions.add({"showSeries", tr("Sho&w the Series")}, [this] {
        series_->show();
        series_->raise();
    });
    actions.enableWhen("showSeries", [this] { return !series_.isNull(); });
    actions["report"]->setIconText(tr("Report…"));
    for (const char* name : {"report", "checkSeries"}) {
        actions.enableWhen(name, [&comparer] { return comparer.measured() && comparer.judged(); });
    }
    for (const char* name : {"replaceActual", "endComparison"}) {
        actions.enableWhen(name, [&workspace] { return workspace.document().comparison.has_value(); });
    }
}

QString ComparePanel::actualPath() const {
    const Document& document = session.workspace.document();
    return document.find(document.comparison->actual)->path;
}

void ComparePanel::replaceActual(Opener& opener, const QString& file) {
    if (const auto& plan = session.workspace.document().comparison; plan && documentPath(file) != actualPath()) {
        opener.replace(plan->actual, file, [&comparer = *session.comparer](const Scene& scene) {
            return comparer.measured() ? withSpotsOnNominal(scene, *comparer.measured()->inspection.nominal)
                                       : scene.document();
        });
    }
}

void ComparePanel::startSeries(Opener& opener, const ProjectKeeper& keeper, QStringList files) {
    if (std::ranges::find(files, actualPath(), documentPath) == files.end()) {
        files.prepend(actualPath());
    }
    dropSeries();
    auto* series = new SeriesDialog(session, keeper, files, window());
    connect(series, &SeriesDialog::partChosen, this,
            [this, &opener](const QString& file) { replaceActual(opener, file); });
    series_ = series;
    series->show();
}

void ComparePanel::dropSeries() {
    if (QDialog* old = std::exchange(series_, nullptr)) {
        old->close();
        old->deleteLater();
    }
}

QLayout* ComparePanel::makeRoles(const Actions& actions) {
    auto* grid = new QGridLayout;
    grid->setSpacing(3);
    grid->setColumnStretch(1, 1);
    for (const auto& [box, role, name, caption] :
         {std::tuple(nominal_, &Comparison::nominal, "nominalModel", tr("Nominal")),
          std::tuple(actual_, &Comparison::actual, "actualModel", tr("Actual"))}) {
        const auto row = static_cast<int>(shown_.size());
        box->setObjectName(name);
        box->setAccessibleName(caption);
        box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(box, &QComboBox::activated, this,
                [this, own = box, which = role] { setRole(which, own->currentData().toInt()); });
        shown_.append(localAction(
            this, name + QString("Shown"), row == 0 ? tr("Show the Nominal") : tr("Show the Actual"), "shown", [this] {
                session.workspace.edit(
                    tr("Show or Hide"),
                    withRolesShown(session.workspace.document(), shown_[0]->isChecked(), shown_[1]->isChecked()));
            }));
        shown_.back()->setCheckable(true);
        QLabel* label = quietLabel(caption);
        label->setWordWrap(false);
        grid->addWidget(label, row, 0);
        grid->addWidget(box, row, 1, 1, 2 - row);
        grid->addWidget(buttonFor(shown_.back(), Qt::ToolButtonIconOnly), row, 3);
    }
    grid->addWidget(buttonFor(actions["replaceActual"], Qt::ToolButtonIconOnly), 1, 2);
    return grid;
}

QWidget* ComparePanel::makeTabs(const ProjectKeeper& keeper, const Actions& actions) {
    auto* checks = new QWidget;
    auto* rows = new QVBoxLayout(checks);
    rows->setContentsMargins(6, 6, 6, 6);
    rows->addWidget(new DimensionList(session, keeper, "check"), 1);
    QAction* add = localAction(this, "addCheck", tr("Add a Check"), "measure",
                               [measure = actions["measure"]] { measure->trigger(); });
    add->setToolTip(tr("Measure on the nominal and keep the figure: it is then read on the actual"));
    rows->addLayout(buttonRow({add}));

    auto* tabs = new QTabWidget;
    tabs->setObjectName("compareTabs");
    tabs->addTab(deviation_, tr("Deviation"));
    tabs->addTab(checks, tr("Checks"));
    tabs->addTab(limits_, tr("Limits"));
    return tabs;
}

void ComparePanel::compute() {
    // Not from inside the signal of the edit that brought the second model.
    QTimer::singleShot(0, this, [this] {
        if (session.workspace.document().comparison) {
            wantsStart_ = false;
        } else if (wantsStart_ && isInUse()) {
            start();
        }
    });
}

void ComparePanel::start() {
    Document document = session.workspace.document();
    document.comparison =
        session.workspace.scene()->hasPreview() ? std::nullopt : likelyComparison(*session.workspace.scene());
    if (document.comparison) {
        wantsStart_ = false;
        session.workspace.select({});
        session.workspace.edit(tr("Compare"), document);
        session.comparer->align();
    }
}

void ComparePanel::setRole(int Comparison::*role, int model) {
    editPlan(session.workspace, tr("Choose What Is Compared"), [&](Comparison& plan) {
        const int nominal = plan.nominal;
        if (plan.*role != model && (model == plan.nominal || model == plan.actual)) {
            std::swap(plan.nominal, plan.actual);
        }
        plan.*role = model;
        if (plan.nominal != nominal && !plan.references.isEmpty()) {
            plan.references.clear();
            plan.method = Comparison::Method::BestFit;
        }
    });
    session.comparer->align();
}

void ComparePanel::displayRoles(const Comparison& plan) {
    const Scene& scene = *session.workspace.scene();
    for (const auto& [box, model, eye] :
         {std::tuple(nominal_, plan.nominal, shown_[0]), std::tuple(actual_, plan.actual, shown_[1])}) {
        box->clear();
        for (const ModelEntry& entry : scene.document().models) {
            box->addItem(scene.nameOf({entry.id, 0}), entry.id);
        }
        box->setCurrentIndex(box->findData(model));
        eye->setChecked(scene.isShown({model, 0}));
        eye->setIcon(iconNamed(eye->isChecked() ? "shown" : "hidden"));
    }
}

void ComparePanel::displayVerdict() {
    const auto& judged = session.comparer->judged();
    if (!judged) {
        showVerdict(*verdict_, Verdict::None, {});
        return;
    }
    QStringList culprits;
    for (const Check& check : judged->checks) {
        if (check.verdict == judged->verdict && check.verdict != Verdict::Pass) {
            culprits.append(check.dimension.name);
        }
    }
    const QString listed = culprits.mid(0, 4).join(", ") + (culprits.size() > 4 ? ", …" : "");
    const QString word = judged->verdict == Verdict::NotMeasured && culprits.isEmpty()
                             ? tr("No verdict: the alignment is in doubt")
                             : nameOf(judged->verdict);
    showVerdict(*verdict_, judged->verdict, culprits.isEmpty() ? word : tr("%1: %2").arg(word, listed));
}

void ComparePanel::display() {
    const auto& plan = session.workspace.document().comparison;
    invitation_->setVisible(!plan);
    content_->setVisible(plan.has_value());
    if (!plan) {
        alignment_->stopPicking();
        findChild<QAction*>("startComparing")->setEnabled(likelyComparison(*session.workspace.scene()).has_value());
        return;
    }
    const NumberFormat format = session.format();
    const double tolerance = plan->tolerance / millimetresPer(format.unit);
    toleranceCaption_->setText(tr("Tolerance (± %1)").arg(symbol(format.unit)));
    tolerance_->setUnit(format.unit);
    tolerance_->setValue(tolerance, format.decimals() + 1);
    tolerance_->setStep(roundStep(tolerance) / 10);
    status_->setText(session.comparer->status());
    status_->setVisible(!status_->text().isEmpty());
    displayRoles(*plan);
    displayVerdict();
    alignment_->display();
    deviation_->display();
    limits_->display();
    showSeries_->setVisible(!series_.isNull());
    dropFixture_->setVisible(limits_->dropFixture()->isEnabled());
}

bool ComparePanel::click(const Pointer& pointer) {
    const auto hit = session.comparer->measured() ? comparedHitAt(session, pointer) : std::nullopt;
    if (hit) {
        addDimension(session, tr("Pin the Deviation"),
                     {.quantity = Quantity::Deviation, .anchors = {spotOf(*session.displayed.scene(), *hit)}},
                     tr("Spot %1"));
    }
    return hit.has_value();
}

void ComparePanel::draw(OverlayPainter& pad) {
    if (const auto& plan = session.workspace.document().comparison; plan && plan->crop) {
        pad.lines(boxLines(plan->crop->centre(), glm::diagonal3x3(plan->crop->size() / 2.0)), QPen(ink::picked, 1.2));
    }
    deviation_->drawVisited(pad);
}

} // namespace partscope
