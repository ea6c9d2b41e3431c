#pragma once

#include "compare/align/alignment.h"
#include "geometry/diagnostic.h"
#include "metrology/measurement.h"

namespace partscope {

/// Why an alignment that has a `failure` gave no pose.
Diagnostic failureOf(const Alignment& alignment);

/// Why no check means anything: a poor fit, other units, or an actual that is not aligned. Most points may be as far
/// off as the surface's tolerance allows.
std::optional<Diagnostic> objectionTo(const Measurement& measured, const std::optional<Alignment>& alignment,
                                      double tolerance);

/// All that is doubtful about the alignment, the actual and the nominal: each once.
Diagnostics warningsAbout(const Measurement& measured, const std::optional<Alignment>& alignment);

/// One of those, for a measurement with `masked` places.
Diagnostic maskingWarning();

} // namespace partscope
