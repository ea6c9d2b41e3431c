#pragma once

#include "render/picture.h"
#include "widgets/files/project_keeper.h"

namespace partscope {

/// Asks for a file and writes the selection to it, or all that is visible if `selectionOnly` is false.
void exportModel(Session& session, const ProjectKeeper& keeper, QWidget* window, bool selectionOnly);

/// Asks for a file and draws the picture into it.
void saveImage(Session& session, const ProjectKeeper& keeper, QWidget* window, const Picture& picture, QSize size);
void copyImage(Session& session, const Picture& picture, QSize size);

} // namespace partscope
