#pragma once

#include "io/import/cad/product.h"

namespace partscope::cad {

/// What becomes one mesh: a solid, or some loose faces or curves.
struct PartBody {
    TopoDS_Shape shape;
    bool isHidden = false;
    /// Whether it is reference geometry if the file shows a solid.
    bool isLoose = false;
    /// Curves, and hidden faces beside shown ones, hang under the node of a part's only other body.
    bool isExtra = false;
};

/// The solids, then the loose faces, then the extras.
std::vector<PartBody> bodiesOf(const TopoDS_Shape& part, const HiddenShapes& hidden);

} // namespace partscope::cad
