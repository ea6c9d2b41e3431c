#include "widgets/docks/comparison/compare_panel.h"

#include "io/open_scene.h"
#include "report/report.h"
#include "report/rows/inspection_rows.h"
#include "scene/roles.h"
#include "widgets/docks/comparison/series_dialog.h"
#include "widgets/docks/inspection/dimension_list.h"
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
      limits_(new LimitsPage(uses)) {
    addActions(opener, keeper, actions);
    layOutColumn(
        invitation_,
        {quietLabel(tr("Comparing takes two models: the design, as CAD or a mesh, and a scan or another revision.")),
         buttonRow({actions["add"]}),
         buttonRow({localAction(this, "startComparing", tr("Compare"), "compare", [this] { start(); })}), spring});

    remark->setObjectName("compareStatus");
    dropFixture_ = buttonFor(limits_->dropFixture(), Qt::ToolButtonTextOnly);
    showSeries_ = buttonFor(actions["showSeries"], Qt::ToolButtonTextOnly);
    layOutColumn(
        content_,
        {makeRoles(actions),
         alignment_,
         captionedRow(tolerance_->caption(tr("Tolerance (± %1)")), tolerance_),
         verdict_,
         remark,
         dropFixture_,
         showSeries_,
         {makeTabs(keeper, actions), 1},
         buttonRow({actions["report"], actions["checkSeries"], actions["endComparison"]}, Qt::ToolButtonTextOnly)},
        0, 5);
    layOut(column, {invitation_, content_});

    Workspace& workspace = uses_.workspace;
    connect(tolerance_, &NumberField::entered, this, [this](double value) {
        editPlan(uses_.workspace, tr("Set Tolerance"), [&](Comparison& plan) {
            plan.tolerance = std::abs(value) > 1e-9 && std::abs(value) < 1e9 ? std::abs(value) : plan.tolerance;
        });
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
        const QList<FileType> types{
            {"HTML", {"html"}}, {"PDF", {"pdf"}}, {"CSV", {"csv"}}, {tr("PLY with the distances"), {"ply"}}};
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
    actions.enableWhen({"showSeries"}, [this] { return !series_.isNull(); });
    actions["report"]->setIconText(tr("Report…"));
    actions.enableWhen({"report", "checkSeries"}, [&comparer] { return comparer.inspection() != nullptr; });
    actions.enableWhen({"replaceActual", "endComparison"},
                       [&workspace] { return workspace.document().comparison.has_value(); });
}

QString ComparePanel::actualPath() const {
    const Document& document = uses_.workspace.document();
    return document.find(document.comparison->actual)->path;
}

void ComparePanel::replaceActual(Opener& opener, const QString& file) {
    if (const auto& plan = uses_.workspace.document().comparison; plan && documentPath(file) != actualPath()) {
        opener.replace(plan->actual, file, [&comparer = uses_.comparer](const Scene& scene) {
            return comparer.inspection() ? withSpotsOnNominal(scene, *comparer.inspection()->design) : scene.document();
        });
    }
}

void ComparePanel::startSeries(Opener& opener, const ProjectKeeper& keeper, QStringList files) {
    if (std::ranges::find(files, actualPath(), documentPath) == files.end()) {
        files.prepend(actualPath());
    }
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
    for (const auto& [box, role, name, caption] :
         {std::tuple(nominal_, &Comparison::nominal, "nominalModel", tr("Nominal")),
          std::tuple(actual_, &Comparison::actual, "actualModel", tr("Actual"))}) {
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

QWidget* ComparePanel::makeTabs(const ProjectKeeper& keeper, const Actions& actions) {
    auto* checks = new QWidget;

    QAction* add = localAction(this, "addCheck", tr("Add a Check"), "measure",
                               [measure = actions["measure"]] { measure->trigger(); });
    add->setToolTip(tr("Measure on the nominal and keep the figure: it is then read on the actual"));
    layOutColumn(checks, {{new DimensionList(uses_, keeper, "check"), 1}, buttonRow({add})}, 6);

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
        if (uses_.workspace.document().comparison) {
            wantsStart_ = false;
        } else if (wantsStart_ && isInUse()) {
            start();
        }
    });
}

void ComparePanel::start() {
    Document document = uses_.workspace.document();
    document.comparison =
        uses_.workspace.scene()->hasPreview() ? std::nullopt : likelyComparison(*uses_.workspace.scene());
    if (document.comparison) {
        wantsStart_ = false;
        uses_.workspace.select({});
        uses_.comparer.align(tr("Compare"), document);
    }
}

void ComparePanel::setRole(int Comparison::*role, int model) {
    Document document = uses_.workspace.document();
    assignRole(*document.comparison, role, model);
    uses_.comparer.align(tr("Choose What Is Compared"), document);
}

void ComparePanel::displayRoles(const Comparison& plan) {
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
    const auto& plan = uses_.workspace.document().comparison;
    invitation_->setVisible(!plan);
    content_->setVisible(plan.has_value());
    if (!plan) {
        alignment_->stopPicking();
        findChild<QAction*>("startComparing")->setEnabled(likelyComparison(*uses_.workspace.scene()).has_value());
        return;
    }
    const NumberFormat format = uses_.format();
    tolerance_->setLength(plan->tolerance, format.unit, format.decimals() + 1, plan->tolerance / 10);
    showText(*remark, uses_.comparer.status());
    displayRoles(*plan);
    const auto& inspection = uses_.comparer.inspection();
    const Summary summary = inspection ? summaryOf(inspection->findings, format) : Summary();
    showVerdict(*verdict_, summary.verdict, summary.headline);
    alignment_->display();
    deviation_->display();
    limits_->display();
    showSeries_->setVisible(!series_.isNull());
    dropFixture_->setVisible(limits_->dropFixture()->isEnabled());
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
    if (const auto& plan = uses_.workspace.document().comparison; plan && plan->crop) {
        pad.lines(boxLines(plan->crop->centre(), glm::diagonal3x3(plan->crop->size() / 2.0)), QPen(ink::picked, 1.2));
    }
    deviation_->drawVisited(pad);
}

} // namespace partscope
