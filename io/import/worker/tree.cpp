#include "io/import/worker/tree.h"

#include "io/file_error.h"
#include "io/import/import_text.h"
#include "io/limits.h"

namespace partscope {
namespace {

/// The number of placed products in and including `product`.
std::size_t unfoldedSize(const AssemblyGraph& graph, std::size_t product, std::size_t depth,
                         std::map<std::size_t, std::size_t>& sizes) {
    constexpr std::size_t beingCounted = 0;
    if (const auto [known, isNew] = sizes.emplace(product, beingCounted); !isNew) {
        if (known->second == beingCounted) {
            throw FileError(ImportText::containsItself());
        }
        return known->second;
    }
    std::size_t total = 1;
    if (const auto found = graph.find(product); found != graph.end() && depth < limits::nesting) {
        for (const std::size_t child : found->second) {
            total += unfoldedSize(graph, child, depth + 1, sizes);
        }
    }
    if (total > limits::nodes || depth >= limits::nesting) {
        throw FileError(ImportText::tooManyParts());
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

int addNode(Model& model, Node node, std::size_t depth) {
    if (model.nodes.size() >= limits::nodes || depth >= limits::nesting) {
        throw FileError(ImportText::tooManyParts());
    }
    model.nodes.push_back(std::move(node));
    return static_cast<int>(model.nodes.size()) - 1;
}

void dropIfBare(Model& model, int index) {
    if (index > 0 && index + 1 == std::ssize(model.nodes) && model.nodes.back().mesh < 0) {
        model.nodes.pop_back();
    }
}

} // namespace partscope
