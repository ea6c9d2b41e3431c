#pragma once

#include "io/import/cad/product.h"

#include <Message_ProgressRange.hxx>

namespace partscope::cad {

/// Joins the loose faces that IGES describes most parts by, and makes solids of the shells that close. Faces are joined
/// within the smallest group that they close in, so that parts which touch stay apart.
/// `resolution` is the gap that the file says it may have.
Product sewn(const Product& root, double resolution, const Message_ProgressRange& progress);

} // namespace partscope::cad
