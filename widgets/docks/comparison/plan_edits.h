#pragma once

#include "widgets/state/workspace.h"

namespace partscope {

/// One undo step that changes the document's comparison, if it has one.
inline void editPlan(Workspace& workspace, const QString& description, const std::function<void(Comparison&)>& change) {
    if (workspace.document().comparison) {
        workspace.change(description, [&](Document& document) { change(*document.comparison); });
    }
}

} // namespace partscope
