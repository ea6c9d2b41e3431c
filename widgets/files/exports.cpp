#include "widgets/files/exports.h"

#include "io/export/export_parts.h"
#include "io/export_scene.h"
#include "io/image_file.h"
#include "render/render_image.h"
#include "report/rows/csv.h"

#include "io/pack.h"
#include "report/report.h"
#include "report/sheet/sheets.h"
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPrintDialog>
#include <QPrinter>

namespace partscope {
namespace {

void start(const Uses<Tasks, Messages>& uses, const QString& label,
           const std::function<Tasks::Action(const Progress&)>& work) {
    uses.tasks.start({label, [work](const Progress& progress, const Tasks::Post&) { return work(progress); },
                      [&messages = uses.messages](const Failure& failure) { messages.reportFailure(failure); }});
}

bool mayReplaceSource(QWidget* window, const QString& path) {
    return confirms(window, Ui::tr("%1 is one of the files that this scene comes from. Replace the original?")
                                .arg(QFileInfo(path).fileName()));
}

QImage imageOf(const Snapshot& snapshot, const Progress& progress) {
    QImage image = Studio().imageOf(snapshot.picture, snapshot.size, progress);
    QPainter(&image).drawImage(0, 0, snapshot.annotations);
    return image;
}

} // namespace

QList<FileType> exportTypes() {
    QList<FileType> types;
    for (const QString& extension : exportExtensions()) {
        types.append({extension.toUpper(), {extension}});
    }
    return types;
}

void exportModel(const Uses<Tasks, Workspace, Messages>& uses, const ProjectKeeper& keeper, QWidget* window,
                 bool selectionOnly, Axis up) {
    const auto scene = uses.workspace.scene();
    const Selection selection = selectionOnly ? uses.workspace.selection() : Selection();
    saveAs(uses, keeper, window,
           {selectionOnly ? Ui::tr("Export Selection") : Ui::tr("Export Scene"), "-export", exportTypes()},
           [scene, selection, up](const QString& path, const Progress& progress) {
               return exportScene(*scene, selection, path, up, progress);
           });
}

void saveAs(const Uses<Tasks, Workspace, Messages>& uses, const ProjectKeeper& keeper, QWidget* window,
            const SaveRequest& request, const std::function<Diagnostics(const QString& path, const Progress&)>& write) {
    const QString path =
        askFileToSave(window, request.title, keeper.suggestedPath(request.ending, request.about), request.types);
    if (path.isEmpty() || (wouldReplaceSource(*uses.workspace.scene(), path) && !mayReplaceSource(window, path))) {
        return;
    }
    const QString name = QFileInfo(path).fileName();
    start(uses, Ui::tr("Writing %1").arg(name),
          [&messages = uses.messages, write, path, name](const Progress& progress) {
              return [&messages, path, name, warnings = write(path, progress)] {
                  Q_EMIT messages.done(Ui::tr("Wrote %1").arg(name));
                  if (!warnings.empty()) {
                      messages.postWarnings(path, warnings);
                  }
              };
          });
}

void saveImage(const Uses<Tasks, Workspace, Messages>& uses, const ProjectKeeper& keeper, QWidget* window,
               const Snapshot& snapshot) {
    saveAs(uses, keeper, window, {Ui::tr("Save Image"), ".png", {{"PNG", {"png"}}, {"JPEG", {"jpg", "jpeg"}}}},
           [snapshot](const QString& path, const Progress& progress) {
               writeImage(imageOf(snapshot, progress), path);
               return Diagnostics();
           });
}

void copyImage(const Uses<Tasks, Messages>& uses, const Snapshot& snapshot) {
    start(uses, Ui::tr("Drawing the image"), [&messages = uses.messages, snapshot](const Progress& progress) {
        return [&messages, image = imageOf(snapshot, progress)] {
            QGuiApplication::clipboard()->setImage(image);
            Q_EMIT messages.done(Ui::tr("Copied the image"));
        };
    });
}

void saveSummary(const Uses<Tasks, Workspace, Messages, DisplayedScene>& uses, const ProjectKeeper& keeper,
                 QWidget* window, Axis up, Unit unit) {
    saveAs(uses, keeper, window, {Ui::tr("Summary Sheet"), "-summary.pdf", {{"PDF", {"pdf"}}, {"HTML", {"html"}}}},
           [scene = uses.workspace.scene(), revisions = uses.displayed.revisions(), up,
            unit](const QString& path, const Progress& progress) {
               return writeSummary(*scene, up, unit, path, progress, revisions);
           });
}

void printSummary(const Uses<Tasks, Workspace, Messages, DisplayedScene>& uses, QWidget* window, Axis up, Unit unit) {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    if (QPrintDialog(printer.get(), window).exec() != QDialog::Accepted) {
        return;
    }
    start(uses, Ui::tr("Printing"),
          [&messages = uses.messages, scene = uses.workspace.scene(), revisions = uses.displayed.revisions(), printer,
           up, unit](const Progress& progress) {
              Diagnostics warnings;
              printSheet(summarySheetOf(*scene, up, unit, warnings, progress, revisions), *printer);
              if (printer->printerState() == QPrinter::Error) {
                  throw Refusal(Diagnostic("printing_failed", "The sheet could not be printed."));
              }
              return [&messages] { Q_EMIT messages.done(Ui::tr("Sent the sheet to the printer")); };
          });
}

void savePack(const Uses<Tasks, Workspace, Messages>& uses, const ProjectKeeper& keeper, QWidget* window,
              const Camera& camera) {
    saveAs(uses, keeper, window,
           {Ui::tr("Pack with the Models"),
            QString(".") + packExtension,
            {{Ui::tr("Project with its models"), {packExtension}}}},
           [scene = uses.workspace.scene(), camera](const QString& path, const Progress& progress) {
               writePack(*scene, camera, path, progress);
               return Diagnostics();
           });
}

void saveTable(const Uses<Tasks, Workspace, Messages>& uses, const ProjectKeeper& keeper, QWidget* window,
               const QString& ending, const QString& csv) {
    saveAs(uses, keeper, window, {Ui::tr("Export as CSV"), ending, {{"CSV", {"csv"}}}},
           [csv](const QString& path, const Progress&) {
               writeCsv(path, csv);
               return Diagnostics();
           });
}

void copyTable(const Uses<Messages>& uses, const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    Q_EMIT uses.messages.done(Ui::tr("Copied the table"));
}

} // namespace partscope
