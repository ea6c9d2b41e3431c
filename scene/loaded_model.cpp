#include "scene/loaded_model.h"

#include "geometry/extent.h"
#include "geometry/parallel.h"

#include <numeric>

namespace partscope {
namespace {

std::size_t sizeOf(const Mesh& mesh) {
    return mesh.isCloud() ? mesh.positions.size() / 4 + 1 : mesh.triangles.size();
}

std::size_t sizeOf(const Model& model) {
    return std::transform_reduce(model.meshes.begin(), model.meshes.end(), std::size_t{0}, std::plus(),
                                 [](const Mesh& mesh) { return sizeOf(mesh); });
}

/// The names from the root down, with "#2", "#3"… on repeats among siblings: "/frame/bolt#2".
void assignKey(LoadedModel& model, int number, QHash<QString, int>& repeats) {
    LoadedNode& node = model.nodes[number];
    if (node.parent >= 0) {
        QString name = node.name;
        node.key =
            model.nodes[node.parent].key + '/' + name.replace('%', "%25").replace('/', "%2F").replace('#', "%23");
        if (model.nodeOfKey.contains(node.key)) {
            const int repeat = ++repeats[node.key] + 1;
            node.key += '#' + QString::number(repeat);
        }
    }
    model.nodeOfKey.insert(node.key, number);
}

void buildTree(LoadedModel& model, const std::vector<Node>& nodes, const Progress& progress) {
    model.nodes.reserve(nodes.size());
    model.nodeOfKey.reserve(std::ssize(nodes));
    QHash<QString, int> repeats;
    for (const Node& source : nodes) {
        const auto number = static_cast<int>(model.nodes.size());
        model.nodes.push_back({source});
        LoadedNode& node = model.nodes.back();
        node.end = number + 1;
        node.toModel = node.parent < 0 ? node.transform : model.nodes[node.parent].toModel * node.transform;
        if (node.parent >= 0) {
            model.nodes[node.parent].children.push_back(number);
        }
        assignKey(model, number, repeats);
    }
    forEachBlock(nodes.size(), 256, progress, [&](std::size_t begin, std::size_t end) {
        for (LoadedNode& node : std::span(model.nodes).subspan(begin, end - begin)) {
            if (node.mesh >= 0) {
                const Body& body = *model.bodies[node.mesh];
                if (keepsAxes(node.toModel)) {
                    node.bounds = body.bounds.transformed(node.toModel);
                } else {
                    node.bounds = node.exactBounds ? *node.exactBounds : boundsOf(body.mesh, node.toModel);
                }
            }
        }
    });
    for (std::size_t i = nodes.size() - 1; i > 0; --i) {
        LoadedNode& parent = model.nodes[model.nodes[i].parent];
        if (const LoadedNode& node = model.nodes[i]; node.mesh < 0 || !model.bodies[node.mesh]->mesh.isWire) {
            parent.bounds.add(node.bounds);
        }
        parent.end = std::max(parent.end, model.nodes[i].end);
    }
}

template <typename MakeBody>
std::shared_ptr<LoadedModel> assemble(const Model& model, const Progress& progress, const MakeBody& makeBody) {
    auto loaded = std::make_shared<LoadedModel>();
    loaded->file = {.format = model.format,
                    .unit = model.unit,
                    .up = model.up,
                    .warnings = model.warnings,
                    .companions = model.companions,
                    .stamp = model.stamp,
                    .pmi = model.pmi};
    loaded->bodies.resize(model.meshes.size());
    // One mesh reports its own steps; several are counted as they finish.
    const bool single = model.meshes.size() == 1;
    forEachBlock(model.meshes.size(), 1, progress, [&](std::size_t i, std::size_t) {
        loaded->bodies[i] = std::make_shared<const Body>(makeBody(i, single ? progress : progress.silent()));
    });
    buildTree(*loaded, model.nodes, progress.silent());
    return loaded;
}

} // namespace

std::shared_ptr<const LoadedModel> prepareModel(Model model, Purpose purpose, const Progress& progress) {
    return assemble(model, progress, [&](std::size_t i, const Progress& step) {
        return prepareBody(std::move(model.meshes[i]), purpose, step);
    });
}

std::shared_ptr<const LoadedModel> previewModel(const Model& model, const Progress& progress) {
    constexpr std::size_t preparedAtOnce = 400'000;
    const std::size_t total = sizeOf(model);
    if (total <= preparedAtOnce) {
        return nullptr;
    }
    auto preview = assemble(model, progress, [&](std::size_t i, const Progress& step) {
        // The triangles of a preview grow with the square of its cells; each mesh gets its share.
        const double share = static_cast<double>(sizeOf(model.meshes[i])) / static_cast<double>(total);
        return previewBody(model.meshes[i], std::max(4, static_cast<int>(150 * std::sqrt(share))), step);
    });
    preview->isPreview = true;
    return preview;
}

std::shared_ptr<const LoadedModel> prepareDraft(const Model& draft, const Progress& progress) {
    if (auto preview = previewModel(draft, progress)) {
        return preview;
    }
    auto preview = assemble(draft, progress, [&](std::size_t i, const Progress& step) {
        return prepareBody(draft.meshes[i], Purpose::Drawing, step);
    });
    preview->isPreview = true;
    return preview;
}

} // namespace partscope
