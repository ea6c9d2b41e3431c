#include "io/read/validate_model.h"

#include "geometry/parallel.h"
#include "io/common/messages.h"
#include "io/limits.h"
#include "io/read/validate_mesh.h"

namespace partscope {
namespace {

/// Instances cost no memory, but measuring and exporting visit each one.
constexpr std::size_t mostPlacedVertices = 20'000'000'000;
constexpr qsizetype mostWarnings = 50;

void checkSize(const Model& model) {
    std::size_t triangles = 0;
    std::size_t points = 0;
    for (const Mesh& mesh : model.meshes) {
        triangles += mesh.triangles.size();
        points += mesh.positions.size();
    }
    if (triangles > limits::triangles) {
        throw Read::tooManyTriangles();
    }
    if (points > limits::points) {
        throw Read::tooManyPoints();
    }
    if (model.nodes.size() > limits::nodes) {
        throw Read::tooManyParts();
    }
}

void checkPlacement(const glm::dmat4& transform, const Mesh& mesh) {
    const auto within = [](const glm::dvec4& column) {
        return glm::all(glm::lessThanEqual(glm::abs(column), glm::dvec4(limits::coordinate)));
    };
    if (!within(transform[0]) || !within(transform[1]) || !within(transform[2]) ||
        !within(transform * glm::dvec4(mesh.origin, 1))) {
        throw FileError(Read::tr("A part's placement is not a number or is absurdly large."));
    }
}

void checkTree(const Model& model) {
    // The ancestors of the node at hand, each with its transform to the model's frame.
    std::vector<std::pair<int, glm::dmat4>> path{{-1, glm::dmat4(1)}};
    std::size_t placedVertices = 0;
    for (int number = 0; number < std::ssize(model.nodes); ++number) {
        const Node& node = model.nodes[number];
        while (!path.empty() && path.back().first != node.parent) {
            path.pop_back();
        }
        if (path.empty() || (number > 0 && node.parent < 0) || node.mesh < -1 ||
            node.mesh >= std::ssize(model.meshes)) {
            throw Read::damaged();
        }
        if (path.size() > limits::nesting + 1) {
            throw Read::nestedTooDeeply();
        }
        path.emplace_back(number, path.back().second * node.transform);
        if (node.mesh >= 0) {
            checkPlacement(path.back().second, model.meshes[node.mesh]);
            placedVertices += model.meshes[node.mesh].positions.size();
        }
    }
    if (placedVertices > mostPlacedVertices) {
        throw FileError(Read::tr("The model's instances add up to more than %1 vertices.").arg(mostPlacedVertices));
    }
}

void validateMeshes(Model& model, const Progress& progress) {
    std::atomic<std::size_t> triangles = 0;
    std::atomic<std::size_t> points = 0;
    forEachBlock(model.meshes.size(), 1, progress, [&](std::size_t mesh, std::size_t) {
        const Dropped dropped = validateMesh(model.meshes[mesh], progress.silent());
        triangles += dropped.triangles;
        points += dropped.points;
    });
    if (triangles > 0) {
        model.warnings << Read::tr("Triangles with a coordinate that is not a number or is absurdly large were "
                                   "skipped: %1.")
                              .arg(triangles.load());
    }
    if (points > 0) {
        model.warnings << Read::tr("Points with a coordinate that is not a number or is absurdly large were "
                                   "skipped: %1.")
                              .arg(points.load());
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

void dropEmptyBranches(std::vector<Node>& nodes) {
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
}

} // namespace

Model validated(Model model, const Progress& progress) {
    checkSize(model);
    validateMeshes(model, progress);
    checkTree(model);
    dropEmptyMeshes(model);
    dropEmptyBranches(model.nodes);
    model.warnings.removeDuplicates();
    if (const qsizetype more = model.warnings.size() - mostWarnings; more > 0) {
        model.warnings.resize(mostWarnings);
        model.warnings << Read::tr("Further warnings: %1.").arg(more);
    }
    if (model.meshes.empty()) {
        // What was skipped is often the reason.
        throw FileError(
            (QStringList(Read::tr("The file holds no triangles or points.")) + model.warnings.mid(0, 3)).join(' '));
    }
    return model;
}

} // namespace partscope
