#include "io/read/package/object_graph.h"

#include "io/limits.h"
#include "io/read/messages.h"

namespace partscope {
namespace {

constexpr std::size_t beingCounted = SIZE_MAX;

std::size_t countNodes(const ObjectGraph& graph, std::size_t object, std::size_t depth,
                       std::vector<std::size_t>& counts) {
    if (counts[object] == beingCounted) {
        throw FileError(Read::tr("An object contains itself."));
    }
    if (counts[object] > 0) {
        return counts[object];
    }
    if (depth > limits::nesting) {
        throw Read::nestedTooDeeply();
    }
    counts[object] = beingCounted;
    std::size_t count = 1;
    for (const ObjectGraph::Use& use : graph.objects[object].uses) {
        count += countNodes(graph, use.object, depth + 1, counts);
        if (count > limits::nodes) {
            throw Read::tooManyParts();
        }
    }
    return counts[object] = count;
}

void addNodes(const ObjectGraph& graph, const ObjectGraph::Use& use, int parent, std::size_t depth,
              std::vector<Node>& nodes) {
    if (depth > limits::nesting) {
        throw Read::nestedTooDeeply();
    }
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
    // Objects in a cycle may be out of the whole's reach.
    std::vector<std::size_t> counts(graph.objects.size());
    for (std::size_t object = 0; object < counts.size(); ++object) {
        countNodes(graph, object, 0, counts);
    }
    Model model{.meshes = std::move(graph.meshes)};
    model.nodes.reserve(counts[0]);
    addNodes(graph, {}, -1, 0, model.nodes);
    return model;
}

} // namespace partscope
