#include "io/import/cad/product.h"

#include <TopExp_Explorer.hxx>

#include <algorithm>

namespace partscope::cad {

void HiddenShapes::add(const TopoDS_Shape& shape) {
    for (const auto& [type, owner] : {std::pair(TopAbs_SOLID, TopAbs_SHAPE),
                                      {TopAbs_FACE, TopAbs_SOLID},
                                      {TopAbs_EDGE, TopAbs_FACE},
                                      {TopAbs_VERTEX, TopAbs_EDGE}}) {
        for (const TopoDS_Shape& each : looseShapesIn(shape, type, owner)) {
            shapes_.emplace(each.TShape().get(), each);
        }
    }
}

FaceColours::FaceColours(const Product& part, std::optional<Colour> ofInstance, std::optional<Colour> inherited)
    : base_(part.colourWith(ofInstance, inherited)) {
    std::vector<ColouredShape> largestFirst = part.colouredShapes;
    std::ranges::stable_sort(largestFirst, {}, [](const ColouredShape& item) { return item.shape.ShapeType(); });
    for (const auto& [shape, colour] : largestFirst) {
        if (ofInstance && shape.ShapeType() != TopAbs_FACE) {
            continue;
        }
        for (TopExp_Explorer faces(shape, TopAbs_FACE); faces.More(); faces.Next()) {
            const int number = faces_.Add(faces.Current());
            colours_.resize(faces_.Extent());
            colours_[number - 1] = colour;
        }
    }
}

std::optional<Colour> FaceColours::of(const TopoDS_Shape& face) const {
    const int number = faces_.FindIndex(face);
    return number > 0 ? colours_[number - 1] : base_;
}

} // namespace partscope::cad
