#pragma once

#include "io/import/cad/occt.h"
#include "io/import/cad/product.h"

namespace partscope::cad {

/// The colour of each face of a part: that of the smallest coloured shape that the face is in.
class FaceColours {
public:
    /// `ofInstance` outranks all but the colours of single faces. `inherited` is for what has no other.
    FaceColours(const Product& part, std::optional<Colour> ofInstance, std::optional<Colour> inherited);

    [[nodiscard]] std::optional<Colour> of(const TopoDS_Shape& face) const;

private:
    std::optional<Colour> base_;
    NumberedShapes faces_;
    std::vector<Colour> colours_;
};

} // namespace partscope::cad
