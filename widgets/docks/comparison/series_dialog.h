#pragma once

#include "engine/batch.h"
#include "widgets/docks/comparison/chart.h"
#include "widgets/docks/panel_parts.h"
#include "widgets/files/project_keeper.h"
#include "widgets/state/latest_task.h"
#include "widgets/state/uses.h"

#include <QComboBox>
#include <QDialog>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

namespace partscope {

/// Repeats the comparison, as it is now, on other scans: a row for each, and one check's trend across them.
/// Closing it stops the work and keeps the results.
class SeriesDialog : public QDialog {
    Q_OBJECT

public:
    using Needs = Uses<Tasks, Preferences, Workspace, Comparer, Messages>;

    /// The comparison must have been measured.
    SeriesDialog(const Needs& uses, const ProjectKeeper& keeper, const QStringList& files, QWidget* parent);

Q_SIGNALS:
    void partChosen(const QString& file);

private:
    void checkNext();
    void addRow(const PartResult& result);
    void showRemarks();
    void showTrend();
    void finish();

    Needs uses_;
    Batch batch_;
    NumberFormat format_;
    QStringList files_;
    std::vector<PartResult> results_;
    LatestTask checking_;

    QLabel* summary_ = verdictLabel("seriesSummary");
    QProgressBar* progress_ = new QProgressBar;
    QPushButton* stop_;
    QPushButton* report_;
    QTreeWidget* table_ = flatTable("seriesTable", tr("Parts"), 3, false);
    QLabel* remarks_ = quietLabel();
    QComboBox* check_ = new QComboBox;
    QLabel* capability_ = new QLabel;
    Chart* trend_;
};

} // namespace partscope
