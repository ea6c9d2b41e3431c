#include "io/import/cad/cad_model.h"

#include "geometry/extent.h"
#include "io/common/assembly_tree.h"
#include "io/common/colour.h"
#include "io/common/messages.h"
#include "io/import/cad/body.h"
#include "io/import/cad/occt.h"
#include "io/import/cad/part_bodies.h"

#include <Message_ProgressScope.hxx>
#include <Standard_OutOfMemory.hxx>
#include <TopExp_Explorer.hxx>

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <span>

namespace partscope::cad {
namespace {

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
};

/// A part of several bodies gets a node for each.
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
        settleReference();
        return std::move(layout_);
    }

private:
    void add(const Product& product, Instance as, std::optional<Colour> inherited, int parent, std::size_t depth) {
        Model& model = layout_.model;
        const int index = addNode(model, {product.name, parent, toMatrix(as.location.Transformation())}, depth);
        as.isHidden |= parent >= 0 && model.nodes[parent].isHiddenByFile;
        model.nodes.back().isHiddenByFile = as.isHidden;
        const std::vector<Node>& nodes = bodyNodes(product, as.colour, inherited);
        const std::vector<PartBody>& bodies = bodies_[&product];
        const bool hasOneBody = bodies.size() == 1 || std::ranges::count(bodies, false, &PartBody::isExtra) == 1;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            Node body = nodes[i];
            body.isHiddenByFile |= as.isHidden;
            if (Node& own = model.nodes[index]; hasOneBody && i == 0) {
                body.name = own.name.isEmpty() ? body.name : own.name;
                body.parent = parent;
                body.transform = own.transform * body.transform;
                own = body;
            } else {
                body.parent = index;
                body.transform = (hasOneBody ? glm::inverse(nodes[0].transform) : glm::dmat4(1)) * body.transform;
                body.isHiddenByFile |= own.isHiddenByFile;
                addNode(model, std::move(body), depth + 1);
            }
        }
        inherited = product.colourWith(as.colour, inherited);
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
            const auto [bodies, isNewPart] = bodies_.try_emplace(&part);
            if (isNewPart) {
                bodies->second = bodiesOf(part.shape, document_.hidden);
            }
            for (const PartBody& body : bodies->second) {
                const auto name = document_.bodyNames.find(body.shape.TShape().get());
                place->second.push_back({.name = name == document_.bodyNames.end() ? QString() : name->second,
                                         .transform = toMatrix(body.shape.Location().Transformation()),
                                         .mesh = paint(body.shape, colours),
                                         .isReference = body.isLoose,
                                         .isHiddenByFile = body.isHidden});
            }
        }
        return place->second;
    }

    /// Curves and what the file hides are reference geometry, and so are loose faces beside a solid. Something is
    /// always left to be the part.
    void settleReference() {
        std::vector<Node>& nodes = layout_.model.nodes;
        const auto has = [&](const Node& node, TopAbs_ShapeEnum type) {
            return node.mesh >= 0 && TopExp_Explorer(layout_.bodies[layout_.painted[node.mesh].body], type).More();
        };
        const auto shows = [&](TopAbs_ShapeEnum type) {
            return std::ranges::any_of(nodes,
                                       [&](const Node& node) { return !node.isHiddenByFile && has(node, type); });
        };
        if (!shows(TopAbs_FACE)) {
            std::ranges::for_each(nodes, [](Node& node) { node.isHiddenByFile = false; });
        }
        const bool showsSolid = shows(TopAbs_SOLID);
        for (Node& node : nodes) {
            node.isReference =
                node.mesh >= 0 && (node.isHiddenByFile || !has(node, TopAbs_FACE) || (node.isReference && showsSolid));
        }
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
    std::map<const Product*, std::vector<PartBody>> bodies_;
    std::map<const TopoDS_TShape*, std::size_t> bodyIndex_;
    std::map<std::vector<std::int64_t>, int> paintedIndex_;
};

void numberFaces(std::vector<Body>& bodies, const std::vector<TopoDS_Shape>& shapes, const CadDocument& document) {
    for (std::size_t body = 0; body < bodies.size(); ++body) {
        auto& cad = bodies[body].mesh.cad;
        for (std::size_t face = 0;
             const TopoDS_Shape& shape : cad ? shapesIn(shapes[body], TopAbs_FACE) : std::vector<TopoDS_Shape>()) {
            const auto entity = document.faceEntities.find(shape.TShape().get());
            cad->faces.at(face++).entity = entity == document.faceEntities.end() ? 0 : entity->second;
        }
    }
}

Mesh painted(const Body& body, const std::vector<std::optional<Colour>>& colours) {
    Mesh mesh = body.mesh;
    for (std::size_t face = 0; face < colours.size(); ++face) {
        const auto known = std::ranges::find(mesh.materials, colours[face], &Material::colour);
        const auto material = static_cast<std::uint32_t>(known - mesh.materials.begin());
        if (known == mesh.materials.end()) {
            mesh.materials.push_back({colours[face]});
        }
        mesh.materialOfTriangle.insert(mesh.materialOfTriangle.end(), body.triangleCounts.at(face), material);
    }
    if (mesh.materials.size() == 1) {
        mesh.materialOfTriangle.clear();
    }
    return mesh;
}

/// Instances that are turned alike share one search.
void addExactBounds(Layout& layout, const std::vector<Body>& bodies, const Message_ProgressRange& progress) {
    std::vector<Node>& nodes = layout.model.nodes;
    std::vector<glm::dmat4> placements;
    std::map<std::pair<std::size_t, std::array<double, 9>>, std::vector<std::size_t>> nodesByTurn;
    for (const Node& node : nodes) {
        const std::size_t index = placements.size();
        placements.push_back(node.parent < 0 ? node.transform : placements[node.parent] * node.transform);
        const glm::dmat3 linear(placements.back());
        if (node.mesh >= 0 && bodies[layout.painted[node.mesh].body].mesh.cad && !keepsAxes(placements.back())) {
            std::array<double, 9> numbers{};
            std::copy_n(glm::value_ptr(linear), numbers.size(), numbers.begin());
            nodesByTurn[{layout.painted[node.mesh].body, numbers}].push_back(index);
        }
    }
    const std::vector groups(nodesByTurn.begin(), nodesByTurn.end());
    forEachStep(groups.size(), progress, [&](std::size_t group) {
        const auto& [key, members] = groups[group];
        const Box box = bodies[key.first].bounds.after(glm::dmat3(placements[members[0]]));
        for (const std::size_t index : members) {
            const glm::dvec3 shift(placements[index][3]);
            nodes[index].exactBounds = Box{box.min + shift, box.max + shift};
        }
    });
}

/// A body with nothing to draw leaves its nodes without a mesh.
void addMeshes(Model& model, const Layout& layout, const std::vector<Body>& bodies) {
    std::vector<int> meshOf;
    for (const auto& [body, colours] : layout.painted) {
        const bool shown = !bodies[body].mesh.triangles.empty() || bodies[body].mesh.isWire;
        meshOf.push_back(shown ? static_cast<int>(model.meshes.size()) : -1);
        if (shown) {
            model.meshes.push_back(painted(bodies[body], colours));
        }
    }
    for (Node& node : model.nodes) {
        node.mesh = node.mesh < 0 ? -1 : meshOf[node.mesh];
        if (node.mesh < 0) {
            node.exactBounds.reset();
            node.isReference = false;
        }
    }
}

/// The file's tree with the bodies that have triangles so far.
Model draftOf(const Layout& layout, const std::vector<Body>& bodies) {
    Model draft = layout.model;
    addMeshes(draft, layout, bodies);
    for (Mesh& mesh : draft.meshes) {
        mesh.cad.reset();
    }
    return draft;
}

/// Puts `make(number, share)` in the place of each of the numbered bodies.
template <typename Make>
void makeBodies(std::span<const std::size_t> numbers, const std::vector<double>& faceCounts, std::vector<Body>& bodies,
                const Message_ProgressRange& progress, const Make& make) {
    std::vector<double> weights;
    std::ranges::transform(numbers, std::back_inserter(weights),
                           [&](std::size_t number) { return faceCounts[number]; });
    forEachShare(weights, progress, [&](std::size_t index, const Message_ProgressRange& share) {
        const std::size_t number = numbers[index];
        try {
            bodies[number] = make(number, share);
        } catch (const Standard_OutOfMemory&) {
            throw;
        } catch (const Standard_Failure&) {
            // One bad body costs a warning about its faces, not the assembly.
            bodies[number] = {.triangleCounts = std::vector<std::size_t>(static_cast<std::size_t>(faceCounts[number]))};
        }
    });
}

/// Each draft has four times the faces of the one before, so that all of them cost little more than the last.
std::vector<Body> buildBodies(const Layout& layout, const Message_ProgressRange& progress, const Drafted& drafted) {
    constexpr double fewestFacesDrafted = 100;
    const std::vector<TopoDS_Shape>& shapes = layout.bodies;
    std::vector<double> faceCounts(shapes.size());
    std::ranges::transform(shapes, faceCounts.begin(), [](const TopoDS_Shape& shape) {
        return static_cast<double>(shapesIn(shape, TopAbs_FACE).size());
    });
    const double total = std::reduce(faceCounts.begin(), faceCounts.end());
    const bool isDrafted = drafted && total >= fewestFacesDrafted;
    std::vector<std::size_t> order(shapes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t number) { return faceCounts[number]; });

    Message_ProgressScope steps(progress, nullptr, 1.5 * total + 1);
    std::vector<Body> bodies(shapes.size());
    double done = 0;
    for (auto next = order.begin(); next != order.end();) {
        const auto first = next;
        const double before = done;
        const double goal = isDrafted ? std::max({4 * done, total / 16, 5 * fewestFacesDrafted}) : INFINITY;
        while (next != order.end() && (done < goal || 2 * goal > total)) {
            done += faceCounts[*next++];
        }
        makeBodies(
            {first, next}, faceCounts, bodies, steps.Next(done - before),
            [&](std::size_t number, const Message_ProgressRange& share) { return roughBodyOf(shapes[number], share); });
        if (Model draft = isDrafted ? draftOf(layout, bodies) : Model();
            !std::ranges::all_of(draft.meshes, &Mesh::isWire)) {
            drafted(std::move(draft));
        }
    }
    makeBodies(order, faceCounts, bodies, steps.Next(total / 2),
               [&](std::size_t number, const Message_ProgressRange& share) {
                   return finishedBodyOf(shapes[number], std::move(bodies[number]), share);
               });
    return bodies;
}

} // namespace

Model buildModel(const CadDocument& document, const Message_ProgressRange& progress, const Drafted& drafted) {
    Message_ProgressScope steps(progress, nullptr, 10);
    Layout layout = Planner(document).run();
    layout.model.unit = document.unit;
    std::vector<Body> bodies = buildBodies(layout, steps.Next(9), drafted);
    numberFaces(bodies, layout.bodies, document);
    addExactBounds(layout, bodies, steps.Next());
    Model model = std::move(layout.model);
    addMeshes(model, layout, bodies);
    model.warnings = document.warnings;
    std::ptrdiff_t unmeshed = 0;
    for (const Body& body : bodies) {
        unmeshed += std::ranges::count(body.triangleCounts, 0);
    }
    warnOf(model.warnings, Diagnostic("unmeshed_faces", "Faces that are missing because they cannot be meshed: %1"),
           unmeshed);
    if (std::ranges::all_of(model.meshes, &Mesh::isWire)) {
        throw problems::noGeometry(model.warnings);
    }
    addPmi(model, document.pmi);
    return model;
}

} // namespace partscope::cad
