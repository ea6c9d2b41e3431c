#include "io/read/package/object_graph.h"

#include "geometry/boolean/skin.h"
#include "geometry/solidity.h"
#include "geometry/vectors.h"
#include "geometry/weld.h"
#include "io/common/assembly_tree.h"
#include "io/common/messages.h"
#include "io/limits.h"
#include <algorithm>

namespace partscope {
namespace {

void addNodes(const ObjectGraph& graph, const ObjectGraph::Use& use, int parent, std::size_t depth,
              std::vector<Node>& nodes) {
    limits::checkNesting(depth);
    const ObjectGraph::Object& object = graph.objects[use.object];
    const auto number = static_cast<int>(nodes.size());
    nodes.push_back({use.name.isEmpty() ? object.name : use.name, parent, use.transform, object.mesh});
    for (const ObjectGraph::Use& child : object.uses) {
        addNodes(graph, child, number, depth + 1, nodes);
    }
}

bool isClosedMesh(Mesh mesh) {
    weld(mesh);
    return solidityOf(mesh, Topology(mesh)).volume.has_value();
}

/// `transform` leads from the other's frame to the mesh's.
void appendPlaced(Mesh& mesh, const Mesh& other, const glm::dmat4& transform) {
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    for (const glm::vec3& position : other.positions) {
        mesh.positions.emplace_back(movedBy(transform, other.origin + glm::dvec3(position)) - mesh.origin);
    }
    for (const auto& [a, b, c] : other.triangles) {
        mesh.triangles.push_back({first + a, first + b, first + c});
    }
    mesh.uvs.clear();
    mesh.colours.resize(mesh.colours.empty() ? 0 : mesh.positions.size());
    mesh.materialOfTriangle.resize(mesh.materialOfTriangle.empty() ? 0 : mesh.triangles.size());
}

} // namespace

void ObjectGraph::subtractNegatives(std::size_t object, const Progress& progress) {
    std::vector<Use> uses = objects[object].uses;
    const auto negatives = std::ranges::stable_partition(uses, [](const Use& use) { return !use.isNegative; });
    const auto isSolid = [&](const Use& use) {
        const int mesh = objects[use.object].mesh;
        return mesh >= 0 && glm::determinant(use.transform) != 0 && isClosedMesh(meshes[mesh]);
    };
    if (negatives.empty()) {
        return;
    }
    const bool canSubtract = std::ranges::all_of(uses, isSolid);
    if (!canSubtract) {
        warnings.push_back(Diagnostic("negative_not_subtracted",
                                      "A negative volume is not taken away, because it or its part is not closed."));
    }
    for (Use& use : std::span(uses.begin(), canSubtract ? negatives.begin() : uses.begin())) {
        Mesh both = meshes[objects[use.object].mesh];
        const std::size_t firstTakenAway = both.triangles.size();
        for (const Use& negative : negatives) {
            appendPlaced(both, meshes[objects[negative.object].mesh], glm::inverse(use.transform) * negative.transform);
        }
        weld(both);
        if (std::optional<Mesh> rest = skinOf(both, firstTakenAway, progress.silent())) {
            // Other objects may use the whole mesh.
            const QString name = objects[std::exchange(use.object, objects.size())].name;
            objects.emplace_back();
            addMesh(use.object, std::move(*rest), name, false);
        }
    }
    objects[object].uses.assign(uses.begin(), negatives.begin());
}

void ObjectGraph::addMesh(std::size_t object, Mesh mesh, const QString& name, bool asChild) {
    if (asChild) {
        objects[object].uses.push_back({.object = objects.size()});
        object = objects.size();
        objects.emplace_back();
    }
    if (objects[object].name.isEmpty()) {
        objects[object].name = name;
    }
    objects[object].mesh = static_cast<int>(meshes.size());
    meshes.push_back(std::move(mesh));
}

Model expand(ObjectGraph graph) {
    AssemblyGraph uses;
    for (std::size_t object = 0; object < graph.objects.size(); ++object) {
        for (const ObjectGraph::Use& use : graph.objects[object].uses) {
            uses[object].push_back(use.object);
        }
    }
    checkAssemblyGraph(uses);
    Model model{.meshes = std::move(graph.meshes), .warnings = std::move(graph.warnings)};
    addNodes(graph, {}, -1, 0, model.nodes);
    warnOf(model.warnings,
           Diagnostic("printing_aids_skipped", "Modifiers, supports and support blockers were left out: %1."),
           graph.printingAids);
    return model;
}

} // namespace partscope
