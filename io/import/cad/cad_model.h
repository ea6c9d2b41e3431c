#pragma once

#include "io/import/cad/product.h"

#include <Message_ProgressRange.hxx>

namespace partscope::cad {

/// Meshes and measures a document. Throws a `FileError` if nothing in it can be shown.
Model buildModel(const CadDocument& document, const Message_ProgressRange& progress, const Drafted& drafted);

} // namespace partscope::cad
