#pragma once

#include "io/import/cad/pmi/aspects.h"

namespace partscope::cad {

/// The lines and letters of a callout or an annotation occurrence, without its annotations. `budget` is the work that
/// is left for the whole file. Throws a `FileError` if that runs out, or the drawing is damaged.
Callout calloutOf(const StepText& text, int id, double millimetres, std::int64_t& budget);

} // namespace partscope::cad
