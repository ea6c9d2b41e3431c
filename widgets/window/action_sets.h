#pragma once

#include "widgets/files/project_keeper.h"
#include "widgets/state/actions.h"
#include "widgets/state/session.h"
#include "widgets/viewport/viewport_pane.h"

namespace partscope {

struct FileServices {
    Session& session;
    Opener& opener;
    ProjectKeeper& keeper;
};

void addFileActions(Actions& actions, const FileServices& files, const ViewportPane& pane, QWidget& window);
void addEditActions(Actions& actions, Session& session);
/// Colours, opacity and ghosts.
void addAppearanceActions(Actions& actions, Session& session, QWidget& window);
void addViewActions(Actions& actions, Session& session, ViewportPane& pane);
/// Esc: each press ends the latest of what is going on.
void addCancelAction(Actions& actions, Session& session, const std::function<void()>& closeTool);

} // namespace partscope
