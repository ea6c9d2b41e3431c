#include "widgets/tools/new_dimension.h"

#include "scene/edits.h"

namespace partscope {

void addDimension(Session& session, const QString& description, const Dimension& dimension, const QString& pattern) {
    Workspace& workspace = session.workspace;
    session.preferences.set(&Settings::dimensions, true);
    workspace.edit(description, withDimension(workspace.document(), dimension, pattern));
    session.readings.select(workspace.document().dimensions.back().id);
}

} // namespace partscope
