#pragma once

#include "widgets/state/session.h"

namespace partscope {

/// Adds it as one undo step, shown and selected. `pattern` is as for `withDimension`.
void addDimension(Session& session, const QString& description, const Dimension& dimension, const QString& pattern);

} // namespace partscope
