#pragma once

#include "compare/deviation/local_deviation.h"
#include "geometry/scalar_field.h"

namespace partscope {

struct Coverage {
    /// All of the nominal's surface, in the world. A vertex's value is the deviation there, or NaN if it was missed.
    ScalarField field;
    /// The fraction of the nominal's area that the scan missed.
    double notMeasured = 0;

    struct Start {
        std::uint32_t vertex;
        std::size_t triangle;
    };
    /// Where each of the nominal's parts begins in the mesh, and then where the last ends.
    std::vector<Start> starts{Start()};
};

Coverage coverageOf(const LocalDeviation& local, const Progress& progress = {});

} // namespace partscope
