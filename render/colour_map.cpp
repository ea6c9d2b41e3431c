#include "render/colour_map.h"

namespace partscope {

std::shared_ptr<const Detail> drawnFieldOf(const Body& body, ScalarField field, Purpose purpose,
                                           const Progress& progress) {
    Mesh& mesh = field.mesh;
    const glm::dvec3 shift = std::exchange(mesh.origin, body.mesh.origin) - body.mesh.origin;
    for (glm::vec3& position : mesh.positions) {
        position = glm::dvec3(position) + shift;
    }
    // Values travel as texture coordinates: value times weight, and weight. So one that is missing taints no other.
    mesh.uvs.clear();
    mesh.uvs.reserve(field.values.size());
    for (const float value : field.values) {
        mesh.uvs.push_back(std::isnan(value) ? glm::vec2(0) : glm::vec2(value, 1));
    }
    mesh.materials = {{.colour = noValueColour, .texture = std::make_shared<Texture>()}};
    mesh.materialOfTriangle.clear();
    mesh.colours.clear();
    mesh.cad.reset();

    Detail drawn = prepareBody(std::move(mesh), purpose, progress).detail;
    const auto isEdges = [](const Cluster& cluster) { return cluster.kind == Cluster::Kind::Edges; };
    std::erase_if(drawn.clusters, isEdges);
    for (Cluster& cluster : drawn.clusters) {
        cluster.texture = nullptr;
    }
    std::ranges::copy_if(body.detail.clusters, std::back_inserter(drawn.clusters), isEdges);
    drawn.edgeLength = body.detail.edgeLength;
    return std::make_shared<Detail>(std::move(drawn));
}

} // namespace partscope
