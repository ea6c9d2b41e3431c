#include "widgets/docks/comparison/series_dialog.h"

#include "render/annotation/dimension_drawing.h"
#include "report/check_text.h"
#include "report/report.h"
#include "report/trend_plot.h"
#include "scene/figure_text.h"
#include "widgets/files/exports.h"
#include "widgets/state/tool_tip.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>

namespace partscope {

SeriesDialog::SeriesDialog(Session& session, const ProjectKeeper& keeper, const QStringList& files, QWidget* parent)
    : QDialog(parent), session_(session), plan_(session.workspace.scene()), measured_(session.comparer->measured()),
      format_(session.format()), files_(files), checking_(session.tasks), stop_(new QPushButton(tr("Stop"))),
      report_(new QPushButton(tr("Report…"))), trend_(new Chart(tr("Trend across the parts"), 190)) {
    setObjectName("seriesDialog");
    setWindowTitle(tr("Series"));
    resize(860, 600);
    table_->setObjectName("seriesTable");
    table_->setAccessibleName(tr("Parts"));
    table_->setRootIsDecorated(false);
    table_->setAlternatingRowColors(true);
    table_->setHeaderLabels({tr("File"), tr("Verdict"), tr("Surface measured")});
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setStretchLastSection(false);
    table_->header()->setMinimumSectionSize(16 * fontMetrics().averageCharWidth());
    check_->setAccessibleName(tr("Check"));
    check_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    capability_->setObjectName("capability");
    progress_->setRange(0, static_cast<int>(files.size()));
    progress_->setValue(0);
    progress_->setFormat("%v / %m");
    report_->setObjectName("seriesReport");
    report_->setEnabled(false);
    // Enter opens the current row.
    for (QPushButton* button : {stop_, report_}) {
        button->setAutoDefault(false);
    }

    auto* top = new QHBoxLayout;
    top->addWidget(summary_, 1);
    top->addWidget(progress_, 1);
    top->addWidget(stop_);
    auto* middle = new QHBoxLayout;
    middle->addWidget(check_);
    middle->addWidget(capability_, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    buttons->addButton(report_, QDialogButtonBox::ActionRole);
    auto* column = new QVBoxLayout(this);
    column->addLayout(top);
    column->addWidget(table_, 1);
    column->addWidget(remarks_);
    column->addLayout(middle);
    column->addWidget(trend_);
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, &SeriesDialog::finish);
    connect(table_, &QTreeWidget::currentItemChanged, this, &SeriesDialog::showRemarks);
    connect(table_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* row) {
        hide();
        Q_EMIT partChosen(results_[table_->indexOfTopLevelItem(row)].file);
    });
    connect(stop_, &QPushButton::clicked, this, &SeriesDialog::finish);
    connect(check_, &QComboBox::activated, this, &SeriesDialog::showTrend);
    connect(report_, &QPushButton::clicked, this, [this, &keeper] {
        saveAs(session_, keeper, this,
               {tr("Report"), "-series.html", {{"HTML", {"html"}}, {"PDF", {"pdf"}}, {"CSV", {"csv"}}}},
               [plan = plan_, results = results_, unit = format_.unit](const QString& path, const Progress& progress) {
                   writeSeriesReport(*plan, results, unit, path, progress);
                   return QStringList();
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
    const auto work = [this, plan = plan_, measured = measured_, shared = measurer_,
                       path = files_[done]](const Progress& progress) {
        return [this, result = shared->use(progress, [&](Measurer& measurer) {
            return checkFile(*plan, measured->inspection.nominal, measurer, path, progress);
        })] {
            results_.push_back(result);
            addRow(result);
            showTrend();
            checkNext();
        };
    };
    checking_.start(work, tr("Checking %1").arg(QFileInfo(files_[done]).fileName()), [this](const QString& message) {
        session_.messages.reportFailure(message);
        finish();
    });
}

void SeriesDialog::finish() {
    checking_.drop();
    progress_->hide();
    stop_->hide();
    report_->setEnabled(!results_.empty());
    const auto passed = std::ranges::count(results_, Verdict::Pass, &PartResult::verdict);
    const QString count = tr("%1 of %2 parts pass.").arg(passed).arg(results_.size());
    const qsizetype left = files_.size() - std::ssize(results_);
    showVerdict(*summary_, passed == files_.size() ? Verdict::Pass : Verdict::Fail,
                left == 0 ? count : count + ' ' + tr("Stopped with %1 still to check.").arg(left));
}

void SeriesDialog::addRow(const PartResult& result) {
    constexpr int firstCheck = 3;
    auto* row = new QTreeWidgetItem(table_, {QFileInfo(result.file).fileName()});
    const auto fill = [row](int column, Verdict verdict, const QString& text, const QString& problem) {
        row->setText(column, markOf(verdict) + text);
        row->setForeground(column, textColourOf(verdict));
        row->setToolTip(column, plainToolTip(problem));
    };
    const QString concerns = result.warnings.join(' ');
    fill(1, result.verdict, result.error.isEmpty() ? nameOf(result.verdict) : tr("Error"),
         result.error.isEmpty() ? concerns : result.error);
    for (int i = 0; i < std::ssize(result.checks); ++i) {
        const Check& check = result.checks[i];
        table_->headerItem()->setText(firstCheck + i, check.dimension.name);
        fill(firstCheck + i, check.verdict,
             check.actual ? format_.figure({check.dimension.quantity, *check.actual}) : nameOf(Verdict::NotMeasured),
             check.problem);
        row->setTextAlignment(firstCheck + i, Qt::AlignRight | Qt::AlignVCenter);
    }
    row->setText(2, result.alignment.value_or(Alignment()).fits() ? percentText(1 - result.notMeasured) : "–");
    row->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    if (!result.warnings.isEmpty()) {
        row->setIcon(1, QIcon(":/icons/warning.svg"));
    }
    if (!result.error.isEmpty()) {
        row->setText(0, "⚠ " + result.error.simplified());
        row->setForeground(0, textColourOf(Verdict::NotMeasured));
        row->setFirstColumnSpanned(true);
    }
}

void SeriesDialog::showRemarks() {
    QStringList lines;
    if (const int row = table_->indexOfTopLevelItem(table_->currentItem()); row >= 0) {
        lines = results_[row].error.isEmpty() ? results_[row].warnings : QStringList{results_[row].error};
    }
    remarks_->setText(lines.isEmpty() ? tr("Click a part for its warnings; double-click it to see it in the window.")
                                      : lines.join('\n'));
}

void SeriesDialog::showTrend() {
    const std::vector<Trend> trends = trendsOf(results_);
    while (check_->count() < std::ssize(trends)) {
        const Dimension& dimension = trends[check_->count()].dimension;
        check_->addItem(isWholeSurface(dimension) ? tr("%1, without its sign").arg(dimension.name) : dimension.name);
    }
    if (check_->currentIndex() < 0) {
        return;
    }
    const Trend& trend = trends[check_->currentIndex()];
    const auto figure = [&](const std::optional<double>& value) {
        const Quantity quantity = trend.dimension.quantity;
        return value
                   ? numberText(quantity, *value, format_.unit, format_.extent) + ' ' + symbolOf(quantity, format_.unit)
                   : "–";
    };

    capability_->setText(tr("Mean %1 · SD %2 · Cp %3 · Cpk %4")
                             .arg(figure(trend.mean), figure(trend.sd), indexText(trend.cp), indexText(trend.cpk)));
    trend_->setDrawing([trend, format = format_](QPainter& painter, const QRectF& area, const QColor& text) {
        drawTrend(painter, area, trend, format, text);
    });
}

} // namespace partscope
