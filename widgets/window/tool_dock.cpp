#include "widgets/window/tool_dock.h"

#include "widgets/docks/comparison/checks_panel.h"
#include "widgets/docks/comparison/compare_panel.h"
#include "widgets/docks/inspection/annotations_panel.h"
#include "widgets/docks/inspection/assembly_panel.h"
#include "widgets/docks/inspection/dimension_list.h"
#include "widgets/docks/inspection/health_panel.h"
#include "widgets/docks/inspection/holes_panel.h"
#include "widgets/docks/inspection/mass_panel.h"
#include "widgets/docks/inspection/measure_panel.h"
#include "widgets/docks/inspection/move_panel.h"
#include "widgets/docks/inspection/section_panel.h"
#include "widgets/docks/inspection/slope_panel.h"
#include "widgets/docks/inspection/thickness_panel.h"
#include "widgets/tools/deviation_marks.h"
#include "widgets/tools/dimension_labels.h"
#include "widgets/tools/plan_labels.h"

#include "widgets/docks/comparison/changes_panel.h"
#include <QShortcut>

namespace partscope {

ToolDock::ToolDock(const FileServices& files, Actions& actions, QWidget& viewport, QWidget* window)
    : QDockWidget(window), session_(files.session), actions_(actions), viewport_(viewport) {
    setObjectName("toolDock");
    setWidget(pages_);
    hide();
    // The window before this one, in another language, may have left colours and a pause behind.
    session_.displayed.showColours({});
    session_.comparer.setPaused(false);

    new DeviationMarks(session_, this);

    auto* measure = new MeasurePanel(session_, files.keeper);
    add({"measure", tr("&Measure"), "M", "measure"}, tr("Sizes, distances and angles, with their tolerances"), measure);
    add({"holes", tr("H&oles"), "K", "holes"}, tr("Hole callouts, inside corners and pockets, for a quote"),
        new HolesPanel(session_, files.keeper));
    add({"section", tr("&Section"), "X", "section"}, tr("Cut the parts open, and export the outline"),
        new SectionPanel(session_, files.keeper));
    add({"thickness", tr("&Thickness"), "T", "thickness"}, tr("Colour the walls by their thickness"),
        new ThicknessPanel(session_));
    add({"health", tr("&Health"), "J", "health"}, tr("Find and repair gaps and other defects in the mesh"),
        new HealthPanel(session_, files.opener, files.keeper));
    add({"overhang", tr("O&verhang"), "", "overhang"}, tr("Colour what a printer must support"),
        new SlopePanel(session_, SlopePanel::Kind::Overhang));
    add({"draft", tr("&Draft"), "", "draft"}, tr("Colour what would stick in a mould"),
        new SlopePanel(session_, SlopePanel::Kind::Draft));
    add({"mass", tr("M&ass"), "", "mass"}, tr("Weight by material or density, centroid, inertia and stock size"),
        new MassPanel(session_));
    add({"assembly", tr("Assem&bly"), "", "explode"}, tr("Parts list, clashes and exploded view"),
        new AssemblyPanel(session_, files.keeper));
    add({"move", tr("Mov&e"), "V", "move"}, tr("Move and turn parts by handles"), new MovePanel(session_, actions));
    add({"annotations", tr("A&nnotations"), "Shift+N", "datum"},
        tr("The datums, tolerances and notes that the file has"),
        new AnnotationsPanel(session_, *new CalloutMarks(session_, this), actions));
    add({"changes", tr("Compare Re&visions"), "Shift+D"},
        tr("What was added, removed and moved from one design to the next"), new ChangesPanel(session_, actions));
    auto* compare = new ComparePanel(session_, files.opener, files.keeper, actions);
    add({"compare", tr("&Compare"), "B", "compare"}, tr("Hold a scan against its design and tolerance, for a report"),
        compare);

    auto* checks = new ChecksPanel(session_);
    add({"checks", tr("Chec&ks"), "Shift+B", "checks"}, tr("Datums and geometric tolerances, as on the drawing"),
        checks);
    // Its list has a column for each figure.
    checks->setMinimumWidth(68 * fontMetrics().averageCharWidth());
    QAction* edit =
        localAction(this, "editCheck", tr("Change the Check"), "rename", [this, checks] { activate(checks); });
    new PlanLabels(session_, {edit, waiveAction(this, session_), deleteChecksAction(this, session_)}, this);
    // Only in the viewport: elsewhere Enter belongs to a field.
    for (const auto key : {Qt::Key_Return, Qt::Key_Enter}) {
        new QShortcut(
            key, &viewport, measure, [measure] { measure->keepFirst(); }, Qt::WidgetShortcut);
    }
    Workspace& workspace = session_.workspace;
    actions.add({"note", tr("Add &Note"), "N", "note"}, [this, measure] {
        activate(measure);
        measure->tool().setMode(MeasureTool::Mode::Note);
    });
    actions.enableWhen({"note"}, [&workspace] { return !workspace.scene()->instances().empty(); });
    QAction* rename = localAction(this, "renameLabel", tr("Rename, or Set a Tolerance"), "rename", [this, measure] {
        activate(measure);
        measure->renameSelected();
    });
    new DimensionLabels(session_, {rename, deleteDimensionAction(this, session_)}, this);
    // An inspection plan is opened for its verdict.
    const auto showPlan = [this, compare, checks] {
        if (const Document& document = session_.workspace.document(); document.plan) {
            activate(document.isComparing() ? static_cast<ToolPanel*>(compare) : checks);
        }
    };
    connect(&files.opener, &Opener::opened, this, showPlan);
    QTimer::singleShot(0, this, showPlan);
    connect(&session_.displayed, &DisplayedScene::changed, this, [this] { actions_.refresh(); });
    connect(&workspace, &Workspace::sceneChanged, this, [this] {
        if (session_.workspace.document().models.isEmpty()) {
            activate(nullptr);
        }
    });
}

void ToolDock::add(const Actions::Look& look, const QString& tip, ToolPanel* panel) {
    panel->setObjectName(QString(look.name) + "Panel");
    panel->setWindowTitle(plainText(look.text));
    QWidget* page = scrolling(panel);
    // The widest panel must not decide how wide the others open.
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    pages_->addWidget(page);
    panel->installEventFilter(this);
    QAction* action = actions_.addToggle(
        look, [this, panel] { return active_ == panel; }, [this, panel](bool on) { activate(on ? panel : nullptr); });
    action->setStatusTip(tip);
    actions_.enableWhen({look.name}, [this] { return !session_.workspace.scene()->instances().empty(); });
}

void ToolDock::activate(ToolPanel* panel) {
    if (active_ && active_ != panel) {
        active_->setActive(false);
    }
    active_ = panel;
    if (panel) {
        setWindowTitle(panel->windowTitle());
        fitWidth();
        pages_->setCurrentWidget(panel->parentWidget()->parentWidget());
        panel->setActive(true);
        raise();
    }
    setVisible(panel != nullptr);
    viewport_.setFocus();
    actions_.refresh();
}

void ToolDock::fitWidth() {
    setMinimumWidth(std::max({50 * fontMetrics().averageCharWidth(), active_->minimumWidth() + 20,
                              active_->minimumSizeHint().width() + 20}));
}

bool ToolDock::eventFilter(QObject* watched, QEvent* event) {
    if (watched == active_ && event->type() == QEvent::LayoutRequest) {
        fitWidth();
    }
    return QDockWidget::eventFilter(watched, event);
}

void ToolDock::closeEvent(QCloseEvent* event) {
    activate(nullptr);
    QDockWidget::closeEvent(event);
}

} // namespace partscope
