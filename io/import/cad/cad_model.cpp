#include "io/import/cad/cad_model.h"

#include "io/file_error.h"
#include "io/import/cad/body.h"
#include "io/import/cad/for_each_share.h"
#include "io/import/cad/layout.h"
#include "io/import/cad/occt.h"
#include "io/import/import_text.h"

#include <Message_ProgressScope.hxx>
#include <Standard_OutOfMemory.hxx>

#include <glm/gtc/type_ptr.hpp>

namespace partscope::cad {
namespace {

std::vector<Body> buildBodies(const std::vector<TopoDS_Shape>& shapes, const Message_ProgressRange& progress) {
    std::vector<double> faceCounts(shapes.size());
    std::ranges::transform(shapes, faceCounts.begin(), [](const TopoDS_Shape& shape) {
        return static_cast<double>(shapesIn(shape, TopAbs_FACE).size());
    });
    std::vector<Body> bodies(shapes.size());
    forEachShare(faceCounts, progress, [&](std::size_t index, const Message_ProgressRange& share) {
        try {
            bodies[index] = buildBody(shapes[index], share);
        } catch (const Standard_OutOfMemory&) {
            throw;
        } catch (const Standard_Failure&) {
            // One bad body costs a warning about its faces, not the assembly.
            bodies[index].triangleCounts.assign(static_cast<std::size_t>(faceCounts[index]), 0);
        }
    });
    return bodies;
}

Mesh painted(const Body& body, const std::vector<std::optional<Colour>>& colours) {
    Mesh mesh = body.mesh;
    for (std::size_t face = 0; face < colours.size(); ++face) {
        const auto known = std::ranges::find(mesh.materials, colours[face], &Material::colour);
        const auto material = static_cast<std::uint32_t>(known - mesh.materials.begin());
        if (known == mesh.materials.end()) {
            mesh.materials.push_back({colours[face]});
        }
        mesh.materialOfTriangle.insert(mesh.materialOfTriangle.end(), body.triangleCounts.at(face), material);
    }
    if (mesh.materials.size() == 1) {
        mesh.materialOfTriangle.clear();
    }
    return mesh;
}

/// Whether it takes each axis to an axis, so that a tight box stays tight.
bool keepsAxes(const glm::dmat3& linear) {
    return std::ranges::all_of(std::array{linear[0], linear[1], linear[2]}, [](const glm::dvec3& column) {
        return std::abs(column.x) + std::abs(column.y) + std::abs(column.z) <= glm::length(column) * (1 + 1e-12);
    });
}

/// Instances that are turned alike share one search.
void addExactBounds(Layout& layout, const std::vector<Body>& bodies, const Message_ProgressRange& progress) {
    std::vector<Node>& nodes = layout.model.nodes;
    std::vector<glm::dmat4> placements;
    std::map<std::pair<std::size_t, std::array<double, 9>>, std::vector<std::size_t>> nodesByTurn;
    for (const Node& node : nodes) {
        const std::size_t index = placements.size();
        placements.push_back(node.parent < 0 ? node.transform : placements[node.parent] * node.transform);
        const glm::dmat3 linear(placements.back());
        if (node.mesh >= 0 && bodies[layout.painted[node.mesh].body].mesh.cad && !keepsAxes(linear)) {
            std::array<double, 9> numbers{};
            std::copy_n(glm::value_ptr(linear), numbers.size(), numbers.begin());
            nodesByTurn[{layout.painted[node.mesh].body, numbers}].push_back(index);
        }
    }
    const std::vector groups(nodesByTurn.begin(), nodesByTurn.end());
    forEachStep(groups.size(), progress, [&](std::size_t group) {
        const auto& [key, members] = groups[group];
        const Box box = bodies[key.first].bounds.after(glm::dmat3(placements[members[0]]));
        for (const std::size_t index : members) {
            const glm::dvec3 shift(placements[index][3]);
            nodes[index].exactBounds = Box{box.min + shift, box.max + shift};
        }
    });
}

/// A body with no triangles at all leaves its nodes without a mesh.
void addMeshes(Layout& layout, const std::vector<Body>& bodies) {
    Model& model = layout.model;
    std::vector<int> meshOf;
    for (const auto& [body, colours] : layout.painted) {
        const bool shown = !bodies[body].mesh.triangles.empty();
        meshOf.push_back(shown ? static_cast<int>(model.meshes.size()) : -1);
        if (shown) {
            model.meshes.push_back(painted(bodies[body], colours));
        }
    }
    for (Node& node : model.nodes) {
        node.mesh = node.mesh < 0 ? -1 : meshOf[node.mesh];
        if (node.mesh < 0) {
            node.exactBounds.reset();
        }
    }
}

} // namespace

Model buildModel(const CadDocument& document, const Message_ProgressRange& progress) {
    Message_ProgressScope steps(progress, nullptr, 10);
    Layout layout = layOut(document);
    const std::vector<Body> bodies = buildBodies(layout.bodies, steps.Next(9));
    addExactBounds(layout, bodies, steps.Next());
    addMeshes(layout, bodies);

    Model model = std::move(layout.model);
    model.unit = document.unit;
    model.warnings = document.warnings;
    std::ptrdiff_t unmeshed = 0;
    for (const Body& body : bodies) {
        unmeshed += std::ranges::count(body.triangleCounts, 0);
    }
    if (unmeshed > 0) {
        model.warnings << ImportText::tr("Faces that are missing because they cannot be meshed: %1").arg(unmeshed);
    }
    if (model.meshes.empty()) {
        throw FileError(model.warnings.isEmpty() ? ImportText::noSurfaces() : model.warnings.join('\n'));
    }
    if (layout.skippedCurves > 0) {
        model.warnings << ImportText::skippedLines(layout.skippedCurves);
    }
    return model;
}

} // namespace partscope::cad
