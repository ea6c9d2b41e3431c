#pragma once

#include "io/import/cad/product.h"

namespace partscope::cad {

/// One body in one set of colours, which becomes one mesh.
struct PaintedBody {
    /// Into `Layout::bodies`.
    std::size_t body = 0;
    /// For each face, in the order of `shapesIn`.
    std::vector<std::optional<Colour>> colours;
};

/// A document's tree, with the shapes that are still to be meshed.
struct Layout {
    /// Its nodes' meshes count into `painted`.
    Model model;
    std::vector<PaintedBody> painted;
    /// Each solid once, however often it is placed, and each part's loose faces together.
    std::vector<TopoDS_Shape> bodies;
    std::size_t skippedCurves = 0;
};

/// A part of several bodies gets a node for each.
Layout layOut(const CadDocument& document);

} // namespace partscope::cad
