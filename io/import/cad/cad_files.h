#pragma once

#include "io/import/cad/product.h"
#include "io/import/worker/worker.h"

#include <Message_ProgressRange.hxx>

// Each throws a `FileError`, or what Open CASCADE throws.
namespace partscope::cad {

/// Plain or compressed, with the files that it refers to.
CadDocument readStep(const ImportJob& job, const Message_ProgressRange& progress);

CadDocument readIges(const ImportJob& job, const Message_ProgressRange& progress);

/// Text or binary.
CadDocument readBrep(const ImportJob& job, const Message_ProgressRange& progress);

} // namespace partscope::cad
