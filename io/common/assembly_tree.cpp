#include "io/common/assembly_tree.h"

#include "io/common/messages.h"
#include "io/limits.h"

namespace partscope {
namespace {

/// The number of placed products in and including `product`.
std::size_t unfoldedSize(const AssemblyGraph& graph, std::size_t product, std::size_t depth,
                         std::map<std::size_t, std::size_t>& sizes) {
    constexpr std::size_t beingCounted = 0;
    if (const auto [known, isNew] = sizes.emplace(product, beingCounted); !isNew) {
        if (known->second == beingCounted) {
            throw problems::containsItself();
        }
        return known->second;
    }
    limits::checkNesting(depth);
    std::size_t total = 1;
    if (const auto found = graph.find(product); found != graph.end()) {
        for (const std::size_t child : found->second) {
            total += unfoldedSize(graph, child, depth + 1, sizes);
        }
    }
    limits::checkNodes(total);
    return sizes[product] = total;
}

} // namespace

void checkAssemblyGraph(const AssemblyGraph& graph) {
    std::map<std::size_t, std::size_t> sizes;
    for (const auto& [assembly, children] : graph) {
        unfoldedSize(graph, assembly, 0, sizes);
    }
}

int addNode(Model& model, Node node, std::size_t depth) {
    limits::checkNesting(depth + 1);
    limits::checkNodes(model.nodes.size() + 1);
    model.nodes.push_back(std::move(node));
    return static_cast<int>(model.nodes.size()) - 1;
}

void dropIfBare(Model& model, int index) {
    if (index > 0 && index + 1 == std::ssize(model.nodes) && model.nodes.back().mesh < 0) {
        model.nodes.pop_back();
    }
}

bool isDepthFirst(const Model& model) {
    std::vector<int> ancestors;
    int index = 0;
    for (const Node& node : model.nodes) {
        while (!ancestors.empty() && ancestors.back() != node.parent) {
            ancestors.pop_back();
        }
        const bool placed = index == 0 ? node.parent == -1 : !ancestors.empty();
        if (!placed || node.mesh < -1 || node.mesh >= std::ssize(model.meshes)) {
            return false;
        }
        ancestors.push_back(index++);
    }
    return true;
}

} // namespace partscope
