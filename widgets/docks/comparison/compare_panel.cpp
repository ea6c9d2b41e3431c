#include "widgets/docks/comparison/compare_panel.h"

#include "io/open_scene.h"
#include "metrology/plan/plan_edits.h"
#include "report/report.h"
#include "report/rows/inspection_rows.h"
#include "scene/roles.h"
#include "widgets/docks/comparison/check_list.h"
#include "widgets/docks/comparison/header_dialog.h"
#include "widgets/docks/comparison/series_dialog.h"
#include "widgets/files/exports.h"
#include "widgets/tools/answer.h"
#include "widgets/tools/deviation_marks.h"

#include <glm/gtx/matrix_operation.hpp>

#include <QGridLayout>
#include <QTabWidget>

namespace partscope {

ComparePanel::ComparePanel(const Needs& uses, Opener& opener, const ProjectKeeper& keeper, Actions& actions)
    : ToolPanel(uses), uses_(uses), alignment_(new AlignmentBox(uses)),
      tolerance_(new NumberField("tolerance", tr("Tolerance"))), deviation_(new DeviationPage(uses)),
      settings_(new SettingsPage(uses)) {
    addActions(opener, keeper, actions);
    layOutColumn(
        invitation_,
        {quietLabel(tr("Comparing takes two models: the design, as CAD or a mesh, and a scan or another revision.")),
         buttonRow({actions["add"]}),
         buttonRow({localAction(this, "startComparing", tr("Compare"), "compare", [this] { start(); })}), spring});

    remark->setObjectName("compareStatus");
    dropFixture_ = buttonFor(settings_->dropFixture(), Qt::ToolButtonTextOnly);
    showSeries_ = buttonFor(actions["showSeries"], Qt::ToolButtonTextOnly);
    listChanges_ = buttonFor(actions["changes"], Qt::ToolButtonTextOnly);
    QHBoxLayout* buttons =
        buttonRow({actions["report"], actions["checkSeries"], actions["endComparison"]}, Qt::ToolButtonTextOnly);
    buttons->insertWidget(0, buttonFor(actions["reportHeader"], Qt::ToolButtonIconOnly));
    layOutColumn(content_,
                 {makeRoles(actions),
                  alignment_,
                  captionedRow(tolerance_->caption(tr("Tolerance (± %1)")), tolerance_),
                  verdict_,
                  remark,
                  dropFixture_,
                  listChanges_,
                  showSeries_,
                  {makeTabs(actions), 1},
                  buttons},
                 0, 5);
    layOut(column, {invitation_, content_});

    Workspace& workspace = uses_.workspace;
    connect(tolerance_, &NumberField::entered, this, [this](double value) {
        editPlan(uses_.workspace, tr("Set Tolerance"), [&](Plan& plan) {
            if (std::abs(value) > 1e-9 && std::abs(value) < 1e9) {
                setSurfaceTolerance(plan, std::abs(value));
            }
        });
    });
    tolerance_->allowEmpty();
    tolerance_->setPlaceholderText(tr("not checked"));
    tolerance_->setToolTip(tr("That of the whole surface. Empty it to judge only the other checks."));
    connect(tolerance_, &NumberField::emptied, this, [this] {
        editPlan(uses_.workspace, tr("Set Tolerance"), [](Plan& plan) { setSurfaceTolerance(plan, std::nullopt); });
    });
    undoDragsAsOne(tolerance_, workspace);
    const auto follow = [this, &actions] {
        actions.refresh();
        refresh();
    };
    connect(&uses_.comparer, &Comparer::changed, this, follow);
    connect(&workspace, &Workspace::sceneChanged, this, follow);
    connect(&workspace, &Workspace::aboutToReset, this, &ComparePanel::dropSeries);
}

void ComparePanel::addActions(Opener& opener, const ProjectKeeper& keeper, Actions& actions) {
    const Comparer& comparer = uses_.comparer;
    Workspace& workspace = uses_.workspace;
    actions.add({"replaceActual", tr("Re&place the Scan…"), "", "open"}, [this, &opener] {
        if (const QStringList files = askFilesToOpen(window(), tr("Replace the Scan"), false); !files.isEmpty()) {
            replaceActual(opener, files.front());
        }
    });
    actions.add({"report", tr("Rep&ort…"), "Ctrl+R"}, [this, &keeper, &comparer, &workspace] {
        const QList<FileType> types = reportTypes() << FileType{tr("PLY with the distances"), {"ply"}};
        saveAs(uses_, keeper, window(), {tr("Report"), "-report.html", types, actualPath()},
               [earlier = comparer.inspection(), scene = workspace.scene(),
                unit = uses_.preferences->displayUnit](const QString& path, const Progress& progress) {
                   // The viewpoints and labels may be newer than the inspection.
                   return writeReport(*inspect(scene, {.earlier = earlier}, progress.silent()), unit, path, progress);
               });
    });
    actions
        .add({"checkSeries", tr("Chec&k More Scans…")},
             [this, &opener, &keeper, &comparer, &actions] {
                 if (const QStringList files = askFilesToOpen(window(), tr("Check More Scans"), false);
                     !files.isEmpty() && comparer.inspection()) {
                     startSeries(opener, keeper, files);
                     actions.refresh();
                     refresh();
                 }
             })
        ->setIconText(tr("More Scans…"));
    actions
        .add({"endComparison", tr("End the Compar&ison")},
             [this, &workspace] {
                 const Document document = withoutComparison(withRolesShown(workspace.document(), true, true));
                 wantsStart_ = false;
                 workspace.edit(tr("End the Comparison"), document);
             })
        ->setIconText(tr("End"));
    actions.add({"showSeries", tr("Sho&w the Series")}, [this] {
        series_->show();
        series_->raise();
    });
    actions.enableWhen({"showSeries"}, [this] { return !series_.isNull(); });
    actions.add({"reportHeader", tr("Report Header…"), "", "rename"},
                [this, &workspace] { (new HeaderDialog(workspace, window()))->open(); });
    actions.enableWhen({"reportHeader"}, [&workspace] { return workspace.document().plan.has_value(); });
    actions["report"]->setIconText(tr("Report…"));
    actions.enableWhen({"report", "checkSeries"}, [&comparer] { return comparer.inspection() != nullptr; });
    actions.enableWhen({"replaceActual", "endComparison"}, [&workspace] { return workspace.document().isComparing(); });
}

QString ComparePanel::actualPath() const {
    const Document& document = uses_.workspace.document();
    return document.find(document.plan->actual)->path;
}

void ComparePanel::replaceActual(Opener& opener, const QString& file) {
    if (const auto& plan = uses_.workspace.document().plan;
        plan && plan->actual != 0 && documentPath(file) != actualPath()) {
        opener.replace(plan->actual, file, [&comparer = uses_.comparer](const Scene& scene) {
            return comparer.inspection() ? withSpotsOnNominal(scene, *comparer.inspection()->design) : scene.document();
        });
    }
}

void ComparePanel::startSeries(Opener& opener, const ProjectKeeper& keeper, const QStringList& files) {

    dropSeries();
    auto* series = new SeriesDialog(uses_, keeper, files, window());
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
    for (const auto& [box, role, name, caption] : {std::tuple(nominal_, &Plan::nominal, "nominalModel", tr("Nominal")),
                                                   std::tuple(actual_, &Plan::actual, "actualModel", tr("Actual"))}) {
        const auto row = static_cast<int>(shown_.size());
        named(box, name, caption)->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(box, &QComboBox::activated, this,
                [this, own = box, which = role] { setRole(which, own->currentData().toInt()); });
        shown_.append(localAction(
            this, name + QString("Shown"), row == 0 ? tr("Show the Nominal") : tr("Show the Actual"), "shown", [this] {
                uses_.workspace.edit(
                    tr("Show or Hide"),
                    withRolesShown(uses_.workspace.document(), shown_[0]->isChecked(), shown_[1]->isChecked()));
            }));
        shown_.back()->setCheckable(true);
        grid->addWidget(captionLabel(caption), row, 0);
        grid->addWidget(box, row, 1, 1, 2 - row);
        grid->addWidget(buttonFor(shown_.back(), Qt::ToolButtonIconOnly), row, 3);
    }
    grid->addWidget(buttonFor(actions["replaceActual"], Qt::ToolButtonIconOnly), 1, 2);
    return grid;
}

QWidget* ComparePanel::makeTabs(const Actions& actions) {
    auto* checks = new QWidget;

    QAction* add = localAction(this, "addCheck", tr("Add or Change Checks"), "checks",
                               [&actions] { actions["checks"]->trigger(); });

    layOutColumn(checks, {{new CheckList(uses_, "briefCheckList", true), 1}, buttonRow({add})}, 6);

    auto* tabs = new QTabWidget;
    tabs->setObjectName("compareTabs");
    tabs->addTab(deviation_, tr("Deviation"));
    tabs->addTab(checks, tr("Checks"));
    tabs->addTab(scrolling(settings_), tr("Settings"));
    return tabs;
}

void ComparePanel::compute() {
    // Not from inside the signal of the edit that brought the second model.
    QTimer::singleShot(0, this, [this] {
        if (uses_.workspace.document().isComparing()) {
            wantsStart_ = false;
        } else if (wantsStart_ && isInUse()) {
            start();
        }
    });
}

void ComparePanel::start() {
    const Scene& scene = *uses_.workspace.scene();
    if (const std::optional<Document> document = scene.hasPreview() ? std::nullopt : withComparison(scene)) {
        wantsStart_ = false;
        uses_.workspace.select({});
        uses_.comparer.align(tr("Compare"), *document);
    }
}

void ComparePanel::setRole(int Plan::*role, int model) {
    Document document = uses_.workspace.document();
    try {
        assignRole(*document.plan, role, model);
        uses_.comparer.align(tr("Choose What Is Compared"), withDimensionsAsChecks(document));
    } catch (const Refusal& refusal) {
        uses_.messages.reportFailure(refusal.diagnostic);
        display();
    }
}

void ComparePanel::displayRoles(const Plan& plan) {
    const Scene& scene = *uses_.workspace.scene();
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

void ComparePanel::display() {
    const auto& plan = uses_.workspace.document().plan;
    const bool isComparing = uses_.workspace.document().isComparing();
    invitation_->setVisible(!isComparing);
    content_->setVisible(isComparing);
    if (!isComparing) {
        alignment_->stopPicking();
        findChild<QAction*>("startComparing")->setEnabled(likelyComparison(*uses_.workspace.scene()).has_value());
        return;
    }
    const NumberFormat format = uses_.format();
    const auto tolerance =
        std::isfinite(plan->surfaceTolerance()) ? std::optional(plan->surfaceTolerance()) : std::nullopt;
    tolerance_->setLength(tolerance, format.unit, format.decimals() + 1, tolerance.value_or(usualTolerance) / 10);
    showText(*remark, uses_.comparer.status());
    displayRoles(*plan);
    const auto& inspection = uses_.comparer.inspection();
    const Summary summary = inspection ? summaryOf(inspection->findings, format) : Summary();
    showVerdict(*verdict_, summary.verdict, summary.headline);
    alignment_->display();
    deviation_->display();
    settings_->display();
    showSeries_->setVisible(!series_.isNull());
    const std::vector<const Instance*> actual = actualInstancesOf(*uses_.workspace.scene());
    listChanges_->setVisible(!actual.empty() && actual.front()->body->solidity.volume.has_value());
    dropFixture_->setVisible(settings_->dropFixture()->isEnabled());
}

bool ComparePanel::click(const Pointer& pointer) {
    const auto hit = uses_.comparer.inspection() ? comparedHitAt(uses_, pointer) : std::nullopt;
    if (hit) {
        addDimension(uses_, tr("Pin the Deviation"),
                     {.quantity = Quantity::Deviation, .anchors = {spotOf(*uses_.displayed.scene(), *hit)}},
                     tr("Spot %1"));
    }
    return hit.has_value();
}

void ComparePanel::draw(OverlayPainter& pad) {
    if (const auto& plan = uses_.workspace.document().plan; plan && plan->crop) {
        pad.lines(boxLines(plan->crop->centre(), glm::diagonal3x3(plan->crop->size() / 2.0)), QPen(ink::picked, 1.2));
    }
    deviation_->drawVisited(pad);
}

} // namespace partscope
