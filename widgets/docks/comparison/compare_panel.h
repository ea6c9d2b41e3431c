#pragma once

#include "widgets/docks/comparison/alignment_box.h"
#include "widgets/docks/comparison/deviation_page.h"
#include "widgets/docks/comparison/settings_page.h"
#include "widgets/docks/inspection/tool_panel.h"
#include "widgets/files/project_keeper.h"
#include "widgets/state/actions.h"

#include <QDialog>
#include <QPointer>

namespace partscope {

/// Which model is held against which, the verdict, and the ways on from there: checks, a report, more scans.
class ComparePanel : public ToolPanel {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, DisplayedScene, CameraRig, Readings, Comparer, PlanReadings,
                       Toolbox, Messages>;

    ComparePanel(const Needs& uses, Opener& opener, const ProjectKeeper& keeper, Actions& actions);

    void draw(OverlayPainter& pad) override;
    bool click(const Pointer& pointer) override;

protected:
    void begin() override { wantsStart_ = true; }
    void end() override { alignment_->stopPicking(); }
    void compute() override;
    void display() override;

private:
    void addActions(Opener& opener, const ProjectKeeper& keeper, Actions& actions);
    QLayout* makeRoles(const Actions& actions);
    QWidget* makeTabs(const Actions& actions);
    void replaceActual(Opener& opener, const QString& file);
    void startSeries(Opener& opener, const ProjectKeeper& keeper, const QStringList& files);
    void dropSeries();

    [[nodiscard]] QString actualPath() const;
    void start();
    void setRole(int Plan::*role, int model);
    void displayRoles(const Plan& plan);

    Needs uses_;
    /// From when the page opens until there are two models to compare.
    bool wantsStart_ = false;

    QWidget* invitation_ = new QWidget;
    QWidget* content_ = new QWidget;
    QComboBox* nominal_ = new QComboBox;
    QComboBox* actual_ = new QComboBox;
    QList<QAction*> shown_;
    AlignmentBox* alignment_;

    NumberField* tolerance_;
    QLabel* verdict_ = verdictLabel("compareVerdict");

    DeviationPage* deviation_;
    SettingsPage* settings_;
    QWidget* dropFixture_ = nullptr;
    QWidget* listChanges_ = nullptr;
    QWidget* showSeries_ = nullptr;
    QPointer<QDialog> series_;
};

} // namespace partscope
