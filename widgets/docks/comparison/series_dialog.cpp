#include "widgets/docks/comparison/series_dialog.h"

#include "report/pictures/trend_plot.h"
#include "report/report.h"
#include "report/rows/inspection_rows.h"
#include "report/text/check_text.h"
#include "report/text/number_text.h"
#include "widgets/files/exports.h"
#include "widgets/tools/answer.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>

namespace partscope {

SeriesDialog::SeriesDialog(const Needs& uses, const ProjectKeeper& keeper, const QStringList& files, QWidget* parent)
    : QDialog(parent), uses_(uses), batch_(batchOf(uses.workspace.scene(), *uses.comparer.inspection())),
      format_(formatOf(*uses.comparer.inspection(), uses.preferences->displayUnit)), files_(files),
      checking_(uses.tasks), stop_(new QPushButton(tr("Stop"))), report_(new QPushButton(tr("Report…"))),
      trend_(new Chart(tr("Trend across the parts"), 190)) {
    setObjectName("seriesDialog");
    setWindowTitle(tr("Series"));
    resize(860, 600);

    table_->setHeaderLabels({tr("File"), tr("Verdict"), tr("Surface measured")});

    table_->header()->setMinimumSectionSize(16 * fontMetrics().averageCharWidth());
    check_->setAccessibleName(tr("Check"));
    check_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    capability_->setObjectName("capability");
    capability_->setWordWrap(true);
    progress_->setRange(0, static_cast<int>(files.size()));
    progress_->setValue(0);
    progress_->setFormat("%v / %m");
    report_->setObjectName("seriesReport");
    report_->setEnabled(false);
    // Enter opens the current row.
    for (QPushButton* button : {stop_, report_}) {
        button->setAutoDefault(false);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    buttons->addButton(report_, QDialogButtonBox::ActionRole);
    layOut(new QVBoxLayout(this), {rowOf({{summary_, 1}, {progress_, 1}, stop_}),
                                   {table_, 1},
                                   remarks_,
                                   rowOf({check_, {capability_, 1}}),
                                   trend_,
                                   buttons});

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, &SeriesDialog::finish);
    connect(table_, &QTreeWidget::currentItemChanged, this, &SeriesDialog::showRemarks);
    connect(table_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* row) {
        hide();
        Q_EMIT partChosen(files_[table_->indexOfTopLevelItem(row)]);
    });
    connect(stop_, &QPushButton::clicked, this, &SeriesDialog::finish);
    connect(check_, &QComboBox::activated, this, &SeriesDialog::showTrend);
    connect(report_, &QPushButton::clicked, this, [this, &keeper] {
        saveAs(
            uses_, keeper, this, {tr("Report"), "-series.html", reportTypes()},
            [batch = batch_, results = results_, unit = format_.unit](const QString& path, const Progress& progress) {
                return writeSeriesReport(batch, results, unit, path, progress);
            });
    });
    showRemarks();
    checkNext();
}

void SeriesDialog::checkNext() {
    const auto done = static_cast<int>(results_.size());
    progress_->setValue(done);
    if (done == files_.size()) {
        finish();
        return;
    }
    const auto work = [this, batch = batch_, path = files_[done]](const Progress& progress) {
        return [this, result = checkFile(batch, path, progress).result] {
            results_.push_back(result);
            addRow(result);
            showTrend();
            checkNext();
        };
    };
    checking_.start(work, tr("Checking %1").arg(QFileInfo(files_[done]).fileName()), [this](const Failure& failure) {
        uses_.messages.reportFailure(failure);
        finish();
    });
}

void SeriesDialog::finish() {
    checking_.drop();
    progress_->hide();
    stop_->hide();
    report_->setEnabled(!results_.empty());
    const Summary summary = summaryOf(results_, format_);
    const qsizetype left = files_.size() - std::ssize(results_);
    showVerdict(*summary_, left > 0 && passes(summary.verdict) ? Verdict::NotMeasured : summary.verdict,
                left == 0 ? summary.headline
                          : summary.headline + ' ' + tr("Stopped with %1 still to check.").arg(left));
}

void SeriesDialog::addRow(const PartResult& result) {
    const Findings& findings = result.findings;
    auto* row = new QTreeWidgetItem(table_, {QFileInfo(QString::fromStdString(result.file)).fileName()});
    if (result.error) {
        row->setText(0, "⚠ " + textOf(*result.error).simplified());
        row->setForeground(0, textColourOf(Verdict::NotMeasured));
        row->setFirstColumnSpanned(true);
        return;
    }
    std::vector<Cell> cells{cellOf(findings.verdict, remarksOf(result).join(' ')),
                            {findings.notMeasured ? sampledPercentText(1 - *findings.notMeasured) : "–"}};
    for (const CheckResult& each : findings.checks) {
        cells.push_back(cellOf(each, format_));
        table_->headerItem()->setText(static_cast<int>(cells.size()), titleOf(each.check));
    }
    for (int column = 1; const Cell& cell : cells) {
        showCell(*row, column, cell, column > 1);
        ++column;
    }
    if (!findings.warnings.empty()) {
        row->setIcon(1, QIcon(":/icons/warning.svg"));
    }
}

void SeriesDialog::showRemarks() {
    const int row = table_->indexOfTopLevelItem(table_->currentItem());
    const QStringList lines = row < 0 ? QStringList() : remarksOf(results_[row]);
    remarks_->setText(lines.isEmpty() ? tr("Click a part for its warnings; double-click it to see it in the window.")
                                      : lines.join('\n'));
}

void SeriesDialog::showTrend() {
    const std::vector<Trend> trends = trendsOf(results_);
    while (check_->count() < std::ssize(trends)) {
        const Check& check = trends[check_->count()].check;
        check_->addItem(check.isWholeSurface() ? tr("%1, without its sign").arg(titleOf(check)) : titleOf(check));
    }
    if (check_->currentIndex() < 0) {
        return;
    }
    const Trend& trend = trends[check_->currentIndex()];
    const Table table = trendTableOf(trends, format_);
    QStringList figures;
    for (std::size_t column = 1; column < table.columns.size(); ++column) {
        figures.append(table.columns[column].heading + ' ' + table.rows[check_->currentIndex()][column].text);
    }
    capability_->setText(figures.join(" · "));
    trend_->setDrawing([trend, format = format_](QPainter& painter, const QRectF& area, const QColor& text) {
        drawTrend(painter, area, trend, format, text);
    });
}

} // namespace partscope
