#include "io/import/cad/part_bodies.h"

#include "io/import/cad/occt.h"

#include <BRep_Tool.hxx>
#include <TopoDS.hxx>

namespace partscope::cad {
namespace {

/// Whether faces are meant as a body, though they do not close: most of their edges are joined, or they are too many
/// for datum planes and construction surfaces.
bool looksLikeABody(const std::vector<TopoDS_Shape>& faces, std::size_t facesOfSolids) {
    constexpr std::size_t manyFaces = 20;
    NumberedShapes edges;
    int uses = 0;
    for (const TopoDS_Shape& face : faces) {
        for (const TopoDS_Shape& edge : shapesIn(face, TopAbs_EDGE)) {
            edges.Add(edge);
            ++uses;
        }
    }
    const int joined = uses - edges.Extent();
    return 2 * joined > edges.Extent() || faces.size() > std::max(manyFaces, facesOfSolids);
}

} // namespace

std::vector<PartBody> bodiesOf(const TopoDS_Shape& part, const HiddenShapes& hidden) {
    std::vector<PartBody> bodies;
    std::size_t facesOfSolids = 0;
    for (const TopoDS_Shape& solid : shapesIn(part, TopAbs_SOLID)) {
        if (const std::size_t faces = shapesIn(solid, TopAbs_FACE).size(); faces > 0) {
            bodies.push_back({solid, hidden.contains(solid)});
            facesOfSolids += faces;
        }
    }
    bool hasLooseFaces = false;
    for (const auto& [type, owner] : {std::pair(TopAbs_FACE, TopAbs_SOLID), {TopAbs_EDGE, TopAbs_FACE}}) {
        for (const bool isHidden : {false, true}) {
            std::vector<TopoDS_Shape> shapes = looseShapesIn(part, type, owner);
            std::erase_if(shapes, [&](const TopoDS_Shape& shape) { return hidden.contains(shape) != isHidden; });
            if (!shapes.empty()) {
                const bool areCurves = type == TopAbs_EDGE;
                bodies.push_back({compoundOf(shapes), isHidden, areCurves || !looksLikeABody(shapes, facesOfSolids),
                                  areCurves || std::exchange(hasLooseFaces, true)});
            }
        }
    }
    return bodies;
}

} // namespace partscope::cad
