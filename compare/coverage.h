#pragma once

#include "compare/local_deviation.h"
#include "inspect/painted_mesh.h"

namespace partscope {

struct Coverage {
    /// All of the nominal's surface, in the world. A vertex's value is the deviation there, or NaN if it was missed.
    PaintedMesh painted;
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
