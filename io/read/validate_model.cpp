#include "io/common/assembly_tree.h"
#include "io/common/messages.h"
#include "io/limits.h"
#include "io/read/validate.h"

namespace partscope {
namespace {

/// Instances cost no memory, but measuring and exporting visit each one.
constexpr std::size_t mostPlacedVertices = 20'000'000'000;
constexpr std::ptrdiff_t mostWarnings = 50;

void checkSize(const Model& model) {
    std::size_t triangles = 0;
    std::size_t points = 0;
    for (const Mesh& mesh : model.meshes) {
        triangles += mesh.triangles.size();
        points += mesh.positions.size();
    }
    limits::checkTriangles(triangles);
    limits::checkPoints(points);
    limits::checkNodes(model.nodes.size());
}

void checkPlacement(const glm::dmat4& transform, const Mesh& mesh) {
    const auto within = [](const glm::dvec4& column) {
        return glm::all(glm::lessThanEqual(glm::abs(column), glm::dvec4(limits::coordinate)));
    };
    if (!within(transform[0]) || !within(transform[1]) || !within(transform[2]) ||
        !within(transform * glm::dvec4(mesh.origin, 1))) {
        throw FileError(Diagnostic("bad_placement", "A part's placement is not a number or is absurdly large."));
    }
}

void checkTree(const Model& model) {
    if (!isDepthFirst(model)) {
        throw problems::damaged();
    }
    // The ancestors of the node at hand, each with its transform to the model's frame.
    std::vector<std::pair<int, glm::dmat4>> path{{-1, glm::dmat4(1)}};
    std::size_t placedVertices = 0;
    for (int number = 0; number < std::ssize(model.nodes); ++number) {
        const Node& node = model.nodes[number];
        while (path.back().first != node.parent) {
            path.pop_back();
        }

        limits::checkNesting(path.size() - 1);
        path.emplace_back(number, path.back().second * node.transform);
        if (node.mesh >= 0) {
            checkPlacement(path.back().second, model.meshes[node.mesh]);
            placedVertices += model.meshes[node.mesh].positions.size();
        }
    }
    if (placedVertices > mostPlacedVertices) {
        throw FileError(Diagnostic("too_many_vertices", "The model's instances add up to more than %1 vertices.")
                            .with(mostPlacedVertices));
    }
}

/// Keeps the meshes that are placed and hold something, in their order.
void dropEmptyMeshes(Model& model) {
    std::vector<int> numbers(model.meshes.size(), -1);
    for (const Node& node : model.nodes) {
        if (node.mesh >= 0 && !model.meshes[node.mesh].positions.empty()) {
            numbers[node.mesh] = 0;
        }
    }
    std::vector<Mesh> kept;
    for (std::size_t mesh = 0; mesh < numbers.size(); ++mesh) {
        if (numbers[mesh] == 0) {
            numbers[mesh] = static_cast<int>(kept.size());
            kept.push_back(std::move(model.meshes[mesh]));
        }
    }
    model.meshes = std::move(kept);
    for (Node& node : model.nodes) {
        node.mesh = node.mesh < 0 ? -1 : numbers[node.mesh];
    }
}

void dropEmptyBranches(Model& model) {
    std::vector<Node>& nodes = model.nodes;
    std::vector<bool> needed(nodes.size());
    for (std::size_t node = nodes.size(); node-- > 0;) {
        needed[node] = needed[node] || nodes[node].mesh >= 0;
        if (needed[node] && node > 0) {
            needed[nodes[node].parent] = true;
        }
    }
    std::vector<int> numbers(nodes.size());
    int kept = 0;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        if (needed[node]) {
            nodes[node].parent = node == 0 ? -1 : numbers[nodes[node].parent];
            numbers[node] = kept;
            std::swap(nodes[kept++], nodes[node]);
        }
    }
    nodes.resize(kept);
    const auto renumber = [&](int& node) {
        node = node >= 0 && needed[node] && nodes[numbers[node]].mesh >= 0 ? numbers[node] : -1;
    };
    for (Annotation& annotation : model.pmi.annotations) {
        renumber(annotation.owner);
        std::ranges::for_each(annotation.faces, renumber, &AnnotatedFace::node);
    }
}

} // namespace

Model validated(Model model, const Progress& progress) {
    checkSize(model);
    validateMeshes(model, progress);
    checkTree(model);
    dropEmptyMeshes(model);
    dropEmptyBranches(model);
    addWarnings(model.warnings, std::exchange(model.warnings, {}));
    if (const std::ptrdiff_t more = std::ssize(model.warnings) - mostWarnings; more > 0) {
        model.warnings.erase(model.warnings.begin() + mostWarnings, model.warnings.end());
        model.warnings.push_back(Diagnostic("further_warnings", "Further warnings: %1.").with(more));
    }
    if (model.meshes.empty()) {
        throw problems::noGeometry(model.warnings);
    }
    return model;
}

} // namespace partscope
