#include "io/read/flat_model.h"

#include "scene/unit.h"

namespace partscope {

Model flatModel(std::vector<NamedMesh> parts) {
    Model model;
    const bool single = parts.size() == 1;
    if (!single) {
        model.nodes.emplace_back();
    }
    for (NamedMesh& part : parts) {
        model.nodes.push_back(
            {.name = part.name, .parent = single ? -1 : 0, .mesh = static_cast<int>(model.meshes.size())});
        model.meshes.push_back(std::move(part.mesh));
    }
    return model;
}

Model flatModel(Mesh mesh) {
    std::vector<NamedMesh> parts;
    parts.push_back({.mesh = std::move(mesh)});
    return flatModel(std::move(parts));
}

void declareUnit(Model& model, double millimetres) {
    model.unit = unitName(millimetres);
    glm::dmat4& root = model.nodes.front().transform;
    root = glm::dmat4(glm::dmat3(millimetres)) * root;
}

} // namespace partscope
