#include "io/read/package/object_graph.h"

#include "io/common/assembly_tree.h"
#include "io/common/messages.h"
#include "io/limits.h"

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

} // namespace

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
           Diagnostic("printing_aids_skipped",
                      "Modifiers, negative volumes, supports and support blockers were left out: %1."),
           graph.printingAids);
    return model;
}

} // namespace partscope
