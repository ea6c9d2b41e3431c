#include "io/common/assembly_graph.h"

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
            throw Read::containsItself();
        }
        return known->second;
    }
    if (depth > limits::nesting) {
        throw Read::nestedTooDeeply();
    }
    std::size_t total = 1;
    if (const auto found = graph.find(product); found != graph.end()) {
        for (const std::size_t child : found->second) {
            total += unfoldedSize(graph, child, depth + 1, sizes);
        }
    }
    if (total > limits::nodes) {
        throw Read::tooManyParts();
    }
    return sizes[product] = total;
}

} // namespace

void checkAssemblyGraph(const AssemblyGraph& graph) {
    std::map<std::size_t, std::size_t> sizes;
    for (const auto& [assembly, children] : graph) {
        unfoldedSize(graph, assembly, 0, sizes);
    }
}

} // namespace partscope
