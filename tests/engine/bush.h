#pragma once

#include "tests/engine/trial.h"

namespace partscope::test {

/// A stepped bush about Z: a bore of 12, a journal of 24 from z = 0 to 20, and a barrel of 32 from there to 32.
namespace bush {

enum Face { Foot, Journal, Shoulder, Barrel, Head, Bore };

/// Its faces are named in small letters, and the width from foot to head "height". Datum A is the journal, B the
/// shoulder, F the foot, H the height and J the bore. It has no checks.
Trial trialOn(bool cad);

/// How far a place on a face is off, out of the material.
using Fault = std::function<double(Face, const glm::dvec3&)>;

enum class Source { Cloud, Mesh, Sparse };

/// A little out of place. A cloud or a mesh has noise of 0.01, strays and rounded edges; sparse points have noise of
/// 0.001.
Mesh scanOf(const Fault& fault, Source source, Random& random);

} // namespace bush

} // namespace partscope::test
