#include "io/read/package/object_graph.h"

#include "geometry/boolean/skin.h"
#include "geometry/disjoint_sets.h"
#include "geometry/query/facets.h"
#include "geometry/solidity.h"
#include "geometry/vectors.h"
#include "geometry/weld.h"
#include "io/common/assembly_tree.h"
#include "io/common/messages.h"
#include "io/limits.h"
#include <algorithm>
#include <map>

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

bool reachesInto(const Facets& solid, const Facets& other) {
    const std::size_t count = solid.bounds().meets(other.bounds()) ? solid.triangles().size() : 0;
    for (std::uint32_t facet = 0; facet < count; facet += static_cast<std::uint32_t>(count / 500 + 1)) {
        const Corners corners = solid.cornersOf(facet);
        for (const glm::dvec3& corner : corners) {
            const glm::dvec3 point =
                glm::mix(corner, middleOf(corners), 0.1) - 1e-3 * solid.bounds().diagonal() * solid.normalOf(facet);
            if (other.surround(point) && solid.surround(point)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

void ObjectGraph::uniteVolumes(std::size_t object, const Progress& progress) {
    std::vector<Use> uses = objects[object].uses;
    std::map<std::uint32_t, Facets> solids;
    for (std::uint32_t i = 0; uses.size() > 1 && i < uses.size(); ++i) {
        if (const int mesh = objects[uses[i].object].mesh;
            mesh >= 0 && !uses[i].isNegative && glm::determinant(uses[i].transform) != 0) {
            if (const Body body = prepareBody(meshes[mesh], Purpose::Measuring, progress.silent());
                body.solidity.volume) {
                solids.try_emplace(i, std::array{PlacedBody{&body, uses[i].transform}}, progress.silent());
            }
        }
    }
    DisjointSets parts(uses.size());
    for (const auto& [number, solid] : solids) {
        progress.throwIfCancelled();
        for (const auto& [otherNumber, other] : solids) {
            if (parts.find(number) != parts.find(otherNumber) && reachesInto(solid, other)) {
                parts.join(number, otherNumber);
            }
        }
    }
    std::map<std::uint32_t, Mesh> united;
    objects[object].uses.clear();
    for (std::uint32_t i = 0; i < uses.size(); ++i) {
        if (const Use& first = uses[parts.find(i)]; &first != &uses[i]) {
            appendPlaced(united.try_emplace(parts.find(i), meshes[objects[first.object].mesh]).first->second,
                         meshes[objects[uses[i].object].mesh], glm::inverse(first.transform) * uses[i].transform);
        }
    }
    for (auto& [first, mesh] : united) {
        replaceMesh(uses[first], std::move(mesh));
    }
    for (std::uint32_t i = 0; i < uses.size(); ++i) {
        if (parts.find(i) == i) {
            objects[object].uses.push_back(uses[i]);
        }
    }
}

void ObjectGraph::replaceMesh(Use& use, Mesh mesh) {
    const QString name = objects[std::exchange(use.object, objects.size())].name;
    objects.emplace_back();
    addMesh(use.object, std::move(mesh), name, false);
}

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
            replaceMesh(use, std::move(*rest));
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
