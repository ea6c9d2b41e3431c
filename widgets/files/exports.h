#pragma once

#include "render/picture.h"
#include "widgets/files/dialogs.h"
#include "widgets/files/project_keeper.h"
#include "widgets/state/displayed_scene.h"
#include "widgets/state/uses.h"

namespace partscope {

QList<FileType> exportTypes();

/// Asks for a file and writes the selection to it, or all that is visible if `selectionOnly` is false.
void exportModel(const Uses<Tasks, Workspace, Messages>& uses, const ProjectKeeper& keeper, QWidget* window,
                 bool selectionOnly, Axis up);

struct SaveRequest {
    QString title;
    /// Of the suggested name.
    QString ending;
    QList<FileType> types;
    /// The file that it is named after, if not the project or the first model.
    QString about = {};
};

/// Asks for a file, and calls `write` on another thread. It returns its warnings.
void saveAs(const Uses<Tasks, Workspace, Messages>& uses, const ProjectKeeper& keeper, QWidget* window,
            const SaveRequest& request, const std::function<Diagnostics(const QString& path, const Progress&)>& write);

/// The picture is drawn at `size`, under `annotations` if that is not null.
struct Snapshot {
    Picture picture;
    QSize size;
    QImage annotations;
};

void saveImage(const Uses<Tasks, Workspace, Messages>& uses, const ProjectKeeper& keeper, QWidget* window,
               const Snapshot& snapshot);
void copyImage(const Uses<Tasks, Messages>& uses, const Snapshot& snapshot);

void saveSummary(const Uses<Tasks, Workspace, Messages, DisplayedScene>& uses, const ProjectKeeper& keeper,
                 QWidget* window, Axis up, Unit unit);
void printSummary(const Uses<Tasks, Workspace, Messages, DisplayedScene>& uses, QWidget* window, Axis up, Unit unit);
void savePack(const Uses<Tasks, Workspace, Messages>& uses, const ProjectKeeper& keeper, QWidget* window,
              const Camera& camera);

void saveTable(const Uses<Tasks, Workspace, Messages>& uses, const ProjectKeeper& keeper, QWidget* window,
               const QString& ending, const QString& csv);
void copyTable(const Uses<Messages>& uses, const QString& text);

} // namespace partscope
