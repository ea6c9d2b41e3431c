#pragma once

#include "compare/nominal.h"

namespace partscope {

/// Makes a nominal of the parts, whose bodies must outlive it. Freeform CAD faces are first meshed again, finely, by
/// the worker program; if that fails, `Nominal::surfaceError` shows it. Throws `Cancelled`.
std::shared_ptr<const Nominal> prepareNominal(std::span<const PlacedBody> parts, const Progress& progress = {});

} // namespace partscope
