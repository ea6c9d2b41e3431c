#include "io/export/placed_part.h"
#include "io/export/writers.h"

#include <map>

namespace partscope {
namespace {

struct PlyPlan {
    std::map<const Mesh*, SharedVertices> shared;
    std::size_t vertices = 0;
    std::size_t faces = 0;
    bool doubles = false;
    bool normals = false;
    bool vertexColours = false;
    /// Where no part has more than one material, its colour goes to the vertices, which more programs read.
    bool faceColours = false;
};

PlyPlan planFor(std::span<const ExportedPart> parts, const Progress& progress) {
    PlyPlan plan{.doubles = floatLoss(parts, progress) > tolerableFloatLoss};
    bool materialColours = false;
    for (const ExportedPart& part : parts) {
        progress.throwIfCancelled();
        const Mesh& mesh = *part.mesh;
        const auto entry = plan.shared.try_emplace(&mesh, mesh, mesh.isCloud() || !mesh.colours.empty()).first;
        plan.vertices += entry->second.kept.size();
        plan.faces += mesh.triangles.size();
        plan.normals |= mesh.isCloud() && !mesh.normals.empty();
        plan.vertexColours |= !mesh.colours.empty();
        plan.faceColours |= hasMaterialColours(mesh) && !mesh.materialOfTriangle.empty();
        materialColours |= hasMaterialColours(mesh);
    }
    plan.vertexColours |= materialColours && !plan.faceColours;
    if (plan.vertices > INT32_MAX) {
        throwTooLarge();
    }
    return plan;
}

void writeHeader(const PlyPlan& plan, OutputFile& out) {
    const char* const colour = "property uchar red\nproperty uchar green\nproperty uchar blue\nproperty uchar alpha\n";
    out << "ply\nformat binary_little_endian 1.0\ncomment Partscope, millimetres\n";
    out << "element vertex " << plan.vertices << "\n";
    for (const char* axis : {"x", "y", "z"}) {
        out << (plan.doubles ? "property double " : "property float ") << axis << "\n";
    }
    out << (plan.normals ? "property float nx\nproperty float ny\nproperty float nz\n" : "");
    out << (plan.vertexColours ? colour : "");
    if (plan.faces > 0) {
        out << "element face " << plan.faces << "\nproperty list uchar int vertex_indices\n";
        out << (plan.faceColours ? colour : "");
    }
    out << "end_header\n";
}

Colour surfaceColour(const Mesh& mesh, std::size_t triangle) {
    const Material* material = materialOf(mesh, triangle);
    return material && material->colour ? *material->colour : mesh.colours.empty() ? neutralColour : Colour();
}

void put(OutputFile& out, const Colour& colour) {
    out.put(colour.red, colour.green, colour.blue, colour.alpha);
}

void writeVertices(const PlyPlan& plan, const ExportedPart& part, OutputFile& out, Pacer& pacer) {
    const Mesh& mesh = *part.mesh;
    const PlacedPart placed(part);
    const Colour tint = plan.faceColours ? Colour() : surfaceColour(mesh, 0);
    for (const std::uint32_t vertex : plan.shared.at(&mesh).kept) {
        pacer.step();
        if (const glm::dvec3 point = placed.point(vertex); plan.doubles) {
            out.put(point.x, point.y, point.z);
        } else {
            out.put(static_cast<float>(point.x), static_cast<float>(point.y), static_cast<float>(point.z));
        }
        if (plan.normals) {
            const glm::vec3 normal = placed.normal(vertex);
            out.put(normal.x, normal.y, normal.z);
        }
        if (plan.vertexColours) {
            put(out, mesh.colours.empty() ? tint : product(tint, mesh.colours[vertex]));
        }
    }
}

} // namespace

Diagnostics writePly(std::span<const ExportedPart> parts, OutputFile& out, const Progress& progress) {
    const PlyPlan plan = planFor(parts, progress);
    Pacer pacer(progress, parts);
    writeHeader(plan, out);
    for (const ExportedPart& part : parts) {
        writeVertices(plan, part, out, pacer);
    }
    std::uint32_t first = 0;
    for (const ExportedPart& part : parts) {
        const PlacedPart placed(part);
        const SharedVertices& shared = plan.shared.at(part.mesh);
        for (std::size_t triangle = 0; triangle < part.mesh->triangles.size(); ++triangle, pacer.step()) {
            const auto [a, b, c] = placed.triangle(triangle);
            out.put(std::uint8_t{3}, first + shared.numbers[a], first + shared.numbers[b], first + shared.numbers[c]);
            if (plan.faceColours) {
                put(out, surfaceColour(*part.mesh, triangle));
            }
        }
        first += static_cast<std::uint32_t>(shared.kept.size());
    }
    return {};
}

} // namespace partscope
