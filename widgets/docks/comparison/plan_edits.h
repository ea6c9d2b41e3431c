#pragma once

#include "widgets/state/workspace.h"

namespace partscope {

/// One undo step that changes the document's comparison, if it has one.
inline void editPlan(Workspace& workspace, const QString& description, const std::function<void(Comparison&)>& change) {
    if (Document document = workspace.document(); document.comparison) {
        change(*document.comparison);
        workspace.edit(description, document);
    }
}

} // namespace partscope
