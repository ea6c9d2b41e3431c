#pragma once

#include "compare/deviation/local_deviation.h"
#include "geometry/scalar_field.h"

namespace partscope {

/// Each of the nominal's parts in its own frame, with enough vertices to paint on. One without a value has NaN.
using ValueAt = std::function<std::optional<double>(const NominalPoint&)>;
std::vector<ScalarField> mapsOf(const Nominal& nominal, const ValueAt& valueAt, const Progress& progress = {});

/// The same with the deviation, where the scan has not missed it.
std::vector<ScalarField> deviationMapsOf(const LocalDeviation& local, const Progress& progress = {});

/// The share of the nominal's area that the scan missed, where the colour map is grey. It is sampled, and good to about
/// one point of percent; a complete scan has exactly zero.
double unmeasuredShareOf(const LocalDeviation& local, const Progress& progress = {});

} // namespace partscope
