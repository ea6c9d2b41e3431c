#include "report/pictures/review_scenes.h"

#include "scene/edits.h"
#include "scene/motion.h"

namespace partscope {

namespace {

void addSkin(Document& document, Library& library, const std::shared_ptr<const LoadedModel>& skin, double opacity) {
    if (skin && opacity > 0) {
        // No file has such a path.
        const QString path = QString::number(library.size());
        library.insert(path, skin);
        document = withModel(document, path);
        document.appearances[document.models.back().id][QString()].opacity = opacity;
    }
}

} // namespace

std::shared_ptr<const LoadedModel> skinModelOf(std::span<const Corners> triangles, const Colour& colour,
                                               const Progress& progress) {
    if (triangles.empty()) {
        return nullptr;
    }
    Mesh mesh{.origin = triangles.front()[0], .materials = {{.colour = colour}}};
    for (const Corners& corners : triangles) {
        const auto first = static_cast<std::uint32_t>(mesh.positions.size());
        mesh.triangles.push_back({first, first + 1, first + 2});
        std::ranges::transform(corners, std::back_inserter(mesh.positions),
                               [&](const glm::dvec3& corner) { return glm::vec3(corner - mesh.origin); });
    }
    // The pieces' sides would all be drawn as rims.
    Body body = prepareBody(mesh, Purpose::Navigating, progress);
    std::erase_if(body.detail.clusters, [](const Cluster& cluster) { return cluster.kind == Cluster::Kind::Edges; });
    body.solidity.facesOutward = false;
    auto model = std::make_shared<LoadedModel>(
        *prepareModel({.unit = "mm", .nodes = {{.mesh = 0}}, .meshes = {std::move(mesh)}}, Purpose::Measuring));
    model->bodies = {std::make_shared<const Body>(std::move(body))};
    return model;
}

ShownRevisions shownRevisionsOf(const RevisionPair& pair, const Changes& changes, const Progress& progress) {
    return {
        pair,
        changes.motion,
        {skinModelOf(changes.skins[0], addedColour, progress), skinModelOf(changes.skins[1], removedColour, progress)}};
}

Scene blendOf(const Scene& scene, const ShownRevisions& revisions, double share) {
    constexpr double faintest = 0.1;
    const int shown = share > 0.5 ? revisions.later : revisions.earlier;
    Document document =
        revisions.motion ? withMotion(scene, {{revisions.later, 0}}, *revisions.motion) : scene.document();
    document.models.removeIf([&](const ModelEntry& entry) { return entry.id != shown; });
    document.models.front().hidden.remove(QString());
    const double solidity = std::abs(2 * share - 1);
    document.appearances = {{shown, {{QString(), {plainColour, std::lerp(faintest, 1.0, solidity)}}}}};
    Library library = scene.library();
    for (const auto& skin : revisions.skins) {
        addSkin(document, library, skin, std::min(1.0, 2 * (1 - solidity)));
    }
    return {document, library};
}

Scene clashSceneOf(const Scene& scene, const Selection& pair, const std::shared_ptr<const LoadedModel>& overlap) {
    Document document = withAppearance(scene, pair, [](Appearance& own) { own.opacity = 0.14; });
    Library library = scene.library();
    QHash<int, QSet<QString>> solid = scene.keysOf(pair);
    addSkin(document, library, overlap, 1);
    if (overlap) {
        solid[document.models.back().id] = {QString()};
    }
    return Scene(document, library).staged({}, solid);
}

} // namespace partscope
