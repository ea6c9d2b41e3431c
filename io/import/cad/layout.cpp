#include "io/import/cad/layout.h"

#include "io/common/colour.h"
#include "io/import/cad/face_colours.h"
#include "io/import/cad/occt.h"
#include "io/import/worker/tree.h"

#include <TopExp_Explorer.hxx>

#include <algorithm>

namespace partscope::cad {
namespace {

class Planner {
public:
    explicit Planner(const CadDocument& document) : document_(document) {}

    Layout run() && {
        const Product& root = document_.root;
        // The root is only a container, which one product does not need.
        if (root.instances.size() == 1) {
            add(*root.instances[0].product, root.instances[0], std::nullopt, -1, 0);
        } else {
            add(root, {}, std::nullopt, -1, 0);
        }
        return std::move(layout_);
    }

private:
    void add(const Product& product, const Instance& as, std::optional<Colour> inherited, int parent,
             std::size_t depth) {
        Model& model = layout_.model;
        const int index = addNode(model, {product.name, parent, toMatrix(as.location.Transformation())}, depth);
        const std::vector<Node>& bodies = bodyNodes(product, as.colour, inherited);
        if (bodies.size() == 1) {
            Node& node = model.nodes.back();
            node.mesh = bodies[0].mesh;
            node.transform *= bodies[0].transform;
            node.name = node.name.isEmpty() ? bodies[0].name : node.name;
        } else {
            for (Node body : bodies) {
                body.parent = index;
                addNode(model, std::move(body), depth + 1);
            }
        }
        inherited = as.colour ? as.colour : product.colour ? product.colour : inherited;
        for (const Instance& inner : product.instances) {
            add(*inner.product, inner, inherited, index, depth + 1);
        }
        dropIfBare(model, index);
    }

    const std::vector<Node>& bodyNodes(const Product& part, std::optional<Colour> ofInstance,
                                       std::optional<Colour> inherited) {
        const auto [place, isNew] = bodyNodes_.try_emplace({&part, colourKey(ofInstance), colourKey(inherited)});
        if (isNew && !part.shape.IsNull()) {
            const FaceColours colours(part, ofInstance, inherited);
            for (const TopoDS_Shape& body : bodiesOf(part)) {
                const auto name = document_.bodyNames.find(body.TShape().get());
                place->second.push_back({.name = name == document_.bodyNames.end() ? QString() : name->second,
                                         .transform = toMatrix(body.Location().Transformation()),
                                         .mesh = paint(body, colours)});
            }
        }
        return place->second;
    }

    const std::vector<TopoDS_Shape>& bodiesOf(const Product& part) {
        const auto [place, isNew] = bodies_.try_emplace(&part);
        if (!isNew) {
            return place->second;
        }
        std::vector<TopoDS_Shape>& bodies = place->second = shapesIn(part.shape, TopAbs_SOLID);
        std::erase_if(bodies, [](const TopoDS_Shape& solid) { return !TopExp_Explorer(solid, TopAbs_FACE).More(); });
        const std::vector<TopoDS_Shape> loose = looseShapesIn(part.shape, TopAbs_FACE, TopAbs_SOLID);
        if (!loose.empty()) {
            bodies.push_back(compoundOf(loose));
        }
        layout_.skippedCurves += looseShapesIn(part.shape, TopAbs_EDGE, TopAbs_FACE).size();
        return bodies;
    }

    int paint(const TopoDS_Shape& body, const FaceColours& colours) {
        const auto [place, isNew] = bodyIndex_.emplace(body.TShape().get(), layout_.bodies.size());
        if (isNew) {
            layout_.bodies.push_back(body.Located({}));
        }
        PaintedBody painted{place->second};
        std::vector<std::int64_t> key{static_cast<std::int64_t>(painted.body)};
        for (const TopoDS_Shape& face : shapesIn(body, TopAbs_FACE)) {
            key.push_back(colourKey(painted.colours.emplace_back(colours.of(face))));
        }
        const auto [mesh, isNewMesh] = paintedIndex_.emplace(std::move(key), layout_.painted.size());
        if (isNewMesh) {
            layout_.painted.push_back(std::move(painted));
        }
        return mesh->second;
    }

    const CadDocument& document_;
    Layout layout_;
    std::map<std::tuple<const Product*, std::int64_t, std::int64_t>, std::vector<Node>> bodyNodes_;
    std::map<const Product*, std::vector<TopoDS_Shape>> bodies_;
    std::map<const TopoDS_TShape*, std::size_t> bodyIndex_;
    std::map<std::vector<std::int64_t>, int> paintedIndex_;
};

} // namespace

Layout layOut(const CadDocument& document) {
    return Planner(document).run();
}

} // namespace partscope::cad
